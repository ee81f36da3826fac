"""What released versions put in the rooms table, which every later release must open."""

import json
import zlib

import msgspec
import pytest

from parlour.service.chat import CHATS
from parlour.service.ports import Item
from parlour.service.rooms import ROOMS
from parlour.service.store import FORMAT
from parlour.words.community import WordId
from tests.formats.room_samples import sample_path, stored_shape
from tests.playing import Parlour, named


def read(version, kind="json"):
    return json.loads(sample_path(version, kind).read_text(encoding="utf-8"))


def restored(version):
    sample, parlour = read(version), Parlour()
    parlour.clock.ms = sample["now_ms"] + 1
    parlour.ports.items.stored |= msgspec.convert(sample["items"], dict[str, Item])
    parlour.serial = iter(range(10_000, 20_000))  # No connection id of the sample's.
    return parlour, sample["owners"]


def resumed(parlour, owner):
    phone = parlour.phone()
    phone.code, phone.token = owner["code"], owner["token"].encode()
    phone.reconnect()
    return phone


def holds(whole, part):
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) >= len(part) and all(map(holds, whole, part))
    return whole == part


def test_the_stored_shape_changes_only_with_the_format_number():
    assert stored_shape() == read(FORMAT, "shape.json"), "see 'What is stored' in the docs"


def test_nothing_of_a_version_1_item_is_dropped_in_opening_it():
    parlour, _ = restored(1)
    opened = 0
    for key, item in parlour.ports.items.stored.items():
        prefix, name = key.split("#")
        if shelf := {"room": ROOMS, "chat": CHATS}.get(prefix):
            again = json.loads(msgspec.json.encode(shelf.read(parlour.ports, name)))
            assert holds(again, json.loads(zlib.decompress(item.blob)))
            opened += 1
    assert opened == 5


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
def test_stored_rooms_play_on(version):
    parlour, owners = restored(version)
    reveal, writing, chain, lobby = (resumed(parlour, owner) for owner in owners.values())

    assert reveal.totals() == {"Ann": 15, "Bob": 15, "Cat": 10}
    assert [named(motion, "outcome") for motion in reveal.motions] == ["STOOD", "OPEN"]
    assert reveal.chat == {1: "Xin chào 🐟"}
    assert list(writing.game.writing.sheet.answers) == ["Half a wor", "Bát"]
    assert [named(out, "ending") for out in chain.game.eliminations] == ["RESIGNED"]
    assert [named(seat, "presence") for seat in lobby.state.seats] == ["HERE", "RECONNECTING"]

    writing.counter = 1
    writing.write("Half a word", "Bát")
    parlour.clock.ms += 100_000
    for phone in (reveal, writing, chain):
        phone.do("nudge")
    assert (writing.phase, chain.phase) == ("reveal", "over")
    assert writing.answers()[0].text == "Half a word"
    assert WordId("animal", "blorp") in parlour.ports.entries.stored
