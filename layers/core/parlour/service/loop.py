"""The room loop. Every command, nudge, disconnect and alarm is a `commit` and then a `publish`.

No handler owns a room, and any may die between two lines. So nothing is sent before it is stored,
and all that follows the write can be done again by whoever comes next.
"""

from msgspec import Struct
from msgspec.structs import replace

from parlour.games.table import Moment
from parlour.limits import RETELLINGS_PER_ROOM, spend
from parlour.refusal import Refusal
from parlour.room import seats
from parlour.room.commands import CreateRoom, Request
from parlour.room.state import Room
from parlour.room.step import Dropped, Step, create, step
from parlour.room.view import room_state
from parlour.service.community import CommunityReader, give_up, write_rulings
from parlour.service.ports import Alarm, OutageError, Ports
from parlour.service.record import (
    MINUTE_MS,
    MOST_FAILURES,
    ROOMS,
    ArmFailed,
    Record,
    RulingsTried,
    new_alarm,
    with_errands,
)
from parlour.wire.outgoing import ChatLine, History, Reply, ServerFrame, write_frame

Event = Request | Dropped | Alarm | RulingsTried | ArmFailed


class Commit(Struct, frozen=True):
    """A step that is stored, or that needed no write."""

    before: Room | None
    record: Record
    refusal: Refusal | None
    tell_everyone: bool
    arm: bool
    dictionary_failed: bool


class Answer(Struct, frozen=True):
    """What a command adds to the snapshots: the sender's reply, and perhaps a line for all."""

    request: Request
    reply: Reply
    history: History | None = None
    said: ChatLine | None = None


def commit(ports: Ports, code: str, event: Event, received_ms: int) -> Commit | Refusal:
    """Read the room, take one step, and write it if it changed. Refuses if there is no room."""
    community = CommunityReader(ports.entries, ports.rooms_to_agree)
    # These outlast a conflict, because the write that won may be this one, its reply lost.
    tell_everyone = arm = insured = False

    def decide(stored: Record | None) -> tuple[Record | None, Commit | Refusal]:
        nonlocal tell_everyone, arm, insured
        now_ms = max(ports.now_ms(), received_ms)
        taken = _step(stored, code, event, Moment(received_ms, now_ms, ports.rng, community))
        if isinstance(taken, Refusal):
            return None, taken
        before = stored.room if stored else None
        record = replace(stored, room=taken.room) if stored else Record(taken.room)
        record = with_errands(record, event, now_ms, ports.rng)
        if taken.repeat and (spent := spend(RETELLINGS_PER_ROOM, record.retellings_ms, now_ms)):
            record = replace(record, retellings_ms=spent)
            tell_everyone = arm = True
        if before and len(taken.room.rulings) > len(before.rulings) and not insured:
            insured = _insure(ports, code, now_ms)
        tell_everyone |= before is None or taken.room.number > before.number
        arm |= isinstance(event, Alarm) or stored is None or record.alarm != stored.alarm
        result = Commit(before, record, taken.refusal, tell_everyone, arm, community.unreachable)
        return (None if record == stored else record), result

    return ROOMS.change(ports, code, decide)


def _insure(ports: Ports, code: str, now_ms: int) -> bool:
    """Before a won word is written: if this handler then dies, something still wakes the room."""
    try:
        ports.alarms.arm(new_alarm(code, now_ms + 2 * MINUTE_MS, ports.rng))
    except OutageError:
        return False
    return True


def _step(stored: Record | None, code: str, event: Event, moment: Moment) -> Step | Refusal:
    if stored:
        return step(stored.room, event if isinstance(event, Request | Dropped) else None, moment)
    if isinstance(event, Request) and isinstance(event.command, CreateRoom):
        room = create(code, event, event.command, moment)
        return room if isinstance(room, Refusal) else Step(room)
    return Refusal.NO_SUCH_ROOM


def publish(ports: Ports, done: Commit, answer: Answer | None = None) -> None:
    """Tell the viewers, and only then see to what no player is waiting for."""
    record, room = done.record, done.record.room
    frames = _frames(done, answer, ports.now_ms())
    gone = ports.sockets.post([(to, write_frame(frame)) for to, frame in frames.items()])
    try:
        if done.arm and record.alarm:
            _arm(ports, record.alarm)
    finally:
        if room.rulings and (record.retry_ms or 0) <= ports.now_ms():
            written = write_rulings(ports.entries, room.id, room.rulings)
            if not written and record.failures >= MOST_FAILURES:
                written = give_up(room.rulings)
            run(ports, room.code, RulingsTried(written, failed=written != room.rulings))
        if dropped := frozenset(gone & room.viewers().keys()):
            run(ports, room.code, Dropped(dropped))


def _arm(ports: Ports, alarm: Alarm) -> None:
    try:
        ports.alarms.arm(alarm)
    except OutageError:
        run(ports, alarm.code, ArmFailed(alarm))
        raise


def run(ports: Ports, code: str, event: Event) -> Commit | None:
    """The loop for an event that nobody sent, and so nobody needs an answer to."""
    done = commit(ports, code, event, ports.now_ms())
    if isinstance(done, Refusal):
        return None
    publish(ports, done)
    return done


def _frames(done: Commit, answer: Answer | None, now_ms: int) -> dict[str, ServerFrame]:
    """At most one frame for each connection: two could cross, and each is billed."""
    room, frames = done.record.room, {}
    viewers = room.viewers()
    knockers = {knocker.connection.id for knocker in room.knocks}
    sender = answer.request.connection.id if answer else ""
    sender_behind = answer is not None and answer.request.snapshot_number < room.number
    for to, seat_id in viewers.items():
        needs_state = done.tell_everyone or (to == sender and sender_behind)
        chat = (answer.said,) if answer and answer.said and seat_id else ()
        if needs_state or chat:
            state = room_state(room, seat_id, knocking=to in knockers) if needs_state else None
            frames[to] = ServerFrame(now_ms, state=state, chat=chat)
    for to in done.before.viewers() if done.before else ():
        if to not in viewers and to != sender:
            why = seats.why_unseated(room, to) if room.seats else Refusal.NO_SUCH_ROOM
            if why is not Refusal.NOT_SEATED:
                frames[to] = ServerFrame(now_ms, dismissed=why)
    if answer:
        frame = frames.get(sender, ServerFrame(now_ms))
        frames[sender] = replace(frame, reply=answer.reply, history=answer.history)
    return frames
