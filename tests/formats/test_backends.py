"""What released backends stored, which every later release must open. Never rewrite a sample."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from parlour.service.entries import Entry, RoomVote
from parlour.service.ports import Item
from parlour_local.moto.backend import MotoBackend
from parlour_local.sqlite.backend import SqliteBackend
from tests.backends import Inboxes, Recorder
from tests.memory import Clock

T = 1_769_882_400_123
VOICES = {
    "5f3a9c1e": RoomVote(1, T),
    "12e45678": RoomVote(-1, T + 9),
    "00700700": RoomVote(0, T + 1),
}
ENTRY = Entry("vi", "mèo khìn", "Mèo khìn", T, T + 9, VOICES, blocked=True, version=2)


def sample(name):
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def test_a_version_1_sqlite_file_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "parlour.sqlite3")) as file:
        file.executescript(sample("sqlite-v1.sql"))
    handler = Recorder()
    with closing(SqliteBackend(tmp_path, Inboxes(), Clock(T))) as backend:
        assert backend.ports.items.get("room#BCDF") == Item(2, 1, 1_769_968_800, b"\x00room\xff")
        assert backend.ports.entries.get_many([ENTRY.id]) == [ENTRY]
        assert backend.left_open() == ["AAECAwQFBgcICQo="]
        backend.fire_due(handler)
    assert handler.events == [{"name": "BCDF-1", "code": "BCDF", "at_ms": T}]


def test_a_version_2_sqlite_file_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "parlour.sqlite3")) as file:
        file.executescript(sample("sqlite-v2.sql"))
    with closing(SqliteBackend(tmp_path, Inboxes(), Clock(T))) as backend:
        notes = {"1.sheet": b"\x00note\xff"}
        expected = Item(2, 1, 1_769_968_800, b"\x00room\xff", notes, note_writes=1)
        assert backend.ports.items.get("room#BCDF") == expected
        assert backend.ports.entries.get_many([ENTRY.id]) == [ENTRY]


def test_a_version_1_community_item_in_dynamodb_opens_whole():
    with closing(MotoBackend(Inboxes())) as backend:
        backend.session.client("dynamodb").put_item(
            TableName=backend.settings.community_table,
            Item=json.loads(sample("dynamodb-community-v1.json")),
        )
        assert backend.ports.entries.get_many([ENTRY.id]) == [ENTRY]
        assert backend.ports.entries.starting_with("vi", "mèo ") == [ENTRY]
