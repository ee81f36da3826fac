"""A listening socket that turns callers away before the process runs out of open files."""

import logging
import socket
from contextlib import suppress
from typing import Any

from parlour.service.ports import OutageError
from parlour_local.system_limits import open_file_limit

# Left for the database, the word lists and the site, so that games under way go on.
SPARE_FILES = 32
_FULL = (
    b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nRetry-After: 10\r\n"
    b"Content-Type: text/plain\r\nContent-Length: 20\r\n\r\nThe server is full.\n"
)

logger = logging.getLogger(__name__)


class Listener(socket.socket):
    """With no file to spare, asyncio would leave callers waiting and log each try to accept one."""

    def accept(self) -> tuple[socket.socket, Any]:
        caller, address = super().accept()
        limit = open_file_limit()
        # A new file gets the lowest free number, so all the numbers below it are in use.
        if limit is None or caller.fileno() < limit - SPARE_FILES:
            return caller, address
        _turn_away(caller)
        full = OutageError(
            f"New connections are being refused: this process may open only {limit} files. "
            "To take more, raise the hard limit (ulimit -Hn) and start again."
        )
        logger.error("A connection was refused.", exc_info=full)
        raise ConnectionAbortedError  # To asyncio, a caller who hung up.


def _turn_away(caller: socket.socket) -> None:
    with caller, suppress(OSError):
        caller.setblocking(False)
        caller.send(_FULL)
        caller.recv(65_536)  # To close with the request unread would reset the connection.
