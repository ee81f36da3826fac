"""Runs today's `parlour serve` with some other folder as its site."""

import sys
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from unittest.mock import patch

from tests.serving import serving

# The command has no option for this, since no player needs one.
PROGRAM = """
import pathlib, sys
from parlour_local.gateway import static
static.BUILT_SITE = pathlib.Path(sys.argv.pop(1))
from parlour_local.cli import main
main()
"""


@contextmanager
def serving_site(folder):
    with ExitStack() as stack:
        with patch("tests.serving.PARLOUR", [sys.executable, "-c", PROGRAM, str(folder)]):
            server = stack.enter_context(serving())
        # Otherwise the tests could pass on the usual site, and show nothing.
        assert _front_page(server) == (folder / "index.html").read_bytes(), (
            f"{folder} is not served"
        )
        yield server


def _front_page(server):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection:
        connection.request("GET", "/")
        return connection.getresponse().read()
