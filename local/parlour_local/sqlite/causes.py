"""Puts SQLite's failures into words that say what to mend."""

import os
import sqlite3
from pathlib import Path

from parlour_local.system_limits import file_size_limit

DAMAGED = "the file is damaged or cut short. Restore a backup, or move it aside to start afresh"
_READ_ONLY = (
    "it is read-only. Make the folder and its files writable, or choose another with --data"
)


def cause(error: sqlite3.Error, path: Path) -> str:
    # The low byte is the kind of failure. Errors raised by Python's own wrapper have no code.
    kind = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if kind == sqlite3.SQLITE_CORRUPT:
        return DAMAGED
    if kind == sqlite3.SQLITE_READONLY:
        return _READ_ONLY
    if kind == sqlite3.SQLITE_CANTOPEN and not os.access(path.parent, os.W_OK):
        return _READ_ONLY
    if kind in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
        if (limit := file_size_limit()) is not None:
            return (
                f"the disk is full, or the file is at its size limit of {limit} bytes (ulimit -f)"
            )
        return "the disk is full" if kind == sqlite3.SQLITE_FULL else "the disk is full or failing"
    return str(error)
