"""The released `parlour` command against today's server."""

from pathlib import Path

from tests.released import release
from tests.serving import serving

PARLOUR = "from parlour_local.cli import main; main()"


def test_the_released_smoke_test_passes_on_todays_server():
    with serving() as server:
        done = release.python(PARLOUR, "smoke", server.socket_url)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Both games played correctly." in done.stdout


def test_the_released_command_has_its_own_client_and_wire_and_not_todays():
    for module in ("parlour_local.client", "parlour.wire.v2.frames_pb2"):
        done = release.python(f"import {module} as module; print(module.__file__)")
        assert Path(done.stdout.strip()).is_relative_to(release.source()), done.stderr
