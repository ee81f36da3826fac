"""Moves that do not depend on one another, kept as notes beside the room.

Forty people may press Done in one instant. If each rewrote the room, all but one would have to try
again. A note is written to a slot of its own instead, and whoever reads the room replays its notes.
"""

from collections.abc import Iterable
from random import Random
from typing import Any

from msgspec import Struct, convert
from msgspec.structs import astuple, replace

from parlour.games.table import Moment
from parlour.refusal import Refusal
from parlour.room.games import rules_of
from parlour.room.state import Room
from parlour.words.community import NoCommunityWords

COMMAND_IDS_KEPT = 16
_UNUSED_CHANCE = Random(0)


class Note(Struct, frozen=True, array_like=True):
    """Every write is billed on the whole item, so a note holds no more than a replay needs."""

    seat_id: int
    at_ms: int
    command_id: int  # 0 for a private move, which is safe to repeat and moves no snapshot on.
    kind: str
    fields: tuple[Any, ...]


def note_of(move: Struct, seat_id: int, command_id: int, at_ms: int) -> Note:
    return Note(seat_id, at_ms, command_id, type(move).__name__, astuple(move))


def replay(room: Room, notes: Iterable[Note]) -> Room:
    """The room after these notes, each of which was accepted against this very room."""
    if room.game is None or not (notes := list(notes)):
        return room
    game, rules, table = room.game, rules_of(room.game), room.table()
    kinds = {kind.__name__: kind for kind in rules.moves}
    for note in notes:
        kind = kinds[note.kind]
        move = convert(dict(zip(kind.__struct_fields__, note.fields, strict=False)), kind)
        moment = Moment(note.at_ms, note.at_ms, _UNUSED_CHANCE, NoCommunityWords())
        played = rules.play(game, note.seat_id, move, table, moment)
        if isinstance(played, Refusal):
            raise ValueError(f"A stored {note.kind} is now refused as {played.name}.")
        game = played
        if note.command_id:
            room = remember(replace(room, number=room.number + 1), note.seat_id, note.command_id)
    return replace(room, game=game)


def remember(room: Room, seat_id: int, command_id: int) -> Room:
    """So that a resend of the command is not applied again."""
    if (seat := room.seat(seat_id)) is None:
        return room
    command_ids = (*seat.command_ids, command_id)[-COMMAND_IDS_KEPT:]
    return room.with_seat(replace(seat, command_ids=command_ids))
