"""Saves, Done, Next and ballots are notes, which cannot conflict with one another."""

from dataclasses import replace

import pytest

from parlour.service.memory import InstanceMemory
from parlour.service.ports import Conflict
from parlour_functions import websocket
from parlour_local.chain_words import next_word
from tests.playing import Parlour, named, refused


def on_another_instance(parlour, event):
    websocket.make_handler(replace(parlour.ports, memory=InstanceMemory()), None)(event, None)


def all_at_once(parlour, events):
    """Every handler reads the room before any of them writes. Returns how many writes failed."""
    items, refusals = parlour.ports.items, []
    put, add_note, waiting = items.put, items.add_note, list(events)

    def after_the_others(write):
        def held_back(*arguments):
            if waiting:
                on_another_instance(parlour, waiting.pop())
            refusals.append(isinstance(outcome := write(*arguments), Conflict))
            return outcome

        return held_back

    items.put, items.add_note = after_the_others(put), after_the_others(add_note)
    on_another_instance(parlour, waiting.pop())
    del items.put, items.add_note
    return sum(refusals)


def test_forty_save_press_done_vote_and_press_next_at_once_without_a_conflict():
    parlour = Parlour(revision=1)
    phones = ann, *others = parlour.game(40, countdown_s=0, rounds=2)
    assert all_at_once(parlour, [phone.prepare_sheet("Be") for phone in phones]) == 0
    sheets = [
        ann.prepare_sheet("Blorp", done=True),
        *(p.prepare_sheet("Bear", done=True) for p in others),
    ]
    assert all_at_once(parlour, sheets) == 0
    assert {tuple(phone.points()) for phone in phones} == {(0, *[5] * 39)}
    ann.move("protest_answer", category=0)
    assert all_at_once(parlour, [phone.prepare_ballot("yes") for phone in others]) == 0
    assert (ann.motions[0].yes, ann.points()[0], parlour.ports.entries.writes) == (39, 10, 1)
    nexts = [p.prepare("cat_dog_fish", press_next={"round_id": 1}) for p in phones]
    assert all_at_once(parlour, nexts) == 0
    assert {phone.game.round_number for phone in phones} == {2}


def test_of_forty_full_sheets_at_once_one_starts_the_countdown_and_the_rest_try_once_more():
    parlour = Parlour(revision=1)
    *phones, slow = parlour.game(40)
    assert all_at_once(parlour, [p.prepare_sheet("Bear", done=True) for p in phones]) == 38
    slow.do("nudge")
    assert (len(slow.game.writing.done_ids), slow.game.writing.finisher_id > 0) == (39, True)


def test_a_save_that_lands_while_the_round_is_being_closed_is_in_the_reveal():
    parlour = Parlour()
    ann, bob = parlour.game()
    parlour.clock.ms += 90_000
    save = bob.prepare_sheet("Bat")

    def save_by_a_slower_clock():
        parlour.clock.ms -= 400
        bob.deliver(save)
        parlour.clock.ms += 400

    parlour.clock.ms += 500
    with parlour.racing(save_by_a_slower_clock):
        ann.do("nudge")
    assert ann.points() == [0, 10]


def test_two_saves_of_one_seat_that_cross_leave_the_later():
    parlour = Parlour()
    ann, _ = parlour.game()
    earlier, later = ann.prepare_sheet("Ba"), ann.prepare_sheet("Bat")
    with parlour.racing(lambda: ann.deliver(later)):
        ann.deliver(earlier)
    assert parlour.room(ann.code).game.round.sheets[ann.id].answers == ("Bat",)


def test_an_instance_whose_copy_is_out_of_date_neither_refuses_nor_answers_by_it():
    parlour = Parlour()
    ann, bob = parlour.lobby(ready=False)
    on_another_instance(parlour, bob.prepare("set_ready", ready=True))
    ann.do("start_game")
    on_another_instance(parlour, ann.prepare("end_game"))
    with refused("NO_GAME"):
        ann.do("end_game")


def test_a_warm_instance_reads_nothing_for_a_move_until_another_writes_the_room(monkeypatch):
    parlour = Parlour()
    ann, bob = parlour.game()
    get, reads = parlour.ports.items.get, []
    monkeypatch.setattr(parlour.ports.items, "get", lambda key: reads.append(key) or get(key))
    ann.write("B")
    assert reads == []
    on_another_instance(parlour, bob.prepare_sheet("Bat"))
    for answer in ("Be", "Bea", "Bear", "Bears"):
        ann.write(answer)
    assert len(reads) == 2  # The other instance's, and one that finds this one alone again.


@pytest.mark.parametrize("before_ms", [400, -400])
def test_a_word_received_in_time_counts_though_its_handler_is_two_seconds_late(before_ms):
    parlour = Parlour()
    phones = parlour.chain(2)
    mover, other = sorted(phones, key=lambda phone: phone.id != phone.game.turn.seat_id)
    word = next_word("vi", [mover.game.links[0].word], long_game=False)
    parlour.clock.ms = mover.game.turn.deadline_ms - before_ms
    played = mover.prepare("chain", play_word={"turn": 1, "word": word})
    parlour.wait(2)
    other.do("nudge")
    mover.deliver(played)
    assert (other.game.links[-1].word, other.state.running) == (word, True)


def test_a_ballot_counts_by_when_it_was_received_and_not_by_when_it_was_handled():
    parlour = Parlour()
    ann, bob, cat = parlour.reveal("Blorp", "", "")
    ann.move("protest_answer", category=0)
    parlour.wait(30.4)
    in_time = bob.prepare_ballot("yes")
    parlour.wait(2)
    with refused("VOTE_CLOSED"):
        cat.vote("no")
    bob.deliver(in_time)
    parlour.wait(1)
    assert (named(ann.motions[0], "outcome"), ann.motions[0].yes) == ("STOOD", 1)
