"""A table of phones that speak real frames to the real handlers, on a fake clock.

    parlour = Parlour()
    ann, bob = parlour.game(2, rounds=1)
    ann.write("Bear")
    parlour.wait(95)

A command raises `RefusedError` unless it is acknowledged, which `with refused(...)` expects.
"""

import base64
import itertools
from contextlib import contextmanager
from functools import partial
from random import Random

import msgspec
import pytest

from parlour.games.catdogfish import CatDogFishSettings
from parlour.games.chain import ChainSettings
from parlour.service import rooms
from parlour.service.ports import Ports
from parlour.wire.v2 import catdogfish_pb2, chain_pb2, frames_pb2, refusal_pb2
from parlour_functions import alarm, websocket
from parlour_local.receiver import Receiver, newest
from tests.memory import Clock, MemoryAlarms, MemoryCommunityTable, MemoryItems, MemorySockets

NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou"]
NAMES += [f"Pupil {number}" for number in range(13, 42)]
WHEEL_S = 4


class RefusedError(Exception):
    pass


@contextmanager
def refused(name):
    with pytest.raises(RefusedError, match=f"^{name}$"):
        yield


def named(message, field):
    """An enum field's value without its prefix: "OFFICIAL" for VERDICT_OFFICIAL."""
    enum = message.DESCRIPTOR.fields_by_name[field].enum_type
    prefix = enum.values_by_number[0].name.removesuffix("UNSPECIFIED")
    return enum.values_by_number[getattr(message, field)].name.removeprefix(prefix)


def cat_dog_fish_settings(**changes):
    fields = msgspec.structs.asdict(CatDogFishSettings()) | changes
    return {"cat_dog_fish": catdogfish_pb2.CatDogFishSettings(**fields)}


def chain_settings(**changes):
    return {"chain": chain_pb2.ChainSettings(**msgspec.structs.asdict(ChainSettings()) | changes)}


class Parlour:
    """Give it `ports` to play on other adapters. They must use `clock`, and post to `sockets`.

    Its phones speak revision 0 unless told otherwise, so that every one sees every move at once.
    """

    def __init__(self, ports=None, *, clock=None, sockets=None, seed=1, revision=0, **settings):
        self.revision = revision
        self.clock = clock or Clock()
        self.sockets = sockets or MemorySockets()
        self.ports = ports or Ports(
            items=MemoryItems(),
            entries=MemoryCommunityTable(),
            alarms=MemoryAlarms(),
            sockets=self.sockets,
            now_ms=self.clock,
            rng=Random(seed),
            **settings,
        )
        self.on_socket = websocket.make_handler(self.ports, None)
        self.on_alarm = alarm.make_handler(self.ports)
        self.serial = itertools.count(1)

    def phone(self, name="Ann", address="127.0.0.1", revision=None):
        return Phone(self, name, address, self.revision if revision is None else revision)

    def lobby(self, players=2, *, ready=True, **create):
        """The owner first."""
        phones = [self.phone(name) for name in NAMES[:players]]
        phones[0].create(**create)
        for guest in phones[1:]:
            guest.join(phones[0].code)
            if ready:
                guest.do("set_ready", ready=True)
        return phones

    def game(self, players=2, *, language="", **settings):
        """Cat Dog Fish, with the wheel just stopped: by default, one category and the letter B."""
        settings = {"categories": ["animal"], "letters": "B", "repeat_letters": True} | settings
        phones = self.lobby(players, language=language, settings=cat_dog_fish_settings(**settings))
        phones[0].do("start_game")
        self.clock.ms += WHEEL_S * 1000
        return phones

    def reveal(self, *sheets, **settings):
        """A first round in which each player wrote their sheet (or one answer) and pressed Done."""
        phones = self.game(len(sheets), **settings)
        for phone, sheet in zip(phones, sheets, strict=True):
            phone.done(*([sheet] if isinstance(sheet, str) else sheet))
        return phones

    def chain(self, players=2, *, language="", **settings):
        phones = self.lobby(
            players,
            language=language,
            game_kind="GAME_KIND_CHAIN",
            settings=chain_settings(**settings),
        )
        phones[0].do("start_game")
        return phones

    def wait(self, seconds, *, alarms_late_s=0):
        """Nobody nudges. The in-memory alarms fire, as late as asked."""
        until_ms, alarms = self.clock.ms + round(seconds * 1000), self.ports.alarms
        late_ms = alarms_late_s * 1000
        while due := [a for a in alarms.pending.values() if a.at_ms + late_ms <= until_ms]:
            self.clock.ms = max(self.clock.ms, min(a.at_ms for a in due) + late_ms)
            for fired in alarms.take_due(self.clock.ms - late_ms):
                self.on_alarm(msgspec.to_builtins(fired), None)
        self.clock.ms = until_ms

    @contextmanager
    def racing(self, rival):
        """`rival` runs between the next handler's decision about a room and its write."""

        def rival_first(write):
            rival()
            return write()

        with self._instead_of_the_next_write(rival_first):
            yield

    @contextmanager
    def dying_after_the_write(self):
        def write_and_die(write):
            write()
            raise SystemExit

        with self._instead_of_the_next_write(write_and_die), pytest.raises(SystemExit):
            yield

    @contextmanager
    def _instead_of_the_next_write(self, substitute):
        items = self.ports.items

        def intercept(write, key, *arguments):
            if not key.startswith("room#"):
                return write(key, *arguments)
            del items.put, items.add_note
            return substitute(lambda: write(key, *arguments))

        items.put, items.add_note = (
            partial(intercept, items.put),
            partial(intercept, items.add_note),
        )
        yield
        assert "put" not in vars(items), "nothing was written"

    def room(self, code):
        return rooms.open_item(self.ports.items.get(f"room#{code}"), self.clock()).room


