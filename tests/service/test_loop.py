import msgspec
import pytest

from parlour.service.ports import NewerFormatError, OutageError
from parlour.service.store import FORMAT
from tests.playing import Parlour, refused


def test_of_two_joins_for_the_last_seat_one_wins_and_the_other_is_told():
    parlour = Parlour()
    ann, *_ = parlour.lobby(11)
    with parlour.racing(lambda: parlour.phone("Quick").join(ann.code)), refused("ROOM_FULL"):
        parlour.phone("Slow").join(ann.code)
    assert [seat.name for seat in ann.state.seats][11:] == ["Quick"]


def test_a_join_that_loses_the_race_to_the_start_is_told():
    parlour = Parlour()
    ann, _ = parlour.lobby(2)
    with parlour.racing(lambda: ann.do("start_game")), refused("GAME_RUNNING"):
        parlour.phone().join(ann.code)


def test_a_start_that_loses_the_race_to_an_unready_is_told():
    parlour = Parlour()
    ann, bob = parlour.lobby(2)
    with parlour.racing(lambda: bob.do("set_ready", ready=False)), refused("NOT_ALL_READY"):
        ann.do("start_game")


def test_a_resend_changes_nothing_but_tells_everyone_and_arms_again():
    parlour = Parlour()
    ann, bob = parlour.lobby(2)
    start = ann.prepare("start_game")
    with parlour.dying_after_the_write():
        ann.deliver(start)
    assert (bob.state.running, parlour.ports.alarms.pending) == (False, {})
    room = parlour.room(ann.code)
    ann.deliver(start)
    assert (bob.state.running, len(parlour.ports.alarms.pending)) == (True, 1)
    assert parlour.room(ann.code) == room


def test_a_write_whose_reply_was_lost_is_applied_once_and_everyone_is_told(monkeypatch):
    parlour = Parlour()
    ann, bob = parlour.lobby(2)
    put = parlour.ports.items.put

    def put_twice(*arguments):
        monkeypatch.undo()
        return put(*arguments) or put(*arguments)

    monkeypatch.setattr(parlour.ports.items, "put", put_twice)
    ann.do("add_bot", level="BOT_LEVEL_EASY")
    assert len(bob.state.seats) == 3


def test_a_stray_copy_of_an_old_command_does_not_undo_a_newer_one():
    ann, bob = Parlour().lobby(2)
    old = bob.prepare("set_ready", ready=True)
    bob.deliver(old)
    bob.do("set_ready", ready=False)
    bob.deliver(old)
    assert not ann.seat(bob).ready


def test_a_client_that_missed_a_snapshot_gets_it_with_its_next_heartbeat_and_only_then():
    ann, bob = Parlour().lobby(2)
    stale = bob.state
    ann.configure(rounds=2)
    bob.state = stale
    bob.do("nudge")
    assert bob.state.cat_dog_fish_lobby.settings.rounds == 2
    bob.do("nudge")
    assert not bob.frames[-1].HasField("state")


def test_the_alarm_alone_ends_a_round_when_every_client_is_asleep():
    parlour = Parlour()
    ann, _ = parlour.game(2)
    parlour.wait(91 + 59, alarms_late_s=59)
    assert ann.phase == "reveal"


def test_an_alarm_59_seconds_late_burns_one_turn_not_three():
    parlour = Parlour()
    ann, *_ = parlour.chain(4, turn_s=15)
    parlour.wait(18 + 59, alarms_late_s=59)
    assert len(ann.game.eliminations) == 1
    assert ann.game.turn.deadline_ms == parlour.clock() + 15_000


def test_an_early_alarm_re_arms_for_a_whole_minute_and_a_repeated_one_arms_nothing_new():
    parlour = Parlour()
    ann, _ = parlour.game(2)
    (early,) = parlour.ports.alarms.take_due(parlour.clock() + 100_000)
    parlour.clock.ms += 60_000
    for _ in range(2):
        parlour.on_alarm(msgspec.to_builtins(early), None)
    (again,) = parlour.ports.alarms.pending.values()
    assert (ann.phase, again.at_ms % 60_000) == ("writing", 0)
    assert 0 <= again.at_ms - ann.state.wake_ms < 60_000


def test_an_alarm_that_is_long_overdue_is_taken_for_lost():
    parlour = Parlour()
    ann, bob = parlour.reveal("", "")
    parlour.ports.alarms.pending.clear()
    parlour.wait(600)
    for phone in (ann, bob):
        phone.move("press_next")
    parlour.wait(95)
    assert (ann.game.round_number, ann.phase) == (2, "reveal")


def test_an_outage_is_answered_and_the_same_frame_then_works(monkeypatch):
    parlour = Parlour()
    ann, bob = parlour.lobby(2)
    start = ann.prepare("start_game")

    def throttled(*_):
        raise OutageError("throttled")

    with monkeypatch.context() as patch, refused("UNAVAILABLE"):
        patch.setattr(parlour.ports.items, "put", throttled)
        ann.deliver(start)
    ann.deliver(start)
    assert bob.state.running


def test_an_alarm_that_meets_an_outage_fails_so_that_lambda_tries_again(monkeypatch):
    parlour = Parlour()
    parlour.game(2)

    def throttled(*_):
        raise OutageError("throttled")

    monkeypatch.setattr(parlour.ports.items, "put", throttled)
    with pytest.raises(OutageError):
        parlour.wait(100)


def test_a_room_from_a_newer_release_is_refused_and_never_overwritten():
    parlour = Parlour()
    ann, _ = parlour.lobby(2)
    stored, key = parlour.ports.items.stored, f"room#{ann.code}"
    newer = stored[key] = msgspec.structs.replace(stored[key], format=FORMAT + 1, version=99)
    for act in (lambda: ann.do("start_game"), ann.create):
        with refused("ROOM_FROM_NEWER_RELEASE"):
            act()
    with pytest.raises(NewerFormatError):
        ann.disconnect()
    assert stored[key] is newer


def test_an_alarm_that_could_not_be_armed_is_armed_by_the_next_event(monkeypatch):
    parlour = Parlour()
    ann, bob = parlour.lobby(2)

    def throttled(_):
        raise OutageError("throttled")

    with monkeypatch.context() as patch:
        patch.setattr(parlour.ports.alarms, "arm", throttled)
        ann.do("start_game")
    bob.do("nudge")
    parlour.wait(95)
    assert ann.phase == "reveal"
