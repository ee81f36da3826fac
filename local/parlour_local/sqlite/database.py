"""Opens the data file, holds its schema, and turns SQLite's failures into outages."""

import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from parlour.service.ports import NewerFormatError, OutageError
from parlour_local.sqlite.causes import DAMAGED, cause

FILE_NAME = "parlour.sqlite3"
SCHEMA_VERSION = 2  # Kept in the file's `user_version`.
_PROBE_BYTES = 128 * 1024  # Room for a few games.
_FIRST_SCHEMA = (
    """CREATE TABLE items (
        key TEXT PRIMARY KEY,
        version INTEGER NOT NULL,
        format INTEGER NOT NULL,
        expires_s INTEGER NOT NULL,
        blob BLOB NOT NULL
    )""",
    """CREATE TABLE community (
        list TEXT NOT NULL,
        key TEXT NOT NULL,
        language TEXT NOT NULL,
        format INTEGER NOT NULL,
        version INTEGER NOT NULL,
        spelling TEXT NOT NULL,
        first_ms INTEGER NOT NULL,
        last_ms INTEGER NOT NULL,
        voices TEXT NOT NULL,
        blocked INTEGER NOT NULL,
        PRIMARY KEY (list, key)
    ) WITHOUT ROWID""",
    """CREATE TABLE alarms (
        name TEXT PRIMARY KEY,
        code TEXT NOT NULL,
        at_ms INTEGER NOT NULL,
        due_ms INTEGER NOT NULL,
        failures INTEGER NOT NULL
    ) WITHOUT ROWID""",
    "CREATE TABLE connections (id TEXT PRIMARY KEY) WITHOUT ROWID",
)
# What takes a file from each version to the next, starting from an empty one.
_MIGRATIONS = (
    _FIRST_SCHEMA,
    (
        "ALTER TABLE items ADD COLUMN notes BLOB",
        "ALTER TABLE items ADD COLUMN note_writes INTEGER NOT NULL DEFAULT 0",
    ),
)


class Database:
    """One connection, safe to share between threads. Each statement commits by itself."""

    def __init__(self, data_dir: Path) -> None:
        self._path = data_dir / FILE_NAME
        self._lock = threading.RLock()
        self.damage = ""  # If it is not empty, the file may be read, to save what is left.
        try:
            data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)  # It will hold chat.
            self._connection = sqlite3.connect(
                self._path, isolation_level=None, check_same_thread=False
            )
        except FileExistsError as error:
            raise OutageError(f"Cannot keep data in {data_dir}: it is not a folder.") from error
        except (OSError, sqlite3.Error) as error:
            why = error.strerror if isinstance(error, OSError) else cause(error, self._path)
            raise OutageError(f"Cannot keep data in {data_dir}: {why}.") from error
        try:
            self._prepare()
        except (OutageError, NewerFormatError):
            self.close()
            raise

    def read(self, statement: str, values: Sequence[object] = ()) -> list[Any]:
        with self._lock:
            try:
                return self._connection.execute(statement, values).fetchall()
            except sqlite3.Error as error:
                raise OutageError(
                    f"Cannot use {self._path}: {cause(error, self._path)}."
                ) from error

    def write(self, statement: str, values: Sequence[object] = ()) -> int:
        """Returns the number of rows changed."""
        if self.damage:
            raise OutageError(self.damage)
        with self._lock:
            try:
                return self._connection.execute(statement, values).rowcount
            except sqlite3.Error as error:
                if not self._connection.in_transaction:
                    self._empty_log()
                why = cause(error, self._path)
                raise OutageError(f"Cannot write to {self._path}: {why}.") from error

    def migrate(self) -> None:
        """For a server. Other commands leave an older file alone, for an older server's sake."""
        if self._schema_version() == SCHEMA_VERSION:
            return
        with self.transaction():
            # The version is read again, because another process may have been quicker.
            for statements in _MIGRATIONS[self._schema_version() :]:
                for statement in statements:
                    self.write(statement)
            self.write(f"PRAGMA user_version = {SCHEMA_VERSION}")

    def check_writable(self) -> None:
        """Really writes, since neither permissions nor free space show every reason for failing."""
        self.write(
            "REPLACE INTO items VALUES ('probe', 1, 1, 0, zeroblob(?), NULL, 0)", (_PROBE_BYTES,)
        )
        self.write("DELETE FROM items WHERE key = 'probe'")
        self.write("PRAGMA wal_checkpoint(PASSIVE)")

    @contextmanager
    def transaction(self) -> Iterator[None]:
        with self._lock:
            self.write("BEGIN IMMEDIATE")
            try:
                yield
                self.write("COMMIT")
            finally:
                self._connection.rollback()  # Does nothing after a commit.

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def _prepare(self) -> None:
        version = self._schema_version()  # First, so that a newer file is not touched at all.
        if self._is_cut_short() or self.read("PRAGMA quick_check(1)") != [("ok",)]:
            self.damage = f"Cannot use {self._path}: {DAMAGED}."
            return
        # With these a commit survives a killed process without waiting for the disk, and a power
        # cut can lose the last moves but cannot damage the file.
        self.read("PRAGMA journal_mode = WAL")
        self.read("PRAGMA synchronous = NORMAL")
        if version == 0:
            self.migrate()

    def _is_cut_short(self) -> bool:
        """SQLite reads the missing end of a page as zeros, which its own check can pass."""
        log = self._path.with_name(f"{FILE_NAME}-wal")
        with suppress(FileNotFoundError):
            if log.stat().st_size:
                return False  # The rest of the page may be there, if the disk filled.
        return bool(self._path.stat().st_size % self.read("PRAGMA page_size")[0][0])

    def _empty_log(self) -> None:
        """The write-ahead log can then start again from its top, so a resend may find room."""
        with suppress(sqlite3.Error):
            self._connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()

    def _schema_version(self) -> int:
        version: int = self.read("PRAGMA user_version")[0][0]
        if version > SCHEMA_VERSION:
            raise NewerFormatError(
                f"{self._path} has schema {version}, and this release reads up to "
                f"{SCHEMA_VERSION}. Upgrade Parlour, or choose another folder with --data."
            )
        return version
