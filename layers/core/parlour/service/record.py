"""A room's item: the room, and what the loop still owes it (an alarm, dictionary writes)."""

from random import Random

from msgspec import Struct, field
from msgspec.structs import replace

from parlour.room import play
from parlour.room.state import Room
from parlour.service.ports import Alarm
from parlour.words.community import Ruling

MINUTE_MS = 60_000
# Scheduler may take a minute, and Lambda's retries a few more.
ALARM_LOST_AFTER_MS = 5 * MINUTE_MS
FIRST_RETRY_MS = 30_000
LONGEST_RETRY_MS = 60 * MINUTE_MS
# About a day of retries. Each renews the room, which would otherwise never be forgotten.
MOST_FAILURES = 30


class Record(Struct, frozen=True):
    room: Room
    alarm: Alarm | None = None  # The earliest that is believed to be pending.
    # When to try the room's rulings again, after the dictionary has failed this many times.
    retry_ms: int | None = None
    failures: int = 0
    rebroadcasts_refilled_ms: int = field(default=0, name="retellings_ms")  # See `limits.spend`.


class RulingsTried(Struct, frozen=True):
    written: tuple[Ruling, ...]
    failed: bool


class ArmFailed(Struct, frozen=True):
    alarm: Alarm


def with_follow_up(record: Record, event: object, now_ms: int, rng: Random) -> Record:
    """Plan the next alarm and the next try at the dictionary, after the room has taken its step."""
    if isinstance(event, ArmFailed):
        # The next event plans another. Planning one now would loop while Scheduler is down.
        return replace(record, alarm=None) if record.alarm == event.alarm else record
    if isinstance(event, RulingsTried):
        record = _after_rulings(record, event, now_ms)
    return _with_alarm(record, event if isinstance(event, Alarm) else None, now_ms, rng)


def _after_rulings(record: Record, tried: RulingsTried, now_ms: int) -> Record:
    left = tuple(ruling for ruling in record.room.rulings if ruling not in tried.written)
    record = replace(record, room=replace(record.room, rulings=left))
    if not (left and tried.failed):
        return replace(record, retry_ms=None, failures=0)
    pause_ms = min(FIRST_RETRY_MS * 2 ** min(record.failures, 10), LONGEST_RETRY_MS)
    return replace(record, retry_ms=now_ms + pause_ms, failures=record.failures + 1)


def new_alarm(code: str, at_ms: int, rng: Random) -> Alarm:
    return Alarm(f"{code}-{at_ms}-{rng.getrandbits(32):08x}", code, at_ms)


def _with_alarm(record: Record, fired: Alarm | None, now_ms: int, rng: Random) -> Record:
    """Plan an alarm for the earliest deadline, unless one is pending for then or sooner.

    None is ever cancelled: one that finds nothing due costs less than cancelling it would.
    """
    pending = record.alarm
    if pending and (pending == fired or now_ms > pending.at_ms + ALARM_LOST_AFTER_MS):
        pending = None
    due_ms = min((ms for ms in (play.due_ms(record.room), record.retry_ms) if ms), default=None)
    if due_ms is not None:
        # If Scheduler ignores seconds, only a whole minute keeps it from firing early again.
        early = fired is not None and now_ms < fired.at_ms
        at_ms = _round_up(due_ms, MINUTE_MS if early else 1000)
        if pending is None or pending.at_ms > at_ms:
            pending = new_alarm(record.room.code, at_ms, rng)
    return record if pending is record.alarm else replace(record, alarm=pending)


def _round_up(time_ms: int, unit_ms: int) -> int:
    return -(-time_ms // unit_ms) * unit_ms
