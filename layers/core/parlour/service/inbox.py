"""Frames, disconnects and alarms: finding each its room, and answering whatever happens."""

from msgspec import Struct
from msgspec.structs import replace

from parlour import limits
from parlour.refusal import Refusal
from parlour.room import codes, seats
from parlour.room.commands import (
    CreateRoom,
    Entrance,
    JoinRoom,
    Leave,
    Nudge,
    ReadHistory,
    Request,
    Say,
    Watch,
)
from parlour.room.games import rules_of
from parlour.room.state import Connection, Room
from parlour.room.step import Dropped
from parlour.service import chat, loop
from parlour.service.addresses import ROOMS_CREATED, WRONG_CODES
from parlour.service.loop import Answer, Commit
from parlour.service.ports import Alarm, NewerFormatError, OutageError, Ports
from parlour.service.store import Shelf
from parlour.wire.incoming import read_frame
from parlour.wire.outgoing import History, Reply, ServerFrame, refuse, write_frame

# Only a disconnect reads these: every frame names its room. A socket lasts two hours at most.
ROOMS_OF_CONNECTION = Shelf("connection", str, lifetime_s=3 * 3600)
# The codes are stored with spaces between. A socket that enters more is dropped from its first.
ROOMS_PER_CONNECTION = 8
CODES_TRIED = 5


class Frame(Struct, frozen=True):
    """A message as the gateway hands it over."""

    text: str
    connection: Connection
    address: str
    received_ms: int


class Handled(Struct, frozen=True):
    """What may be logged about an event. It holds no token, and nothing that a player typed."""

    command: str
    code: str | None = None
    refusal: Refusal | None = None
    done: Commit | None = None
    fault: Exception | None = None  # A bug, or an outage.


def on_frame(ports: Ports, frame: Frame) -> Handled:
    read = read_frame(frame.text, frame.connection)
    if isinstance(read, Reply):
        _post(ports, frame.connection, ServerFrame(ports.now_ms(), read))
        return Handled("Unreadable", refusal=read.refusal)
    typed_code, request = read
    name, code = type(request.command).__name__, codes.read_code(typed_code)
    fault: Exception | None = None
    try:
        done = _commit(ports, code, request, frame)
        if isinstance(done, Commit):
            return _publish(ports, done, _answer(ports, done, request, frame.received_ms))
        refusal = done
    except OutageError as error:
        refusal, fault = Refusal.UNAVAILABLE, error
    except NewerFormatError as error:
        refusal, fault = Refusal.ROOM_FROM_NEWER_RELEASE, error
    except Exception as bug:
        return Handled(name, code, fault=bug)
    # Leaving a room that is not there has the wanted result.
    left = isinstance(request.command, Leave) and refusal is Refusal.NOT_SEATED
    reply = Reply(request.id) if left else refuse(request.id, refusal)
    _post(ports, frame.connection, ServerFrame(ports.now_ms(), reply))
    return Handled(name, code, reply.refusal, fault=fault)


def _publish(ports: Ports, done: Commit, answer: Answer) -> Handled:
    name = type(answer.request.command).__name__
    handled = Handled(name, done.record.room.code, answer.reply.refusal, done)
    try:
        loop.publish(ports, done, answer)
    except OutageError as error:
        return replace(handled, fault=error)  # The sender has had its answer, and it stands.
    return handled


def on_disconnect(ports: Ports, connection_id: str) -> Handled:
    code = done = None
    try:
        for code in (ROOMS_OF_CONNECTION.read(ports, connection_id) or "").split():
            done = loop.run(ports, code, Dropped(frozenset({connection_id})))
    except Exception as error:
        return Handled("Disconnect", code, fault=error)
    return Handled("Disconnect", code, done=done)


def on_alarm(ports: Ports, alarm: Alarm) -> Handled:
    try:
        return Handled("Alarm", alarm.code, done=loop.run(ports, alarm.code, alarm))
    except Exception as error:
        return Handled("Alarm", alarm.code, fault=error)


def _commit(ports: Ports, code: str | None, request: Request, frame: Frame) -> Commit | Refusal:
    command = request.command
    if isinstance(command, Entrance) and not limits.TOKEN_BYTES.allow(len(command.token)):
        return Refusal.BAD_TOKEN
    if isinstance(command, CreateRoom):
        return _create(ports, request, command, frame)
    if code is None:
        return Refusal.BAD_CODE
    guessing = isinstance(command, JoinRoom | Watch)
    if guessing and not WRONG_CODES.has_some_left(ports, frame.address):
        return Refusal.TOO_MANY_GUESSES
    done = loop.commit(ports, code, request, frame.received_ms)
    if done is Refusal.NO_SUCH_ROOM:
        if not guessing:
            return Refusal.NOT_SEATED  # As if it were there, so that only joins can test a code.
        WRONG_CODES.spend(ports, frame.address)
    return done


def _create(ports: Ports, request: Request, command: CreateRoom, frame: Frame) -> Commit | Refusal:
    if not ROOMS_CREATED.spend(ports, frame.address):
        return Refusal.TOO_MANY_ROOMS
    for attempt in range(CODES_TRIED):
        done = loop.commit(
            ports, codes.code_for(command.token, attempt), request, frame.received_ms
        )
        if isinstance(done, Refusal) or done.refusal is not Refusal.NO_SUCH_ROOM:
            return done
        loop.publish(ports, done)  # Somebody else's room, whose clock this may just have moved.
    return Refusal.BAD_TOKEN


def _answer(ports: Ports, done: Commit, request: Request, received_ms: int) -> Answer:
    """Do the part of a command that lies outside the room's item."""
    room, command, connection = done.record.room, request.command, request.connection
    if done.refusal:
        return Answer(request, refuse(request.id, done.refusal))
    acknowledgement = Reply(request.id)
    seat = seats.sender(room, connection.id, received_ms)
    if isinstance(command, Entrance):
        _welcome(ports, done, connection)
    elif isinstance(command, Say) and seat:
        said = chat.say(ports, room, seat, request.id, command.text)
        if isinstance(said, Refusal):
            return Answer(request, refuse(request.id, said))
        return Answer(request, acknowledgement, said=said)
    elif isinstance(command, Nudge) and command.chat_from and seat:
        _post_chat(ports, room, connection, command.chat_from)
    elif isinstance(command, ReadHistory) and room.game:
        page = rules_of(room.game).history(room.game, command.before)
        return Answer(request, acknowledgement, History(room.game_number, page))
    return Answer(request, acknowledgement)


def _welcome(ports: Ports, done: Commit, connection: Connection) -> None:
    room = done.record.room

    def note_room(stored: str | None) -> tuple[str | None, list[str]]:
        known = (stored or "").split()
        if room.code in known:
            return None, []
        known.append(room.code)
        return " ".join(known[-ROOMS_PER_CONNECTION:]), known[:-ROOMS_PER_CONNECTION]

    for code in ROOMS_OF_CONNECTION.change(ports, connection.id, note_room):
        loop.run(ports, code, Dropped(frozenset({connection.id})))
    if room.seat_on(connection.id) and done.before:
        _post_chat(ports, room, connection, first=1)


def _post_chat(ports: Ports, room: Room, connection: Connection, first: int) -> None:
    # A frame of its own, because a full snapshot and a full log would not fit in one.
    if lines := tuple(line for line in chat.lines(ports, room) if line.number >= first):
        _post(ports, connection, ServerFrame(ports.now_ms(), chat=lines))


def _post(ports: Ports, connection: Connection, frame: ServerFrame) -> None:
    ports.sockets.post([(connection.id, write_frame(frame))])