class Phone:
    def __init__(self, parlour, name, address, revision):
        self.parlour, self.name, self.address = parlour, name, address
        self.revision, self.receiver = revision, Receiver()
        self.token = b"secret-token-%08d" % next(parlour.serial)
        self.code = ""
        self.state = None
        self.texts, self.frames, self.replies, self.chat = [], [], {}, {}
        self.counter = 0
        self.connect()

    # The socket

    def connect(self):
        self.connection_id = f"connection-{next(self.parlour.serial)}"
        self.connected_ms = self.parlour.clock()
        self.parlour.sockets.open[self.connection_id] = self.receive
        self.parlour.on_socket(self.event("$connect"), None)

    def disconnect(self, *, reported=True):
        del self.parlour.sockets.open[self.connection_id]
        if reported:
            self.parlour.on_socket(self.event("$disconnect"), None)

    def reconnect(self):
        self.connect()
        self.do("resume", token=self.token)

    def event(self, route, body=None):
        context = {
            "routeKey": route,
            "connectionId": self.connection_id,
            "connectedAt": self.connected_ms,
            "requestTimeEpoch": self.parlour.clock(),
            "identity": {"sourceIp": self.address},
        }
        return {"requestContext": context, "body": body}

    def receive(self, text):
        self.texts.append(text)
        if (frame := self.receiver.frame(text)) is None:
            return
        self.frames.append(frame)
        if frame.HasField("reply"):
            self.replies[frame.reply.command_id] = frame.reply
        if self.state or frame.HasField("state"):
            self.state = newest(self.state or frame.state, frame)
            self.code = self.state.code if frame.HasField("state") else self.code
        self.chat |= {line.number: line.text for line in frame.chat}

    # Commands

    def prepare(self, command, **fields):
        """A frame that the gateway has received now. `deliver` runs its handler, at any time."""
        frame = frames_pb2.ClientFrame(
            protocol_version=2,
            revision=self.revision,
            command_id=next(self.parlour.serial),
            room_code=self.code,
            game_number=self.state.game_number if self.state else 0,
            snapshot_number=self.state.number if self.state else 0,
            **{command: fields},
        )
        return self.event("$default", base64.b64encode(frame.SerializeToString()).decode())

    def deliver(self, event):
        command_id = frames_pb2.ClientFrame.FromString(base64.b64decode(event["body"])).command_id
        self.replies.pop(command_id, None)
        self.parlour.on_socket(event, None)
        if refusal := self.replies[command_id].refusal:
            raise RefusedError(refusal_pb2.Refusal.Name(refusal).removeprefix("REFUSAL_"))

    def do(self, command, **fields):
        self.deliver(self.prepare(command, **fields))

    def create(self, **fields):
        self.do("create_room", token=self.token, name=self.name, **fields)

    def join(self, code):
        self.code = code
        self.do("join_room", token=self.token, name=self.name)
        return self

    def watch(self, code):
        self.code = code
        self.do("watch", token=self.token)
        return self

    def configure(self, **changes):
        """Change some of the Cat Dog Fish settings that the room has."""
        settings = self.state.cat_dog_fish_lobby.settings
        fields = {f.name: getattr(settings, f.name) for f in settings.DESCRIPTOR.fields}
        self.do("configure", settings=cat_dog_fish_settings(**fields | changes))

    def move(self, move, **fields):
        self.do("cat_dog_fish", **{move: {"round_id": self.game.round_id, **fields}})

    def prepare_sheet(self, *answers, done=False):
        self.counter += 1
        sheet = {"counter": self.counter, "answers": answers, "done": done}
        return self.prepare("cat_dog_fish", save_sheet={"round_id": self.game.round_id, **sheet})

    def write(self, *answers):
        self.deliver(self.prepare_sheet(*answers))

    def done(self, *answers):
        self.deliver(self.prepare_sheet(*answers, done=True))

    def prepare_ballot(self, ballot, motion=-1):
        cast = {"motion_id": self.motions[motion].id, "ballot": f"BALLOT_{ballot.upper()}"}
        return self.prepare(self.state.WhichOneof("game"), cast_ballot=cast)

    def vote(self, ballot, motion=-1):
        self.deliver(self.prepare_ballot(ballot, motion))

    # What the screen would show

    @property
    def id(self):
        return self.state.your_id

    @property
    def game(self):
        return getattr(self.state, self.state.WhichOneof("game"))

    @property
    def phase(self):
        return self.game.WhichOneof("phase")

    @property
    def motions(self):
        return getattr(self.game, self.phase).motions

    def seat(self, other):
        return next(seat for seat in self.state.seats if seat.id == other.id)

    def presence(self, other):
        return named(self.seat(other), "presence")

    def answers(self, category=0):
        return self.game.reveal.categories[category].answers

    def points(self, category=0):
        return [answer.points for answer in self.answers(category)]

    def verdicts(self, category=0):
        return [named(answer, "verdict") for answer in self.answers(category)]

    def totals(self):
        return {standing.name: standing.total for standing in self.game.standings}

    def heard(self, secret):
        return any(secret.encode() in base64.b64decode(text) for text in self.texts)


def next_round(phones):
    for phone in phones:
        phone.move("press_next")
    phones[0].parlour.clock.ms += WHEEL_S * 1000
