"""The servers that benchmarks reach over loopback, each in a process of its own."""

import asyncio
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from websockets.asyncio.server import ServerConnection, broadcast, serve

from parlour.service.ports import Sockets
from parlour_local import hosting
from parlour_local.backend import Handler, wall_clock_ms
from tools.bench.fake_aws import FakeAws

SCHEDULE_LATE_MS = 59_000


@contextmanager
def serving(*arguments: str) -> Iterator[str]:
    """The socket address of a fresh `sqlite DIR`, `aws` or `relay` server."""
    command = [sys.executable, "-m", __name__, *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            if not (port := re.search(r"127\.0\.0\.1:(\d+)", server.stdout.readline())):
                raise RuntimeError(f"the {arguments[0]} server did not start")
            yield f"ws://127.0.0.1:{port[1]}/ws"
        finally:
            server.kill()


class LateAws:
    """A `Backend` of the boto3 adapters, whose schedules fire as late as Scheduler allows."""

    threads = 16

    def __init__(self, sockets: Sockets) -> None:
        # Imported here, so that the SQLite server holds no more than `parlour serve` does.
        from tools.bench.deployment import CALL_S, ports_on

        self._fake_aws = FakeAws(sockets, CALL_S)
        self.ports = ports_on(self._fake_aws, wall_clock_ms)

    def fire_due(self, alarm_handler: Handler) -> int:
        due = self._fake_aws.take_schedules(wall_clock_ms() - SCHEDULE_LATE_MS)
        for event in due:
            alarm_handler(event, None)
        return len(due)

    def left_open(self) -> list[str]:
        return []

    # It keeps nothing beyond this process.
    def sweep(self) -> None: ...
    def connected(self, connection_id: str) -> None: ...
    def disconnected(self, connection_id: str) -> None: ...
    def close(self) -> None: ...


async def _relay() -> None:
    """The least that any server could do: pass each message to everyone."""

    async def converse(socket: ServerConnection) -> None:
        async for message in socket:
            broadcast(server.connections, message)

    async with serve(converse, "127.0.0.1", 0, compression=None, ping_interval=None) as server:
        print(f"127.0.0.1:{next(iter(server.sockets)).getsockname()[1]}", flush=True)
        await server.serve_forever()


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["sqlite", data_dir]:
            hosting.run(hosting.on_sqlite(Path(data_dir)), None, 0, lan=False)
        case ["aws"]:
            hosting.run(hosting.Storage(LateAws, ""), None, 0, lan=False)
        case ["relay"]:
            asyncio.run(_relay())
