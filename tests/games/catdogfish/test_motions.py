from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.playing import Parlour, RefusedError, named, refused


def carried(raiser, voters, move, **fields):
    raiser.move(move, category=0, **fields)
    for voter in voters:
        voter.vote("yes")


def outcome(phone):
    return named(phone.motions[-1], "outcome")


def test_a_player_can_protest_a_rejected_answer_and_all_the_others_vote():
    ann, bob, cat = Parlour().reveal("Blorp", "Blorp", "Bear")
    with refused("NOT_REJECTED"):
        cat.move("protest_answer", category=0)
    ann.move("protest_answer", category=0)
    assert [phone.motions[0].can_vote for phone in (ann, bob, cat)] == [False, True, True]
    with refused("NOT_A_VOTER"):
        ann.vote("yes")


def test_a_blank_cannot_be_protested():
    ann, _ = Parlour().reveal("", "Bear")
    with refused("NO_SUCH_ANSWER"):
        ann.move("protest_answer", category=0, meant="Bat")


def test_a_ruling_covers_everyone_who_wrote_the_word():
    ann, bob, cat = Parlour().reveal("Blorp", "blorps", "Bear")
    carried(ann, [bob, cat], "protest_answer")
    assert (ann.points(), ann.verdicts()[:2]) == ([5, 5, 10], ["COMMUNITY", "COMMUNITY"])


def test_a_reinstated_answer_takes_another_player_from_ten_to_five():
    ann, bob, cat = Parlour().reveal("Elifunt", "Elephant", "Eel", letters="E", forgive_typos=False)
    assert ann.points() == [0, 10, 10]
    carried(ann, [bob, cat], "protest_answer", meant="Elephant")
    assert (ann.points(), ann.answers()[0].reading) == ([5, 5, 10], "Elephant")
    assert [(c.seat_id, c.points) for c in cat.motions[0].changes] == [(ann.id, 5), (bob.id, -5)]


def test_what_was_meant_must_be_on_the_rounds_letter():
    ann, _ = Parlour().reveal("Blorp", "Bear")
    with refused("MEANT_WRONG_LETTER"):
        ann.move("protest_answer", category=0, meant="Cat")


def test_a_word_gets_one_protest_even_by_way_of_i_meant():
    ann, bob, cat = Parlour().reveal("Blorp", "Blorp", "Bzzzq")
    ann.move("protest_answer", category=0)
    assert not bob.answers()[1].can_protest
    with refused("ALREADY_MOVED"):
        bob.move("protest_answer", category=0)
    with refused("ALREADY_MOVED"):
        cat.move("protest_answer", category=0, meant="Blorp")


def test_a_word_that_was_voted_in_cannot_be_challenged_in_the_same_round():
    ann, bob = Parlour().reveal("Bzzzq", "Bear")
    carried(ann, [bob], "protest_answer", meant="Blorp")
    with refused("ALREADY_MOVED"):
        bob.move("challenge_answer", category=0, seat_id=ann.id)


def test_a_challenge_strikes_a_word_and_neither_raiser_nor_authors_vote():
    ann, bob, cat, dan = Parlour().reveal("Bear", "Bat", "Bat", "", penalty_points=1)
    ann.move("challenge_answer", category=0, seat_id=bob.id)
    assert [phone.motions[0].can_vote for phone in (ann, bob, cat, dan)] == [0, 0, 0, 1]
    dan.vote("yes")
    assert (ann.points(), ann.verdicts()[1:3]) == ([10, -1, -1, 0], ["STRUCK", "STRUCK"])


def test_if_nobody_else_can_vote_the_authors_are_asked_to_concede():
    ann, bob = Parlour().reveal("Bear", "Bat")
    ann.move("challenge_answer", category=0, seat_id=bob.id)
    assert (bob.motions[0].conceding, bob.motions[0].can_vote) == (True, True)
    bob.vote("no")
    assert (outcome(ann), ann.points()) == ("FAILED", [10, 10])


def test_a_merge_makes_two_answers_one_and_a_pair_gets_one_merge():
    ann, bob, cat = Parlour().reveal("Bison", "Buffalo", "Bat")
    ann.move("merge_answers", category=0, seat_id=ann.id, other_seat_id=bob.id)
    with refused("ALREADY_MOVED"):
        cat.move("merge_answers", category=0, seat_id=bob.id, other_seat_id=ann.id)
    cat.vote("yes")
    assert ann.points() == [5, 5, 10]
    with refused("ALREADY_SAME"):
        cat.move("merge_answers", category=0, seat_id=bob.id, other_seat_id=ann.id)


def test_three_failed_motions_are_a_players_last():
    ann, bob = Parlour().reveal(["Cat"] * 4, [""] * 4, categories=list("abcd"))
    for category in range(3):
        ann.move("protest_answer", category=category)
        bob.vote("no")
    assert not ann.answers(3)[0].can_protest
    with refused("OUT_OF_MOTIONS"):
        ann.move("protest_answer", category=3)


