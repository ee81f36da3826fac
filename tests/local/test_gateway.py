"""The gateway over real sockets, around a handler that does what each frame tells it."""

import asyncio
import json
import socket
from contextlib import asynccontextmanager

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidStatus

from parlour.service.ports import Alarm
from parlour_local.gateway import addresses
from parlour_local.gateway.connections import Connections
from parlour_local.gateway.server import Gateway
from parlour_local.gateway.static import Site
from tests.backends import BACKENDS, START_MS, open_backend
from tests.memory import Clock

KB = 1024


class Bench:
    """A running gateway, and its handler."""

    def __init__(self, backend, clock, port):
        self.ports, self.clock, self.port = backend.ports, clock, port
        self.events = []
        self.connect_status = 200

    def __call__(self, event, context):
        self.events.append(event)
        request = event["requestContext"]
        sender = request["connectionId"]
        match request["routeKey"], event.get("body", "").split():
            case "$connect", _:
                self.gone_while_connecting = self.ports.sockets.post([(sender, "early")]).gone
                return {"statusCode": self.connect_status}
            case "$default", ["raise"]:
                raise RuntimeError("The handler has a bug.")
            case "$default", ["send", size]:
                self.ports.sockets.post([(sender, "x" * int(size))])
            case "$default", _:
                self.ports.sockets.post([(sender, str(len(event["body"])))])
        return {"statusCode": 200}

    def wake(self, event, context):
        self.ports.sockets.post([(event["code"], "alarm")])

    def connect(self, **options):
        return connect(f"ws://127.0.0.1:{self.port}/ws", proxy=None, **options)

    def on(self, route):
        requests = [event["requestContext"] for event in self.events]
        return [request["connectionId"] for request in requests if request["routeKey"] == route]

    async def until(self, route):
        while not self.on(route):
            await asyncio.sleep(0.01)
        return self.on(route)


@asynccontextmanager
async def running(backend_name, data_dir):
    clock = Clock()
    connections = Connections(clock)
    with (
        addresses.listen("127.0.0.1", 0) as listener,
        open_backend(backend_name, data_dir, connections, clock) as backend,
    ):
        bench = Bench(backend, clock, listener.getsockname()[1])
        gateway = Gateway(backend, connections, Site(data_dir / "site"), bench, bench.wake)
        async with asyncio.timeout(30), gateway.serving(listener):
            yield bench


def on_gateway(*backends):
    """Makes a test of a coroutine that takes a `Bench`."""

    def decorate(scenario):
        @pytest.mark.parametrize("backend_name", backends or ["sqlite"])
        def test(backend_name, tmp_path):
            async def run():
                async with running(backend_name, tmp_path) as bench:
                    await scenario(bench)

            asyncio.run(run())

        return test

    return decorate


async def ask(client, message):
    """The reply, or the code with which the socket was closed."""
    try:
        await client.send(message)
        return await client.recv()
    except ConnectionClosed as closed:
        return closed.rcvd.code


@on_gateway(*BACKENDS)
async def test_a_conversation_becomes_api_gateways_events(bench):
    async with bench.connect(user_agent_header="phone") as client:
        bench.clock.ms += 250
        assert await ask(client, "hello") == "5"
    assert await bench.until("$disconnect") == bench.on("$connect") == bench.on("$default")
    opening, message, _ = bench.events
    assert opening["headers"]["User-Agent"] == "phone"
    assert "headers" not in message
    request = message["requestContext"]
    assert (request["connectedAt"], request["requestTimeEpoch"]) == (START_MS, START_MS + 250)
    assert request["identity"] == {"sourceIp": "127.0.0.1"}


@on_gateway(*BACKENDS)
async def test_a_connection_is_gone_until_connect_returns_and_after_it_closes(bench):
    async with bench.connect():
        (connection_id,) = bench.gone_while_connecting
    await bench.until("$disconnect")
    assert bench.ports.sockets.post([(connection_id, "late")]).gone == {connection_id}


@on_gateway(*BACKENDS)
async def test_a_handler_that_raises_gives_an_error_frame_and_the_socket_stays_open(bench):
    async with bench.connect() as client:
        assert json.loads(await ask(client, "raise"))["message"] == "Internal server error"
        assert await ask(client, "hello") == "5"


