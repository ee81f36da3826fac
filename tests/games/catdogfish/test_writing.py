import pytest

from tests.playing import Parlour, next_round, refused


def seconds_left(phone):
    return (phone.game.writing.deadline_ms - phone.parlour.clock()) / 1000


def test_time_letters_and_rulings_are_decided_on_the_server():
    parlour = Parlour()
    ann, bob = parlour.game(2, letters="ABCDEFG")
    before = parlour.room(ann.code)
    for _ in range(100):
        parlour.wait(0.25)
        bob.do("nudge")
    assert parlour.room(ann.code) == before
    with refused("NOT_OWNER"):
        bob.move("void_round")
    parlour.clock.ms += 90_500
    with refused("TOO_LATE"):
        bob.write(bob.game.letter + "at")
    assert ann.verdicts() == ["EMPTY", "EMPTY"]


def test_no_answer_reaches_another_player_until_the_round_is_over():
    parlour = Parlour()
    ann, bob, cat = parlour.game(3, countdown_s=0)
    heard = len(bob.frames)
    ann.write("Bandicoot")
    assert len(bob.frames) == heard
    ann.done("Bandicoot")
    bob.reconnect()
    cat.done("")
    assert not any(phone.heard("Bandicoot") for phone in (bob, cat))
    bob.done("")
    assert bob.heard("Bandicoot")


def test_no_verdict_reaches_its_author_before_the_reveal():
    views = []
    for answer in ("Bison", "Bzzzq"):
        ann, _ = Parlour().game(2)
        ann.done(answer)
        ann.game.writing.sheet.ClearField("answers")
        views.append(ann.state)
    assert views[0] == views[1]


def test_a_reload_brings_back_ones_own_sheet():
    ann, _ = Parlour().game(2)
    ann.write("Bear")
    ann.reconnect()
    assert (list(ann.game.writing.sheet.answers), ann.game.writing.sheet.counter) == (["Bear"], 1)


def test_saves_that_cross_leave_the_later_one():
    parlour = Parlour()
    ann, _ = parlour.game(2)
    first, second = ann.prepare_sheet("Be"), ann.prepare_sheet("Bear")
    ann.deliver(second)
    ann.deliver(first)
    parlour.wait(91)
    assert ann.answers()[0].text == "Bear"


@pytest.mark.parametrize(
    ("answers", "refusal"), [(["a", "b"], "WRONG_SHEET_SIZE"), (["é" * 31], "ANSWER_TOO_LONG")]
)
def test_a_bad_sheet_is_refused_and_the_last_good_one_stays(answers, refusal):
    parlour = Parlour()
    ann, _ = parlour.game(2)
    ann.write("Bear")
    with refused(refusal):
        ann.write(*answers)
    parlour.wait(91)
    assert ann.points()[0] == 10


def test_nobody_writes_while_the_wheel_spins():
    ann, _ = Parlour().lobby(2)
    ann.do("start_game")
    with refused("TOO_EARLY"):
        ann.done(*[ann.game.letter * 2] * 6)


def test_the_first_complete_sheet_leaves_the_others_a_few_last_seconds():
    parlour = Parlour()
    ann, bob = parlour.game(2)
    ann.done("Bear")
    assert (seconds_left(bob), bob.game.writing.finisher_id) == (10, ann.id)
    parlour.wait(10.2)
    bob.write("Bat")  # What the page sends at zero, Enter or no Enter.
    parlour.wait(1)
    assert ann.points() == [10, 10]


def test_done_locks_the_sheet():
    ann, _ = Parlour().game(2)
    ann.done("Bear")
    with refused("SHEET_LOCKED"):
        ann.write("Bat")


def test_the_countdown_never_lengthens_a_round_and_a_second_finisher_does_not_restart_it():
    parlour = Parlour()
    ann, bob, cat = parlour.game(3)
    parlour.wait(85)
    ann.done("Bear")
    assert seconds_left(cat) == 5
    ann, bob, cat = parlour.game(3)
    ann.done("Bear")
    parlour.wait(6)
    bob.done("Bat")
    assert (seconds_left(cat), cat.game.writing.finisher_id) == (4, ann.id)


@pytest.mark.parametrize("second", ["", "B", "B.", "Cake", "The B"])
def test_done_with_an_incomplete_sheet_starts_nothing(second):
    ann, bob = Parlour().game(2, categories=["animal", "food"])
    ann.done("Bear", second)
    assert seconds_left(bob) == 90


def test_a_sheet_is_complete_on_the_letter_that_the_judge_reads():
    ann, bob = Parlour().game(2, categories=["river", "animal"], letters="N")
    ann.done("River Nile", "a newt")
    assert seconds_left(bob) == 10


def test_the_countdown_can_be_off():
    ann, bob = Parlour().game(2, countdown_s=0)
    ann.done("Bear")
    assert seconds_left(bob) == 90


def test_someone_who_finished_the_last_round_with_nonsense_starts_no_countdown():
    ann, bob, cat = Parlour().reveal("Bzzzq", "Bear", "")
    next_round([ann, bob, cat])
    ann.done("Bear")
    assert seconds_left(cat) == 90
    bob.done("Bear")
    assert seconds_left(cat) == 10


def test_round_ones_alarm_does_not_shorten_round_two():
    parlour = Parlour()
    ann, bob = parlour.game(2)
    parlour.wait(50)
    ann.done("")
    bob.done("")
    next_round([ann, bob])
    parlour.wait(89)
    assert (ann.game.round_number, ann.phase) == (2, "writing")
    parlour.wait(2)
    assert ann.phase == "reveal"


def test_a_sleeping_phone_is_scored_on_its_last_save_and_the_reveal_comes_on_time():
    parlour = Parlour()
    ann, bob = parlour.game(2)
    bob.write("Bat")
    parlour.wait(90.5, alarms_late_s=59)
    ann.do("nudge")
    assert ann.points() == [0, 10]


def test_a_sheet_received_in_time_counts_although_its_handler_lands_after_the_reveal():
    parlour = Parlour()
    ann, bob = parlour.game(2)
    ann.write("Bear")
    parlour.wait(89.8)
    slow = bob.prepare_sheet("Bear")
    parlour.wait(3)
    assert ann.points() == [10, 0]
    bob.deliver(slow)
    assert ann.points() == [5, 5]


def test_nobody_can_write_after_seeing_an_early_reveal():
    parlour = Parlour()
    ann, bob = parlour.game(2, countdown_s=0)
    ann.done("Bear")
    ann.do("call_seat", seat_id=bob.id)
    parlour.wait(21)
    with refused("TOO_LATE"):
        bob.write("Bear")
    assert ann.points() == [10, 0]


def test_a_slow_sheet_cannot_land_in_the_next_round():
    ann, bob = Parlour().game(2)
    slow = bob.prepare_sheet("Bat")
    ann.move("void_round")
    with refused("TOO_LATE"):
        bob.deliver(slow)


def test_a_sheet_sent_at_the_buzzer_counts_although_its_phone_has_reconnected_since():
    parlour = Parlour()
    ann, bob = parlour.game(2)
    parlour.wait(89.8)
    slow = bob.prepare_sheet("Bat")
    parlour.wait(2)
    bob.reconnect()
    parlour.on_socket(slow, None)
    assert ann.points() == [0, 10]


def test_no_later_letter_is_drawn_before_its_round():
    later = set()
    for seed in range(20):
        parlour = Parlour()
        phones = parlour.reveal("", "", letters="ABCDEFG")
        parlour.ports.rng.seed(seed)
        next_round(phones)
        later.add(phones[0].game.letter)
    assert len(later) > 1
