"""Either backend with no network: sockets that are lists, and a handler that only listens."""

from collections import defaultdict
from contextlib import closing

from parlour.service.ports import Posted
from parlour_local.moto.backend import MotoBackend
from parlour_local.sqlite.backend import SqliteBackend
from tests.memory import Clock

BACKENDS = ("sqlite", "moto")
START_MS = Clock().ms  # 2027-01-15T08:00:00Z


class Inboxes:
    def __init__(self):
        self.received = defaultdict(list)
        self.gone = set()

    def post(self, frames):
        for connection_id, text in frames:
            if connection_id not in self.gone:
                self.received[connection_id].append(text)
        return Posted(frozenset(self.gone & {connection_id for connection_id, _ in frames}))


class Recorder:
    """A handler that keeps its events, and raises for the first `failures` of them."""

    def __init__(self, failures=0):
        self.events = []
        self.failures = failures

    def __call__(self, event, context):
        self.events.append(event)
        if len(self.events) <= self.failures:
            raise RuntimeError("The handler has a bug.")


def open_backend(name, data_dir, sockets, clock):
    if name == "moto":
        return closing(MotoBackend(sockets, clock))
    return closing(SqliteBackend(data_dir, sockets, clock))
