from statistics import mean

import pytest

from tests.playing import Parlour, cat_dog_fish_settings, named, next_round, refused


def test_the_reveal_has_no_timer_and_ends_when_everyone_has_pressed_next():
    parlour = Parlour()
    ann, bob = parlour.reveal("Bear", "Bee")
    ann.move("press_next")
    parlour.wait(3600)
    assert (ann.phase, ann.state.wake_ms) == ("reveal", 0)
    bob.move("press_next")
    assert (ann.phase, ann.game.round_number) == ("writing", 2)


def test_the_next_round_starts_five_seconds_after_the_owner_moves_on():
    parlour = Parlour()
    ann, bob = parlour.reveal("Bear", "Bee")
    with refused("NOT_OWNER"):
        bob.move("move_on")
    ann.move("move_on")
    parlour.clock.ms += 4_900
    bob.do("nudge")
    assert bob.phase == "reveal"
    parlour.clock.ms += 600
    bob.do("nudge")
    assert bob.phase == "writing"


def test_a_motion_stops_the_move_on_and_no_round_starts_while_a_vote_is_open():
    parlour = Parlour()
    ann, bob = parlour.reveal("Bear", "Blorp")
    ann.move("move_on")
    bob.move("protest_answer", category=0)
    parlour.wait(10)
    for command in ("move_on", "press_next"):
        with refused("VOTE_OPEN"):
            ann.move(command)
    with refused("VOTE_OPEN"):
        ann.do("end_game")
    ann.vote("yes")
    parlour.wait(100)
    assert bob.phase == "reveal"


def test_a_voided_round_is_played_again_with_another_letter():
    ann, bob = Parlour().game(2, letters="AB", rounds=2, repeat_letters=False)
    letter = ann.game.letter
    bob.write("Anything")
    ann.move("void_round")
    assert (bob.game.round_number, list(bob.game.writing.sheet.answers)) == (1, [""])
    assert bob.game.letter != letter


def test_a_revealed_round_cannot_be_voided():
    ann, _ = Parlour().reveal("", "Bear")
    with refused("TOO_LATE"):
        ann.move("void_round")


def test_a_game_ended_early_keeps_its_revealed_rounds_and_has_no_winner():
    ann, bob = Parlour().reveal("Bear", "")
    next_round([ann, bob])
    bob.write("Bat")
    ann.do("end_game")
    assert (bob.game.final.stopped, bob.totals()) == (True, {"Ann": 10, "Bob": 0})
    assert [seat.wins for seat in bob.state.seats] == [0, 0]


def test_leaving_during_the_reveal_moves_nobodys_score():
    ann, bob, _ = Parlour().reveal("Bear", "Bear", "")
    bob.do("leave")
    assert ann.points() == [5, 5, 0]


def test_a_game_ends_when_one_player_is_left():
    ann, bob = Parlour().game(2)
    bob.do("leave")
    assert (ann.state.running, ann.phase) == (False, "final")


def against(level, seed, **settings):
    parlour = Parlour(seed=seed)
    (ann,) = parlour.lobby(
        1, opponent=f"BOT_LEVEL_{level}", settings=cat_dog_fish_settings(**settings)
    )
    return parlour, ann


def bots_answers(level, seed, **settings):
    parlour, ann = against(level, seed, **settings)
    parlour.wait(100)
    return [category.answers[1] for category in ann.game.reveal.categories]


def test_bots_go_through_the_judge_leave_blanks_and_do_better_at_each_level():
    points = {}
    for level in ("EASY", "MEDIUM", "HARD"):
        answers = [answer for seed in range(20) for answer in bots_answers(level, seed)]
        assert all(answer.points == 10 for answer in answers if answer.text)
        assert any(not answer.text for answer in answers)
        points[level] = mean(answer.points for answer in answers)
    assert points["EASY"] < points["MEDIUM"] < points["HARD"]


def test_a_bot_fills_its_sheet_over_time():
    assert sum(bool(answer.text) for answer in bots_answers("HARD", 1, round_s=12)) <= 3


def test_nobody_waits_for_a_bot():
    parlour, ann = against("EASY", 1)
    parlour.wait(5)
    ann.done(*[""] * 6)
    assert ann.phase == "reveal"


def test_a_bot_can_finish_first():
    parlour, ann = against("HARD", 1, categories=["animal"])
    parlour.wait(18)
    assert ann.game.writing.finisher_id == ann.state.seats[1].id


def test_a_kicked_bot_finishes_nothing():
    parlour = Parlour()
    ann, _ = parlour.lobby(2, settings=cat_dog_fish_settings(categories=["animal"]))
    ann.do("add_bot", level="BOT_LEVEL_HARD")
    ann.do("start_game")
    ann.do("kick", seat_id=3)
    parlour.wait(60)
    assert (ann.phase, ann.game.writing.finisher_id) == ("writing", 0)


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("command", ["leave", "end_game"])
def test_a_game_whose_rounds_were_all_played_keeps_its_result(players, command):
    ann, *others = Parlour().reveal("Bear", *["Blorp"] * (players - 1), rounds=1)
    ann.do(command)
    bob = others[0]
    for phone in others if bob.state.running else ():
        phone.move("press_next")
    assert not bob.game.final.stopped
    assert [standing.name for standing in bob.game.standings if standing.place == 1] == ["Ann"]
    assert bob.seat(bob).wins == 0


def test_everyone_is_told_who_voided_the_last_round():
    ann, bob = Parlour().game()
    assert bob.game.writing.voided_by == 0
    ann.move("void_round")
    assert bob.game.writing.voided_by == ann.id


def test_a_player_is_told_when_their_done_will_start_no_countdown():
    phones = Parlour().reveal("Blorp", "Bear")
    next_round(phones)
    assert [phone.game.writing.no_countdown for phone in phones] == [True, False]


def test_a_player_is_told_why_they_can_raise_no_more_motions():
    ann, bob = Parlour().reveal(["Bzzq"] * 3, [""] * 3, categories=["animal", "food", "job"])
    for category in range(3):
        ann.move("protest_answer", category=category)
        bob.vote("no")
    reasons = [named(phone.game.reveal, "cannot_raise") for phone in (ann, bob)]
    assert reasons == ["OUT_OF_MOTIONS", "UNSPECIFIED"]
