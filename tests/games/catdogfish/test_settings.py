import pytest

from tests.playing import Parlour, next_round, refused


def test_the_host_sets_categories_length_points_penalty_countdown_letters_and_repeats():
    parlour = Parlour()
    ann, bob = parlour.game(
        2,
        categories=["animal", "country", "food"],
        round_s=30,
        unique_points=7,
        shared_points=2,
        penalty_points=3,
        countdown_s=4,
        letters="c",
        repeat_letters=True,
    )
    assert (ann.game.letter, ann.game.writing.deadline_ms) == ("C", parlour.clock() + 30_000)
    ann.done("Cat", "Chile", "Cxqzzv")
    assert bob.game.writing.deadline_ms == parlour.clock() + 4_000
    bob.done("Cat", "Cuba", "")
    assert ann.totals() == {"Bob": 9, "Ann": 6}
    next_round([ann, bob])
    assert ann.game.letter == "C"


def test_without_repeats_no_letter_comes_up_twice():
    phones = Parlour().game(2, letters="ABCDE", rounds=5, repeat_letters=False)
    for _ in range(5):
        for phone in phones:
            phone.done("")
        next_round(phones)
    assert sorted(phones[0].game.final.letters) == list("ABCDE")


@pytest.mark.parametrize(
    ("changes", "refusal"),
    [
        ({"letters": "ABC"}, "TOO_FEW_LETTERS"),
        ({"letters": "Aa, a, Bb"}, "TOO_FEW_LETTERS"),
        ({"letters": ""}, "BAD_LETTERS"),
        ({"letters": "ABCDE7"}, "BAD_LETTERS"),
        ({"rounds": 0}, "BAD_ROUND_COUNT"),
        ({"rounds": 51, "repeat_letters": True}, "BAD_ROUND_COUNT"),
        ({"round_s": 9}, "BAD_ROUND_LENGTH"),
        ({"penalty_points": 101}, "BAD_POINTS"),
        ({"countdown_s": 61}, "BAD_COUNTDOWN"),
        ({"categories": []}, "NO_CATEGORIES"),
        ({"categories": [str(n) for n in range(13)]}, "TOO_MANY_CATEGORIES"),
        ({"categories": ["\u200b"]}, "CATEGORY_BLANK"),
        ({"categories": ["é" * 37]}, "CATEGORY_TOO_LONG"),
        ({"categories": ["animal", "Animals"]}, "CATEGORY_REPEATED"),
    ],
)
def test_settings_that_cannot_work_are_refused_with_the_reason(changes, refusal):
    (ann,) = Parlour().lobby(1)
    with refused(refusal):
        ann.configure(**changes)


def test_a_typed_category_has_no_list_unless_its_name_is_an_official_ones():
    ann, _ = Parlour().reveal(["Blorp", "Blorp"], ["", ""], categories=["Animals", "In a shed"])
    assert list(ann.game.categories) == ["animal", "In a shed"]
    assert (ann.verdicts(0)[0], ann.verdicts(1)[0]) == ("UNKNOWN", "UNLISTED_CATEGORY")


def test_round_length_and_categories_change_between_rounds_and_totals_stay():
    parlour = Parlour()
    ann, bob = parlour.reveal("Bear", "")
    with refused("SETTING_LOCKED"):
        ann.configure(unique_points=50)
    ann.configure(categories=["food", "country"], round_s=20)
    assert list(ann.game.categories) == ["animal"]
    next_round([ann, bob])
    assert list(ann.game.categories) == ["food", "country"]
    assert ann.game.writing.deadline_ms == parlour.clock() + 20_000
    assert ann.totals() == {"Ann": 10, "Bob": 0}


def test_the_lobby_warns_of_letters_with_next_to_no_answers():
    (ann,) = Parlour().lobby(1)
    ann.configure(categories=["country", "In a shed"], letters="ABCDSX")
    assert [(t.category, t.letters) for t in ann.state.cat_dog_fish_lobby.thin] == [
        ("country", "X")
    ]


def test_a_page_can_ask_which_lists_names_would_get_before_it_uses_them():
    (ann,) = Parlour().lobby(1)
    ann.do("look_up_categories", names=["Types of drinks", "In a shed", "bird"])
    assert ann.frames[-1].reply.category_ids == ["drink", "", "bird"]
    with refused("TOO_MANY_CATEGORIES"):
        ann.do("look_up_categories", names=["Birds"] * 51)
