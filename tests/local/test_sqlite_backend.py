import sqlite3
from contextlib import closing

import pytest

from parlour.service.entries import Entry
from parlour.service.ports import Alarm, NewerFormatError, OutageError
from parlour_local.sqlite import open_entries
from parlour_local.sqlite.backend import SqliteBackend
from parlour_local.sqlite.database import FILE_NAME
from tests.backends import START_MS, Inboxes, Recorder
from tests.memory import Clock

YETI = Entry("animal", "yeti", "Yeti", 1, 1)


def server_on(data_dir):
    return closing(SqliteBackend(data_dir, Inboxes(), Clock()))


def alter(data_dir, script):
    with closing(sqlite3.connect(data_dir / FILE_NAME)) as connection:
        connection.executescript(script)


def test_alarms_and_open_connections_outlast_a_restart(tmp_path):
    with server_on(tmp_path) as backend:
        backend.ports.alarms.arm(Alarm("BCDF-1", "BCDF", START_MS))
        backend.connected("ann")
        backend.connected("bo")
        backend.disconnected("bo")
    with server_on(tmp_path) as backend:
        assert backend.fire_due(Recorder()) == 1
        assert backend.left_open() == ["ann"]


def test_an_operator_and_a_running_server_see_each_others_words(tmp_path):
    with server_on(tmp_path) as backend:
        operator = open_entries(tmp_path)
        assert operator.put(YETI)
        assert backend.ports.entries.get_many([YETI.id]) == [YETI]
        backend.ports.entries.delete(YETI.id)
        assert operator.get_many([YETI.id]) == []


def test_a_folder_takes_one_server_at_a_time(tmp_path):
    with server_on(tmp_path), pytest.raises(OutageError, match="Another server is using"):
        server_on(tmp_path)


def test_a_file_from_a_later_release_is_refused_and_left_untouched(tmp_path):
    alter(tmp_path, "PRAGMA user_version = 3")
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(NewerFormatError, match="schema 3"):
        server_on(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_an_entry_from_a_later_release_is_refused(tmp_path):
    entries = open_entries(tmp_path)
    entries.put(YETI)
    alter(tmp_path, "UPDATE community SET format = 2, voices = 'something new'")
    with pytest.raises(NewerFormatError, match="format 2"):
        entries.get_many([YETI.id])


def test_a_file_that_is_no_database_is_named_and_left_untouched(tmp_path):
    (tmp_path / FILE_NAME).write_text("Shopping: eggs, flour, milk")
    with pytest.raises(OutageError, match=f"{FILE_NAME}: file is not a database"):
        server_on(tmp_path)
    assert (tmp_path / FILE_NAME).read_text() == "Shopping: eggs, flour, milk"


def test_a_write_that_fails_halfway_is_an_outage_and_changes_nothing(tmp_path):
    entries = open_entries(tmp_path)
    alter(
        tmp_path,
        """CREATE TRIGGER full BEFORE INSERT ON community WHEN NEW.key = 'yeti'
        BEGIN SELECT RAISE(FAIL, 'the disk is full'); END""",
    )
    with pytest.raises(OutageError, match="the disk is full"):
        entries.put_all([Entry("animal", "yak", "Yak", 1, 1), YETI])
    assert entries.starting_with("animal", "") == []