def test_several_votes_are_open_at_once_each_for_thirty_seconds():
    parlour = Parlour()
    ann, bob, cat = parlour.reveal("Blorp", "Bzzzq", "")
    ann.move("protest_answer", category=0)
    parlour.clock.ms += 10_000
    bob.move("protest_answer", category=0)
    cat.vote("yes", motion=0)
    assert (ann.motions[0].voted, ann.motions[0].yes) == (1, 0)
    parlour.clock.ms += 22_500
    cat.do("nudge")
    assert [named(motion, "outcome") for motion in ann.motions] == ["STOOD", "OPEN"]
    assert ann.motions[0].yes == 1


def test_a_voter_who_leaves_or_votes_twice_counts_at_most_once():
    ann, bob, cat, dan = Parlour().reveal("Blorp", "", "", "")
    ann.move("protest_answer", category=0)
    ballot = bob.prepare_ballot("yes")
    bob.deliver(ballot)
    bob.deliver(ballot)
    with refused("ALREADY_VOTED"):
        bob.vote("yes")
    bob.do("leave")
    cat.vote("abstain")
    dan.do("leave")
    assert (outcome(ann), ann.motions[0].yes, ann.motions[0].no) == ("STOOD", 1, 0)


def test_a_vote_never_waits_for_an_away_seat_and_is_not_wasted_on_an_empty_table():
    parlour = Parlour()
    ann, bob, cat = parlour.reveal("Blorp", "", "")
    bob.disconnect()
    cat.disconnect()
    parlour.wait(61)
    with refused("NOBODY_TO_VOTE"):
        ann.move("protest_answer", category=0)
    bob.reconnect()
    carried(ann, [bob], "protest_answer")
    assert outcome(ann) == "STOOD"


WORDS = ["Bear", "bears", "Bat", "Bee", "Blorp", "Bzzzq", ""]
seats = st.integers(0, 3)
motions = st.tuples(
    st.sampled_from(["protest", "challenge", "merge"]),
    seats,
    seats,
    seats,
    st.sampled_from(WORDS),
    st.sampled_from(["yes", "yes", "no"]),
)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(st.sampled_from(WORDS), min_size=4, max_size=4), st.lists(motions, max_size=10))
def test_after_any_motions_the_scores_equal_a_fresh_scoring(answers, raised):
    parlour = Parlour()
    phones = parlour.reveal(*answers, penalty_points=2)
    running = phones[0].points()
    for kind, by, first, second, meant, ballot in raised:
        with suppress(RefusedError):
            move, fields = {
                "protest": ("protest_answer", {"meant": meant}),
                "challenge": ("challenge_answer", {"seat_id": first + 1}),
                "merge": ("merge_answers", {"seat_id": first + 1, "other_seat_id": second + 1}),
            }[kind]
            phones[by].move(move, category=0, **fields)
            for phone in phones:
                if phone.motions[-1].can_vote:
                    phone.vote(ballot)
            for change in phones[0].motions[-1].changes:
                running[change.seat_id - 1] += change.points
    assert phones[0].points() == running == scored_by_hand(answers, phones[0].motions)


def scored_by_hand(answers, raised):
    """The rules again, as plainly as they can be put, for the few words above."""

    def key(word):
        return word.lower().removesuffix("s")

    words, valid, same = [key(answer) for answer in answers], {"bear", "bat", "bee"}, []
    struck = set()
    for motion in raised:
        word, other = key(motion.word), key(motion.other_word)
        if named(motion, "outcome") != "STOOD":
            continue
        if named(motion, "kind") == "PROTEST":
            words = [other or word if each == word else each for each in words]
            valid.add(other or word)
        elif named(motion, "kind") == "CHALLENGE":
            struck.add(word)
        else:
            joined = [group for group in same if group & {word, other}]
            same = [g for g in same if g not in joined] + [{word, other}.union(*joined)]
    counting = [word for word in words if word in valid - struck]

    def points(word):
        if word not in counting:
            return -2 if word else 0
        group = next((group for group in same if word in group), {word})
        return 10 if sum(other in group for other in counting) == 1 else 5

    return [points(word) for word in words]


def test_one_player_cannot_use_up_the_rounds_motions_by_opening_them_all_at_once():
    ann, bob = Parlour().reveal(["Cat"] * 4, ["Dog"] * 4, categories=list("abcd"))
    for category in range(3):
        ann.move("protest_answer", category=category)
    with refused("VOTE_OPEN"):
        ann.move("protest_answer", category=3)
    bob.vote("yes")
    ann.move("protest_answer", category=3)


def test_a_word_that_is_meant_in_an_open_vote_gets_no_second_one():
    ann, bob, _ = Parlour().reveal("Bzzzq", "Blorp", "")
    ann.move("protest_answer", category=0, meant="Blorp")
    with refused("ALREADY_MOVED"):
        bob.move("protest_answer", category=0)


def test_two_players_can_both_have_meant_the_same_listed_word():
    ann, bob, cat = Parlour().reveal("Bzzzq", "Blorp", "")
    for phone in (ann, bob):
        phone.move("protest_answer", category=0, meant="Bear")
    assert [motion.other_word for motion in cat.motions] == ["Bear", "Bear"]


def test_nobody_is_kicked_while_a_vote_is_open():
    parlour = Parlour()
    ann, _, cat = parlour.reveal("Blorp", "", "")
    cat.disconnect()
    parlour.wait(61)
    ann.move("protest_answer", category=0)
    with refused("VOTE_OPEN"):
        ann.do("kick", seat_id=cat.id)
