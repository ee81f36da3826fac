from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.votes import motion as votes
from parlour.votes.motion import Ballot, CastBallot, MotionKind, Outcome, Question


def decided(yes, no, abstain=0, silent=1):
    people = frozenset(range(1 + yes + no + abstain + silent))
    question = Question(MotionKind.PROTEST, "blorp", "Blorp")
    motions = (votes.raise_motion(1, question, 0, people=people, present=people, now_ms=0),)
    ballots = [Ballot.YES] * yes + [Ballot.NO] * no + [Ballot.ABSTAIN] * abstain
    for voter, ballot in enumerate(ballots, start=1):
        motions = votes.cast(motions, voter, CastBallot(1, ballot), at_ms=0)
    assert votes.close_if_decided(motions[0], people, votes.VOTE_MS - 1).is_open == (silent > 0)
    return votes.close_if_decided(motions[0], people, votes.due_ms(motions)).outcome


@pytest.mark.parametrize(("yes", "no"), [(1, 0), (2, 0), (3, 1)])
def test_a_protest_stands_when_yes_is_more_than_twice_no(yes, no):
    assert decided(yes, no) is Outcome.STOOD


@pytest.mark.parametrize(("yes", "no"), [(2, 1), (4, 2)])
def test_two_to_one_is_not_more_than_two_thirds(yes, no):
    assert decided(yes, no) is Outcome.FAILED


@pytest.mark.parametrize("each", [0, 1, 5])
def test_level_votes_change_nothing(each):
    assert decided(each, each) is Outcome.FAILED


def test_not_voting_harms_nobody():
    assert decided(1, 0, abstain=5, silent=5) is Outcome.STOOD


@settings(derandomize=True, max_examples=400)
@given(*[st.integers(0, 11)] * 3, st.integers(1, 11))
def test_the_threshold_is_over_two_thirds_of_those_who_voted(yes, no, abstain, silent):
    over_two_thirds = yes + no > 0 and Fraction(yes, yes + no) > Fraction(2, 3)
    assert (decided(yes, no, abstain, silent) is Outcome.STOOD) == over_two_thirds


def test_every_tally_of_a_full_table_closes_early_on_the_same_threshold():
    for yes in range(12):
        assert (decided(yes, 11 - yes, silent=0) is Outcome.STOOD) == (yes >= 8)
