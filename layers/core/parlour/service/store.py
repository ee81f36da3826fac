"""Typed values in the rooms table: their stored form, their expiry, and the conditional write."""

import zlib
from collections.abc import Callable
from typing import Generic, TypeVar

import msgspec

from parlour.room.games import GAMES
from parlour.service.ports import Item, NewerFormatError, OutageError, Ports

# Raise this whenever a stored struct changes, even by a field with a default: an older release
# would drop that field when it wrote the item back.
FORMAT = 2
# Each conflict means that another writer has finished, so every seat gets through in time.
MOST_TRIES = 1 + 2 * max(rules.max_seats for rules in GAMES.values())

Value = TypeVar("Value")
Result = TypeVar("Result")


class Store(Generic[Value]):
    """All the values of one type, each forgotten `lifetime_s` after it was last written."""

    def __init__(self, prefix: str, kind: type[Value], lifetime_s: int) -> None:
        self._prefix = prefix
        self._decoder = msgspec.json.Decoder(kind)
        self._lifetime_s = lifetime_s

    def key(self, name: str) -> str:
        return f"{self._prefix}#{name}"

    def read(self, ports: Ports, name: str) -> Value | None:
        return self.open(ports.items.get(self.key(name)), ports.now_ms())

    def change(
        self,
        ports: Ports,
        name: str,
        decide: Callable[[Value | None], tuple[Value | None, Result]],
        *,
        likely_absent: bool = False,
    ) -> Result:
        """Read, decide, and write unless somebody else has; if they have, decide again.

        `decide` returns the value to write, or None for no write, and a result for the caller.
        With `likely_absent` the read is saved, and `decide` must always write if given None.
        """
        item = None if likely_absent else ports.items.get(self.key(name))
        for _ in range(MOST_TRIES):
            now_ms = ports.now_ms()
            value, result = decide(self.open(item, now_ms))
            if value is None:
                return result
            conflict = ports.items.put(self.key(name), self.next_item(item, value, now_ms))
            if conflict is None:
                return result
            item = conflict.current  # No pause and no read: the refusal brought the new item.
        raise OutageError(f"{MOST_TRIES} writes to a {self._prefix} conflicted in a row")

    def open(self, item: Item | None, now_ms: int) -> Value | None:
        if item is None or item.expires_s * 1000 <= now_ms:
            return None
        if item.format > FORMAT:
            raise NewerFormatError(f"a {self._prefix} has format {item.format}, not {FORMAT}")
        return self._decoder.decode(zlib.decompress(item.blob))

    def next_item(self, item: Item | None, value: Value, now_ms: int) -> Item:
        # Setting up zlib's usual 256 KB of tables takes longer than compressing a room does.
        packer = zlib.compressobj(level=1, wbits=13, memLevel=5)
        blob = packer.compress(msgspec.json.encode(value)) + packer.flush()
        version = item.version + 1 if item else 1
        return Item(version, FORMAT, now_ms // 1000 + self._lifetime_s, blob)
