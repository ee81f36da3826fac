"""The same moves in a usual world and in one ten times its size, on SQLite."""

import time
from collections.abc import Iterator
from contextlib import closing
from itertools import islice, product
from pathlib import Path
from statistics import median
from string import ascii_lowercase
from tempfile import TemporaryDirectory
from typing import NamedTuple

from msgspec.structs import asdict

from parlour.games.catdogfish import CatDogFishSettings
from parlour.games.chain.settings import ChainSettings, LongGame
from parlour.service import rooms
from parlour.service.entries import Entry, RoomVote
from parlour.service.memory import ALLOWANCES_KEPT, Recent
from parlour.service.ports import Item
from parlour_local.sqlite.backend import SqliteBackend
from tools.bench.deployment import captured_logs
from tools.bench.phone import CHAIN, Command, Phone, full_sheet
from tools.bench.report import Figure
from tools.bench.switchboard import START_MS, Switchboard

USUAL_ROUNDS, USUAL_LINKS, USUAL_COMMUNITY_WORDS, USUAL_ROOMS = 5, 30, 10_000, 200
SEATS = 4
REPEATS = 200
CHAINS_TRIED = 20
LONG_GAME = asdict(ChainSettings(long_game=LongGame.ON))  # A classic chain seldom lasts.


class Move(NamedTuple):
    name: str
    phone: Phone
    command: Command


class World:
    def __init__(self, data_dir: Path, times: int) -> None:
        self._times = times
        self._board = Switchboard()
        self._backend = SqliteBackend(data_dir, self._board, self._board.now_ms)
        self._items = self._backend.ports.items
        self._board.attach(self._backend.ports)
        self._backend.ports.entries.put_all(islice(_words(), times * USUAL_COMMUNITY_WORDS))
        for _ in range(times * USUAL_ROOMS):
            self._board.start_game(2, {})

    def moves(self) -> Iterator[Move]:
        yield Move("A chain word", *self._last_word())
        *others, last = self._last_round()
        sheet = ["Sunfish", "Soup", "Sam", "Sara", "Spain", "Sqzxwvkj"]
        yield Move("A save", last, last.save(sheet))
        yield Move("Done", last, last.save(sheet, done=True))
        for phone in others:
            self._board.send(phone, phone.save(sheet, done=True))
        yield Move("The Done that closes a round", last, last.save(sheet, done=True))

    def time_and_undo(self, move: Move) -> tuple[float, int]:
        """The handler's processor time in milliseconds, and the bytes that it stored."""
        _, phone, command = move
        self._backend.ports.memory.allowances = Recent(ALLOWANCES_KEPT)  # The clock stands still.
        event, before = self._board.event(phone, command), self._room(phone)
        started_s = time.process_time()
        self._board.handler(event, None)
        took_ms = 1000 * (time.process_time() - started_s)
        self._board.deliver()
        after = self._room(phone)
        if after == before:
            raise RuntimeError("the move was not stored")
        ports = self._backend.ports
        record = rooms.open_item(before, ports.now_ms())
        assert record
        rooms.write(ports, phone.code, rooms.read(ports, phone.code), record)
        return took_ms, len(after.blob) + sum(map(len, after.notes.values()))

    def close(self) -> None:
        self._backend.close()

    def _room(self, phone: Phone) -> Item:
        item = self._items.get(f"room#{phone.code}")
        assert item
        return item

    def _last_word(self) -> tuple[Phone, Command]:
        for _ in range(CHAINS_TRIED):
            phones = self._board.start_game(SEATS, CHAIN | {"settings": {"chain": LONG_GAME}})
            played = [phones[0].state.chain.links[0].word]
            while word := (phone := next(p for p in phones if p.on_turn)).play(played):
                if len(played) == self._times * USUAL_LINKS:
                    return phone, word
                self._board.send(phone, word)
                played.append(phone.state.chain.links[-1].word)
        raise RuntimeError("every chain came to a dead end too soon")

    def _last_round(self) -> list[Phone]:
        rounds = self._times * USUAL_ROUNDS
        settings = CatDogFishSettings(rounds=rounds, letters="S", repeat_letters=True)
        phones = self._board.start_game(SEATS, {"settings": {"cat_dog_fish": asdict(settings)}})
        for _ in range(rounds - 1):
            for phone in phones:
                sheet = full_sheet(phone.state, self._board.rng)
                self._board.send(phone, phone.save(sheet, done=True))
            for phone in phones:
                self._board.send(phone, phone.in_round("press_next"))
            self._board.skip_wheel(phones[0])
        return phones


def figures() -> list[Figure]:
    with (
        captured_logs("WARNING"),
        TemporaryDirectory() as data,
        closing(World(Path(data, "usual"), 1)) as usual,
        closing(World(Path(data, "large"), 10)) as large,
    ):
        found = []
        for move, large_move in zip(usual.moves(), large.moves(), strict=True):
            pairs = [
                (*usual.time_and_undo(move), *large.time_and_undo(large_move))
                for _ in range(REPEATS)
            ]
            ms, size, large_ms, large_size = map(median, zip(*pairs, strict=True))
            note = f"{ms:.2f} to {large_ms:.2f} ms; item {size:,.0f} to {large_size:,.0f} bytes"
            found.append(
                Figure(f"{move.name}, tenfold", large_ms / ms, "{:.2f}×", most=2, note=note)
            )
        return found


def _words() -> Iterator[Entry]:
    """Made-up words, in every list that the moves use."""
    for letters in product(ascii_lowercase, repeat=4):
        word = "".join(reversed(letters))
        for list_id in ("vi", *CatDogFishSettings().categories):
            key = f"{word} x" if list_id == "vi" else f"{word}x"
            yield Entry(list_id, key, key, START_MS, START_MS, {"table": RoomVote(1, START_MS)})
