"""Reading and writing a room's item, with its notes, and the copy that a warm instance keeps."""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from parlour.room import notes
from parlour.room.notes import Note
from parlour.service.ports import Conflict, Item, Ports
from parlour.service.record import Record
from parlour.service.store import FORMAT, Store

ROOMS = Store("room", Record, lifetime_s=24 * 3600)
_NOTE = msgspec.msgpack.Decoder(Note)


class Stored(Struct, frozen=True):
    """A room's item and what it says. An item with no record has expired."""

    item: Item | None = None
    record: Record | None = None
    current: bool = False  # The table said so during this event. Otherwise it is a guess.


class _Remembered(Struct, frozen=True):
    stored: Stored
    # A refused write costs more than a read, so the copy is tried only while no other instance
    # has been seen to write the room.
    sole_writer: bool


def guess(ports: Ports, code: str) -> Stored | None:
    """The room as this instance left it, if it is likely to be so still."""
    remembered: _Remembered | None = ports.memory.rooms.get(code)
    if remembered is None or not remembered.sole_writer or not _is_live(remembered.stored, ports):
        return None
    return replace(remembered.stored, current=False)


def read(ports: Ports, code: str) -> Stored:
    item = ports.items.get(ROOMS.key(code))
    remembered: _Remembered | None = ports.memory.rooms.get(code)
    if remembered and remembered.stored.item == item and _is_live(remembered.stored, ports):
        return _remember(ports, code, remembered.stored, sole_writer=True)
    return _written_by_another(ports, code, item)


def write(ports: Ports, code: str, seen: Stored, record: Record) -> tuple[bool, Stored]:
    """Whether it was written, and the room as it now is either way."""
    item = ROOMS.next_item(seen.item, record, ports.now_ms())
    conflict = ports.items.put(ROOMS.key(code), item, seen.item.note_writes if seen.item else 0)
    if conflict:
        return False, _written_by_another(ports, code, conflict.current)
    return True, _written_here(ports, code, item, record)


def takes_notes(seen: Stored) -> bool:
    """An older release would drop the notes of an item that it can still read."""
    return seen.item is not None and seen.item.format == FORMAT


def add_note(
    ports: Ports, code: str, seen: Stored, slot: str, note: Note, record: Record
) -> tuple[bool, Stored]:
    """As `write`. `record` is `seen` after this note, which others may have joined meanwhile."""
    assert seen.item
    item = ports.items.add_note(ROOMS.key(code), seen.item, slot, msgspec.msgpack.encode(note))
    if isinstance(item, Conflict):
        return False, _written_by_another(ports, code, item.current)
    if item.note_writes > seen.item.note_writes + 1:
        return True, _written_by_another(ports, code, item)
    return True, _written_here(ports, code, item, record)


def open_item(item: Item | None, now_ms: int) -> Record | None:
    record = ROOMS.open(item, now_ms)
    if record is None or item is None or not item.notes:
        return record
    written = (_NOTE.decode(item.notes[slot]) for slot in sorted(item.notes))
    return replace(record, room=notes.replay(record.room, written))


def _written_by_another(ports: Ports, code: str, item: Item | None) -> Stored:
    stored = Stored(item, open_item(item, ports.now_ms()), current=True)
    # A code with no room is not remembered, so that guessed codes push no real room out.
    if item is None and ports.memory.rooms.get(code) is None:
        return stored
    return _remember(ports, code, stored, sole_writer=False)


def _written_here(ports: Ports, code: str, item: Item, record: Record) -> Stored:
    remembered: _Remembered | None = ports.memory.rooms.get(code)
    sole_writer = remembered is None or remembered.sole_writer
    return _remember(ports, code, Stored(item, record, current=True), sole_writer=sole_writer)


def _remember(ports: Ports, code: str, stored: Stored, *, sole_writer: bool) -> Stored:
    ports.memory.rooms.set(code, _Remembered(stored, sole_writer))
    return stored


def _is_live(stored: Stored, ports: Ports) -> bool:
    return stored.item is not None and stored.item.expires_s * 1000 > ports.now_ms()
