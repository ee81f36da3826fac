"""`parlour serve` on a computer that runs out of open files or disk, or with a spoilt database."""

import logging
import socket
import sqlite3
import sys
from contextlib import ExitStack, closing

import pytest
from websockets.exceptions import WebSocketException

from parlour.refusal import Refusal
from parlour.service.entries import Entry
from parlour.service.ports import OutageError
from parlour_local.outage_log import QUIET_MS, OutageLog
from parlour_local.sqlite.database import FILE_NAME, Database
from parlour_local.sqlite.entries import SqliteCommunityTable
from tests.local.test_serve import (
    answer,
    assert_fails_in_one_line,
    encode,
    open_socket,
    run,
    take_seat,
)
from tests.memory import Clock
from tests.serving import PARLOUR, serving

resource = pytest.importorskip("resource")
NO_LIMIT = resource.RLIM_INFINITY


@pytest.fixture
def limit():
    """Sets a limit in each `parlour` process that the test then starts."""
    plain = PARLOUR[-1]

    def set_limit(name, soft, hard):
        PARLOUR[-1] = f"import resource as r; r.setrlimit(r.{name}, {(soft, hard)}); {plain}"

    yield set_limit
    PARLOUR[-1] = plain


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path)) as opened:
        SqliteCommunityTable(opened).put(Entry("animal", "zorble", "Zorble", 1, 1))
    return tmp_path / FILE_NAME


def logged(server):
    lines = server.output.partition("Press Ctrl-C to stop.\n")[2].splitlines()
    return [line for line in lines if "not built" not in line]


def test_a_low_soft_limit_on_open_files_is_raised(limit):
    limit("RLIMIT_NOFILE", 64, 256)
    with serving() as server, ExitStack() as sockets:
        for _ in range(100):
            last = sockets.enter_context(open_socket(server))
        assert take_seat(last, "create_room", "Ann").code
        assert logged(server) == []


def test_at_the_hard_limit_callers_are_refused_at_once_and_games_go_on(limit):
    limit("RLIMIT_NOFILE", 64, 64)
    with serving() as server, open_socket(server) as ann, ExitStack() as crowd:
        for _ in range(80):
            last = crowd.enter_context(socket.create_connection(("127.0.0.1", server.port), 10))
        assert last.recv(100).startswith(b"HTTP/1.1 503")
        with pytest.raises((WebSocketException, ConnectionError)):
            open_socket(server)
        assert take_seat(ann, "create_room", "Ann").code
        (line,) = logged(server)
    assert "only 64 files" in line


def test_a_read_only_database_stops_the_server_in_one_line_but_can_be_exported(database):
    # Permissions do not bind root. SQLite opens a file read-only if this byte is above 2.
    with database.open("r+b") as file:
        file.seek(18)
        file.write(b"\3")
    assert_fails_in_one_line(run("serve", "--port", 0, "--data", database.parent), "read-only")
    assert "Zorble" in run("community", "export", "--data", database.parent).stdout


def test_a_database_that_cannot_grow_stops_the_server_in_one_line(database, limit):
    limit("RLIMIT_FSIZE", 65_536, 65_536)
    result = run("serve", "--port", 0, "--data", database.parent)
    assert_fails_in_one_line(result, "size limit of 65536 bytes")


@pytest.mark.parametrize("missing", [1, 100, 4096])
def test_a_database_cut_short_stops_the_server_in_one_line_and_is_left_alone(database, missing):
    rest = database.read_bytes()[:-missing]
    database.write_bytes(rest)
    assert_fails_in_one_line(run("serve", "--port", 0, "--data", database.parent), "cut short")
    assert database.read_bytes() == rest


def test_words_can_be_saved_from_a_damaged_database_but_not_added(database):
    database.write_bytes(database.read_bytes()[:-100])
    exported = run("community", "export", "--data", database.parent)
    assert "Zorble" in exported.stdout
    assert "words may be missing" in exported.stderr
    blocked = run("community", "block", "animal", "Zib", "--data", database.parent)
    assert (blocked.returncode, "cut short" in blocked.stderr) == (1, True)


def test_a_word_that_cannot_be_decoded_is_named_as_damage(database):
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript("UPDATE community SET voices = '{'")
    assert_fails_in_one_line(run("community", "list", "--data", database.parent), "damaged")


@pytest.mark.skipif(sys.platform != "linux", reason="It changes a running process's limit.")
def test_a_disk_that_fills_refuses_moves_in_one_line_and_play_resumes_when_it_is_mended():
    with serving() as server, open_socket(server) as ann:
        code = take_seat(ann, "create_room", "Ann").code
        # Above the size of the server's log, which is a file too.
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (2048, NO_LIMIT))
        join = encode(code, join_room={"token": b"Bob" * 8, "name": "Bob"})
        for _ in range(3):
            with open_socket(server) as bob:
                assert answer(bob, join).reply.refusal == Refusal.UNAVAILABLE
        assert answer(ann, encode(code, say={"text": "hi"})).reply.refusal == Refusal.UNAVAILABLE
        (line,) = logged(server)
        assert "the disk is full" in line
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (NO_LIMIT, NO_LIMIT))
        with open_socket(server) as bob:
            assert len(answer(bob, join).state.seats) == 2


def test_an_outage_is_news_again_after_a_quiet_time_and_a_bug_always_is(caplog):
    clock = Clock()
    outages = OutageLog(clock)

    def passes(error):
        return outages.filter(logging.makeLogRecord({"exc_info": (type(error), error, None)}))

    for pause_ms in (0, QUIET_MS - 1, QUIET_MS - 1, QUIET_MS):
        clock.ms += pause_ms
        assert not passes(OutageError("The disk is full."))
    assert caplog.messages == ["The disk is full."] * 2
    assert passes(KeyError("seat"))
