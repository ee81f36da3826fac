"""A scripted player's end of the wire. It writes and reads frames, but does not move them."""

from base64 import b64encode
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from parlour.wire.v2.frames_pb2 import ClientFrame
from parlour.wire.v2.refusal_pb2 import Refusal
from parlour.wire.v2.room_pb2 import RoomState
from parlour.words.languages.english import ENGLISH
from parlour.words.lists import official_list
from parlour_local.chain_words import next_word
from parlour_local.receiver import REVISION, Receiver, is_behind, newest

Command = dict[str, Any]  # One member of `ClientFrame.command`, by name.

CAT_DOG_FISH: Command = {"game_kind": "GAME_KIND_CAT_DOG_FISH"}
CHAIN: Command = {"game_kind": "GAME_KIND_CHAIN"}
NAMES = (
    "Ann",
    "Bob",
    "Cat",
    "Dan",
    "Eve",
    "Fay",
    "Gus",
    "Hal",
    "Ivy",
    "Jo",
    "Kit",
    "Lou",
    *(f"Player {number}" for number in range(13, 41)),
)


class Phone:
    def __init__(self, name: str, rng: Random) -> None:
        self.name = name
        self.token = rng.randbytes(24)
        self.code = ""
        self.state = RoomState()
        self.unanswered: set[int] = set()
        self.behind = False
        self.may_be_refused = False
        self._receiver = Receiver()
        self._rng = rng
        self._saves = 0

    def frame(self, command: Command) -> str:
        frame = ClientFrame(
            protocol_version=2,
            revision=REVISION,
            command_id=self._rng.randrange(1, 2**32),
            room_code=self.code,
            game_number=self.state.game_number,
            snapshot_number=self.state.number,
            **command,
        )
        self.unanswered.add(frame.command_id)
        return b64encode(frame.SerializeToString()).decode()

    def hear(self, text: str | bytes) -> None:
        """A refused move is quick and cheap, so one must never pass for a measurement."""
        if (frame := self._receiver.frame(text)) is None:
            return
        if frame.reply.refusal and not self.may_be_refused:
            raise RuntimeError(f"{self.name} was refused: {Refusal.Name(frame.reply.refusal)}")
        self.unanswered.discard(frame.reply.command_id)
        self.state = newest(self.state, frame)
        self.code, self.behind = self.state.code or self.code, is_behind(self.state, frame)
        if self.state.chain.rejection.verdict and not self.may_be_refused:
            raise RuntimeError(f"{self.state.chain.rejection.word} was rejected")

    def create(self, game: Command) -> Command:
        return {"create_room": {"token": self.token, "name": self.name, **game}}

    def join(self, code: str) -> Command:
        self.code = code
        return {"join_room": {"token": self.token, "name": self.name}}

    def in_round(self, move: str, **fields: object) -> Command:
        return {"cat_dog_fish": {move: {"round_id": self.state.cat_dog_fish.round_id, **fields}}}

    def save(self, answers: Sequence[str], *, done: bool = False) -> Command:
        self._saves += 1
        return self.in_round("save_sheet", counter=self._saves, answers=answers, done=done)

    @property
    def on_turn(self) -> bool:
        return self.state.running and self.state.chain.turn.seat_id == self.state.your_id

    def play(self, played: Sequence[str]) -> Command | None:
        """The commonest word that keeps the chain going, if there is one."""
        chain = self.state.chain
        word = next_word(chain.list_id, played, long_game=chain.long_game)
        return {"chain": {"play_word": {"turn": chain.turn.turn, "word": word}}} if word else None


def command_name(command: Command) -> str:
    ((name, fields),) = command.items()
    return str(next(iter(fields))) if name in ("cat_dog_fish", "chain") else name


def seating(phones: Sequence[Phone], game: Command) -> Iterator[tuple[Phone, Command]]:
    """Who sends what to start a game. Each must be answered before the next is asked for."""
    host, *guests = phones
    yield host, host.create(game)
    for guest in guests:
        yield guest, guest.join(host.code)
        yield guest, {"set_ready": {"ready": True}}
    yield host, {"start_game": {}}


def full_sheet(state: RoomState, rng: Random) -> list[str]:
    """Common answers, with about one in six that no list has."""
    game = state.cat_dog_fish
    answers = []
    for category in game.categories:
        known = official_list(ENGLISH, category).starting_with(game.letter)[:12]
        unlisted = game.letter + "".join(rng.choices("aeioulmnrst", k=7))
        answers.append(rng.choice(known).spelling if known and rng.random() > 1 / 6 else unlisted)
    return answers
