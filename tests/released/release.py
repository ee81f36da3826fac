"""The latest release, taken from git's history and kept below .cache/."""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

COMMIT = "f6d23862ca20454c16eab6d6eb906502fc0bd69f"

ROOT = Path(__file__).parents[2]
CACHE = ROOT / ".cache" / "released" / COMMIT
PYTHON_TREES = ("layers/core", "functions", "local")
TIMEOUT_S = 300


class ReleaseError(Exception):
    pass


def source():
    """The folder of the release's files."""
    folder = CACHE / "source"
    if not folder.exists():
        with _filling(folder) as draft:
            _extract(draft)
    return folder


def site():
    """The folder of the release's built site."""
    folder = CACHE / "site"
    if not folder.exists():
        with _filling(folder) as draft, tempfile.TemporaryDirectory() as scratch:
            _extract(scratch, "web")
            web = Path(scratch) / "web"
            if _packages(web) <= _packages(ROOT / "web") and (ROOT / "web/node_modules").exists():
                (web / "node_modules").symlink_to(ROOT / "web/node_modules")
            else:
                _run("Cannot install the release's packages.", "npm", "ci", cwd=web)
            build = ("node_modules/.bin/vite", "build", "--outDir", draft)
            _run("Cannot build the release's site.", *build, cwd=web)
    return folder


def python(code, *arguments):
    """Run `code` with the release's packages in place of today's."""
    path = os.pathsep.join(str(source() / tree) for tree in PYTHON_TREES)
    return subprocess.run(
        [sys.executable, "-c", code, *arguments],
        cwd=source(),
        env=os.environ | {"PYTHONPATH": path},
        capture_output=True,
        encoding="utf-8",
        timeout=TIMEOUT_S,
    )


def _extract(folder, *paths):
    no_history = (
        f"Cannot read the release, commit {COMMIT[:7]}, from git's history. These tests need a "
        "full clone: in a shallow one, run `git fetch --unshallow`."
    )
    archive = _run(no_history, "git", "archive", COMMIT, *paths, cwd=ROOT)
    _run("Cannot unpack the release.", "tar", "-xf", "-", cwd=folder, input=archive)


def _packages(web):
    locked = json.loads((web / "package-lock.json").read_bytes())["packages"]
    return {(path, package.get("version")) for path, package in locked.items()}


@contextmanager
def _filling(folder):
    """Yields a draft that becomes `folder` once it is whole, so that no test finds half of one."""
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        draft = Path(scratch) / "draft"
        draft.mkdir()
        yield draft
        try:
            draft.rename(folder)
        except OSError:
            if not folder.exists():  # Otherwise another of pytest's workers was quicker.
                raise


def _run(failure, *command, **options):
    try:
        done = subprocess.run(command, capture_output=True, timeout=TIMEOUT_S, **options)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise ReleaseError(f"{failure}\n{error}") from None
    if done.returncode:
        raise ReleaseError(f"{failure}\n{done.stderr.decode(errors='replace')}")
    return done.stdout
