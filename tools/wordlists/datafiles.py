"""Writes rows in the form that `parlour.words.datafile` reads."""

from collections.abc import Iterable
from pathlib import Path

from parlour.words.datafile import HEADER


def write(path: Path, lines: Iterable[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # It is renamed only when whole, so that a running server never reads half a list.
    partial = path.with_suffix(".partial")
    partial.write_bytes("\n".join([HEADER, *sorted(lines), ""]).encode())
    partial.replace(path)
