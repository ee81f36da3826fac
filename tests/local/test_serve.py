"""`parlour serve` as a process, with the real handlers behind real sockets."""

import json
import secrets
import socket
import subprocess
import sys
from base64 import b64decode, b64encode
from contextlib import closing
from http.client import HTTPConnection
from importlib.metadata import version

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from parlour.refusal import Refusal
from parlour.service.ports import OutageError
from parlour.wire.v2.frames_pb2 import ClientFrame, ServerFrame
from parlour.wire.v2.room_pb2 import PRESENCE_RECONNECTING
from parlour_local import hosting
from parlour_local.gateway.addresses import likeliest_home_address
from tests.backends import BACKENDS
from tests.serving import PARLOUR, serving


def encode(code="", **fields):
    frame = ClientFrame(
        **{"protocol_version": 2, "command_id": 1 + secrets.randbits(31), "room_code": code}
        | fields
    )
    return b64encode(frame.SerializeToString()).decode()


def answer(client, message):
    """The frame that holds the reply, or the code with which the socket was closed."""
    try:
        client.send(message)
        while True:
            frame = ServerFrame.FromString(b64decode(client.recv(timeout=20)))
            if frame.HasField("reply"):
                return frame
    except ConnectionClosed as closed:
        return closed.rcvd.code


def open_socket(server):
    return connect(server.socket_url, proxy=None)


def take_seat(client, command, name, code=""):
    frame = answer(client, encode(code, **{command: {"token": name.encode() * 8, "name": name}}))
    assert not frame.reply.refusal
    return frame.state


def run(*arguments):
    command = [*PARLOUR, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


def assert_fails_in_one_line(result, cause):
    assert (result.returncode, result.stdout) == (1, "")
    assert len(result.stderr.splitlines()) == 1
    assert cause in result.stderr


@pytest.fixture(scope="module", params=BACKENDS)
def server(request):
    with serving(request.param) as server:
        yield server


def test_a_bad_frame_is_refused_or_closed_and_leaves_the_room_as_it_was(server):
    with open_socket(server) as ann, open_socket(server) as stranger:
        before = take_seat(ann, "create_room", "Ann")
        code = before.code
        for client, text, refusal in [
            (ann, "not base64!", Refusal.MALFORMED),
            (ann, "chào", Refusal.MALFORMED),
            (ann, '{"action": "leave"}', Refusal.MALFORMED),
            (ann, encode(code, say={"text": "a" * 10_000}), Refusal.FRAME_TOO_LARGE),
            (ann, encode(code, protocol_version=3, leave={}), Refusal.WRONG_VERSION),
            (ann, encode(code), Refusal.UNKNOWN_COMMAND),
            (ann, encode(code, cat_dog_fish={"press_next": {}}), Refusal.NO_GAME),
            (stranger, encode(code, start_game={}), Refusal.NOT_SEATED),
        ]:
            assert answer(client, text).reply.refusal == refusal, text[:40]
        for message, close_code in [
            (b64decode(encode(code, join_room={"token": b"Bob" * 8, "name": "Bob"})), 1003),
            (encode(code, join_room={"token": b"Bob" * 8, "name": "B" * 30_000}), 1009),
        ]:
            with open_socket(server) as bob:
                assert answer(bob, message) == close_code
        assert answer(ann, encode(code, nudge={})).state == before
    assert "Traceback" not in server.output


def test_a_killed_server_comes_back_with_its_rooms_and_knows_who_dropped():
    with serving("sqlite") as server:
        with open_socket(server) as ann, open_socket(server) as bob:
            code = take_seat(ann, "create_room", "Ann").code
            take_seat(bob, "join_room", "Bob", code)
            assert not answer(ann, encode(code, say={"text": "brb"})).reply.refusal
            server.kill()
        server.start()
        with open_socket(server) as ann:
            ann.send(encode(code, resume={"token": b"Ann" * 8}))
            room, chat = (ServerFrame.FromString(b64decode(ann.recv(20))) for _ in range(2))
    assert [line.text for line in chat.chat] == ["brb"]
    assert [seat.name for seat in room.state.seats] == ["Ann", "Bob"]
    assert room.state.seats[1].presence == PRESENCE_RECONNECTING


@pytest.mark.parametrize("backend", BACKENDS)
def test_play_prints_nothing_and_ctrl_c_stops_it_cleanly(backend):
    with (
        serving(backend) as server,
        open_socket(server) as ann,
        socket.create_connection(("127.0.0.1", server.port)),  # Browsers keep a spare one open.
    ):
        take_seat(ann, "create_room", "Ann")
        assert server.stop() == 0
        assert answer(ann, encode(nudge={})) == 1001
        lines = [line for line in server.output.splitlines() if "not built" not in line]
    assert (lines[0], lines[2:]) == (f"Parlour is at {server.url}", ["Press Ctrl-C to stop."])


def test_lan_prints_a_qr_code_and_tells_the_site_which_address_to_share():
    with (
        serving(extra_args=["--lan", "--host", "127.0.0.1"]) as server,
        closing(HTTPConnection("127.0.0.1", server.port)) as http,
    ):
        http.request("GET", "/config.json")
        assert json.load(http.getresponse()) == {"socketUrl": "/ws", "inviteUrl": server.url}
        assert f"can join at {server.url}" in server.output
        assert "█▄▄▄█" in server.output or "█▀▀▀█" in server.output


@pytest.mark.parametrize(
    ("addresses", "chosen"),
    [
        (["127.0.0.1", "172.17.0.1", "10.8.0.2", "192.168.1.5"], "192.168.1.5"),
        (["172.17.0.1", "10.0.0.7"], "10.0.0.7"),
        (["169.254.3.4", "203.0.113.9"], "203.0.113.9"),
        (["127.0.0.1", "169.254.3.4"], None),
    ],
)
def test_phones_are_sent_to_the_home_network_before_a_vpn_or_a_bridge(addresses, chosen):
    assert likeliest_home_address(addresses) == chosen


def test_a_busy_port_is_named_in_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        result = run("serve", "--port", port, "--data", tmp_path)
    assert_fails_in_one_line(result, f"Port {port} is in use")


@pytest.mark.parametrize("folder", ["file", "file/below"])
def test_a_folder_that_cannot_be_written_is_named_in_one_line(tmp_path, folder):
    (tmp_path / "file").touch()
    result = run("serve", "--port", 0, "--data", tmp_path / folder)
    assert_fails_in_one_line(result, f"Cannot keep data in {tmp_path / folder}")


def test_without_moto_its_backend_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "moto", None)
    with pytest.raises(OutageError, match=r"pip install '\.\[moto\]'"):
        hosting.on_moto(alarm_delay_ms=0)


def test_the_version_is_the_packages():
    assert run("--version").stdout == f"parlour {version('word-parlour')}\n"
