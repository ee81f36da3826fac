from tests.playing import Parlour, named, refused

KITCHEN = {"categories": ["In the kitchen"], "letters": "D"}


def split(raiser, author, *voters, ballot="yes"):
    raiser.move("split_answer", category=0, seat_id=author.id)
    for voter in voters:
        voter.vote(ballot)


def test_a_split_parts_one_spelling_from_the_answers_that_the_judge_joined_it_with():
    ann, bob, cat, dan, eve = Parlour().reveal("dưa", "Dưa!", "dừa", "dứa", "Dish", **KITCHEN)
    assert ann.points() == [5, 5, 5, 5, 10]
    split(cat, cat, eve)
    assert ann.motions[0].word == "dừa ≠ dưa"
    assert ann.points() == [5, 5, 10, 5, 10]
    split(dan, bob, cat, eve)
    assert ann.points() == [5, 5, 10, 10, 10]


def test_the_authors_do_not_vote_on_a_split_unless_nobody_else_can():
    ann, bob, cat = Parlour().reveal("dưa", "dừa", "Dish", **KITCHEN)
    split(ann, ann)
    assert [phone.motions[0].can_vote for phone in (ann, bob, cat)] == [False, False, True]
    ann, bob = Parlour().reveal("dưa", "dừa", **KITCHEN)
    split(ann, ann, bob)
    assert (ann.motions[0].conceding, ann.points()) == (True, [10, 10])


def test_answers_that_differ_only_in_case_punctuation_or_an_article_cannot_be_split():
    ann, *_ = Parlour().reveal("The dish", "DISH!", "Drain", "Cup", **KITCHEN)
    assert not any(answer.can_split for answer in ann.answers())
    for seat_id, why in enumerate(["NOTHING_TO_SPLIT"] * 3 + ["NOT_ACCEPTED"], start=1):
        with refused(why):
            ann.move("split_answer", category=0, seat_id=seat_id)


def test_a_pair_gets_one_vote_whichever_way_it_is_asked():
    ann, bob, cat = Parlour().reveal("dưa", "dừa", "Dish", **KITCHEN)
    assert [answer.can_split for answer in cat.answers()] == [True, True, False]
    split(ann, ann, cat, ballot="no")
    assert (named(ann.motions[0], "outcome"), ann.points()) == ("FAILED", [5, 5, 10])
    with refused("ALREADY_MOVED"):
        split(bob, bob)
    ann, bob, cat = Parlour().reveal("dưa", "dừa", "Dish", **KITCHEN)
    split(ann, ann, cat)
    with refused("ALREADY_MOVED"):
        cat.move("merge_answers", category=0, seat_id=ann.id, other_seat_id=bob.id)


def test_a_parted_answer_can_be_challenged_alone_and_nothing_is_stored():
    parlour = Parlour()
    ann, bob, cat, dan = parlour.reveal("Beaver", "Beavre", "Bat", "Bee")
    split(ann, bob, cat)
    with refused("VOTE_OPEN"):
        cat.move("challenge_answer", category=0, seat_id=bob.id)
    dan.vote("yes")
    cat.move("challenge_answer", category=0, seat_id=bob.id)
    ann.vote("yes")
    dan.vote("yes")
    assert (ann.points(), parlour.ports.entries.stored) == ([10, 0, 10, 10], {})