@on_gateway(*BACKENDS)
async def test_a_binary_frame_closes_the_socket_with_1003(bench):
    async with bench.connect() as client:
        assert await ask(client, b"hello") == 1003
    assert await bench.until("$disconnect")
    assert bench.on("$default") == []


@on_gateway()
async def test_a_frame_over_32_kb_or_a_message_over_128_kb_closes_the_socket_with_1009(bench):
    async with bench.connect() as client:
        assert await ask(client, "x" * 32 * KB) == str(32 * KB)
        assert await ask(client, "x" * (32 * KB + 1)) == 1009
    async with bench.connect() as client:
        assert await ask(client, ["x" * 32 * KB] * 4) == str(128 * KB)
        assert await ask(client, ["x" * 32 * KB] * 4 + ["x"]) == 1009


@on_gateway(*BACKENDS)
async def test_a_post_over_32_kb_closes_the_socket_with_1009(bench):
    async with bench.connect() as client:
        assert len(await ask(client, f"send {32 * KB}")) == 32 * KB
        assert await ask(client, f"send {32 * KB + 1}") == 1009


@on_gateway()
async def test_ten_idle_minutes_close_a_socket_with_1001(bench):
    async with bench.connect() as idle, bench.connect() as busy:
        bench.clock.ms += 1
        await ask(busy, "hello")
        bench.clock.ms += 10 * 60_000 - 1
        await idle.wait_closed()
        assert idle.close_code == 1001
        assert await ask(busy, "hello") == "5"


@on_gateway()
async def test_two_hours_close_even_a_busy_socket_with_1001(bench):
    async with bench.connect() as client:
        for _ in range(24):
            assert await ask(client, "hello") == "5"
            bench.clock.ms += 5 * 60_000
        await client.wait_closed()
        assert (client.close_code, client.close_reason) == (1001, "Open for two hours")


@on_gateway()
async def test_only_the_sites_own_pages_and_programs_may_connect(bench):
    for origin in (None, f"http://127.0.0.1:{bench.port}"):
        async with bench.connect(origin=origin) as client:
            assert await ask(client, "hello") == "5"
    for origin in (
        "https://other.example",
        "http://127.0.0.1",
        f"http://127.0.0.1:{bench.port}.other.example",
        "null",
        "",
    ):
        with pytest.raises(InvalidStatus, match="403"):
            await bench.connect(origin=origin)
    assert len(bench.on("$connect")) == 2


@on_gateway()
async def test_a_page_may_connect_under_any_name_that_reaches_the_server(bench):
    wire = socket.create_connection(("127.0.0.1", bench.port))
    async with connect("ws://den.local:8000/ws", sock=wire, origin="http://den.local:8000") as page:
        assert await ask(page, "hello") == "5"


@on_gateway()
async def test_connect_can_refuse_a_socket(bench):
    bench.connect_status = 429
    with pytest.raises(InvalidStatus, match="429"):
        await bench.connect()


@on_gateway(*BACKENDS)
async def test_an_alarm_fires_with_no_frame_to_prompt_it(bench):
    async with bench.connect() as client:
        bench.ports.alarms.arm(Alarm("one", bench.on("$connect")[0], START_MS + 30_000))
        bench.clock.ms += 30_000
        assert await client.recv() == "alarm"


@on_gateway()
async def test_a_client_that_does_not_read_loses_frames_and_holds_up_nobody(bench):
    async with bench.connect(max_queue=1) as slow, bench.connect() as other:
        slow_id = bench.on("$connect")[0]
        assert bench.ports.sockets.post([(slow_id, "x" * 32 * KB)] * 2000).gone == set()
        assert await ask(other, "hello") == "5"
        kept = 0
        while await slow.recv() != "caught up":
            kept += 1
            bench.ports.sockets.post([(slow_id, "caught up")])
        assert kept < 1000  # Nearly all of them in the system's own buffers.
        slow.transport.abort()


def test_sockets_open_when_the_server_stops_get_their_disconnect_at_the_next_start(tmp_path):
    async def restart_twice():
        async with running("sqlite", tmp_path) as first:
            client = await first.connect()
            await ask(client, "hello")
        await client.wait_closed()
        assert (client.close_code, first.on("$disconnect")) == (1001, [])
        async with running("sqlite", tmp_path) as second:
            assert second.on("$disconnect") == first.on("$connect")
        async with running("sqlite", tmp_path) as third:
            assert third.events == []

    asyncio.run(restart_twice())
