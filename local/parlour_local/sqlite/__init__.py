"""The backend for playing at home: everything in one SQLite file."""

import logging
from pathlib import Path

from platformdirs import user_data_path

from parlour.service.ports import CommunityTable
from parlour_local.sqlite.database import FILE_NAME, Database
from parlour_local.sqlite.entries import SqliteCommunityTable


def default_data_dir() -> Path:
    return user_data_path("parlour", appauthor=False)


def open_entries(data_dir: Path) -> CommunityTable:
    """The community dictionary of a data folder, whether or not a server is using it."""
    database = Database(data_dir)
    if database.damage:
        logging.getLogger(__name__).warning(
            "%s is damaged, so words may be missing.", data_dir / FILE_NAME
        )
    return SqliteCommunityTable(database)
