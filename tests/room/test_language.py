import pytest

from parlour.games.catdogfish import settings
from parlour.words.community import WordId
from parlour.words.languages import LANGUAGES
from parlour.words.lists import official_list
from tests.playing import Parlour, next_round, refused


def chosen(phone):
    return phone.state.cat_dog_fish_lobby.settings


def test_a_room_whose_creator_names_no_language_is_english_and_its_chain_vietnamese():
    (ann,) = Parlour().lobby(1)
    assert (ann.state.language, chosen(ann).categories[-1]) == ("en", "chocolate")
    ann.do("choose_game", game_kind="GAME_KIND_CHAIN")
    assert ann.state.chain_lobby.settings.list_id == "vi"


def test_a_room_starts_with_the_sheet_that_its_players_grew_up_with():
    _, bob = Parlour().lobby(language="de")
    assert (bob.state.language, chosen(bob).categories[:3]) == ("de", ["city", "country", "river"])
    assert "Đ" in chosen(Parlour().lobby(language="vi")[0]).letters


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_every_languages_defaults_are_in_their_usual_form_and_draw_no_warning(language):
    defaults = settings.defaults(language)
    assert settings.check(defaults, language) == defaults
    assert settings.lobby_view(defaults, language).thin == ()
    for letter in defaults.letters if language.has_lists else ():
        for category in defaults.categories:
            assert official_list(language, category).starting_with(letter, 1), (category, letter)


def test_only_the_host_changes_the_language_and_only_between_games():
    ann, bob = Parlour().lobby()
    with refused("NOT_OWNER"):
        bob.do("choose_language", language="fr")
    with refused("UNKNOWN_LANGUAGE"):
        ann.do("choose_language", language="tlh")
    ann.do("choose_language", language="fr")
    assert (bob.state.language, bob.seat(bob).ready) == ("fr", False)
    with refused("GAME_RUNNING"):
        Parlour().game()[0].do("choose_language", language="fr")


def test_a_new_language_replaces_the_defaults_and_keeps_what_the_host_chose():
    ann, _ = Parlour().lobby()
    ann.configure(rounds=3)
    ann.do("choose_language", language="de")
    assert (chosen(ann).rounds, chosen(ann).letters) == (3, LANGUAGES["de"].wheel)
    assert tuple(chosen(ann).categories) == LANGUAGES["de"].classic
    ann.configure(categories=["Tier", "Métier", "job", "Im Keller"], letters="ABC")
    ann.do("choose_language", language="fr")
    assert (chosen(ann).categories, chosen(ann).letters) == (["animal", "job", "Im Keller"], "ABC")


def test_a_vietnamese_room_is_judged_in_vietnamese():
    sheets = ["Cá sấu", "cam"], ["con cua", "chanh"], ["ca sau", "quả cam"]
    ann, *_ = Parlour().reveal(*sheets, language="vi", categories=["Con vật", "fruit"], letters="C")
    assert (ann.points(0), ann.points(1)) == ([5, 10, 5], [5, 10, 5])


def test_three_vietnamese_words_that_differ_in_their_accents_score_ten_each():
    ann, *_ = Parlour().reveal(
        "dưa", "dừa", "dứa", language="vi", categories=["fruit"], letters="D"
    )
    assert ann.points() == [10, 10, 10]


def test_a_word_that_is_voted_in_counts_in_that_language_alone():
    parlour = Parlour()
    ann, bob = parlour.reveal("Bzorq", "Bär", language="de")
    ann.move("protest_answer", category=0)
    bob.vote("yes")
    assert list(parlour.ports.entries.stored) == [WordId("de/animal", "bzorq")]
    verdicts = [parlour.reveal("Bzorq", "", language=c)[0].verdicts()[0] for c in ("de", "fr", "")]
    assert verdicts == ["COMMUNITY", "UNKNOWN", "UNKNOWN"]


def test_another_language_has_no_lists():
    ann, _ = Parlour().reveal("Björn", "Bzorq", language="other")
    assert ann.verdicts() == ["UNLISTED_CATEGORY"] * 2
    assert not ann.state.cat_dog_fish_lobby.official_categories


def test_the_host_can_switch_a_list_off_from_the_next_round():
    parlour = Parlour()
    phones = ann, bob = parlour.game()
    ann.configure(lists_off=["animal", "river"])
    assert chosen(bob).lists_off == ["animal"]
    for verdicts in (["UNKNOWN", "OFFICIAL"], ["UNLISTED_CATEGORY"] * 2):
        ann.done("Bzorq")
        bob.done("Bear")
        assert ann.verdicts() == verdicts
        next_round(phones)


@pytest.mark.parametrize(
    ("typed", "wheel"), [("A, B, C", "ABC"), ("ö đ;n ñ d", "DĐNÑÖ"), ("n\u0303 Ð", "ĐÑ")]
)
def test_the_wheel_keeps_the_letters_that_the_host_types(typed, wheel):
    ann, _ = Parlour().lobby()
    ann.configure(letters=typed, repeat_letters=True)
    assert chosen(ann).letters == wheel


@pytest.mark.parametrize("code", ["en", "de", "fr", "es", "pt"])
@pytest.mark.parametrize("category", [None, "animal"])
def test_the_chain_by_last_letter_is_played_in_the_rooms_language(code, category):
    parlour = Parlour()
    (ann,) = parlour.lobby(1, language=code, game_kind="GAME_KIND_CHAIN")
    settings = ann.state.chain_lobby.settings
    assert settings.list_id == code
    settings.list_id = category or code
    ann.do("configure", settings={"chain": settings})
    ann.do("add_bot", level="BOT_LEVEL_EASY")
    ann.do("add_bot", level="BOT_LEVEL_EASY")
    ann.do("start_game")
    parlour.wait(60)
    language = LANGUAGES[ann.game.language]
    words = [language.bare(link.word) for link in ann.game.links]
    assert (language.code, ann.phase, len(words) > 2) == (code, "over", True)
    assert [word[-1] for word in words[:-1]] == [word[0] for word in words[1:]]


@pytest.mark.parametrize(
    ("language", "letter", "category", "typed"),
    [
        ("en", "É", "food", "eclair"),
        ("fr", "Œ", "food", "oeuf"),
        ("pt", "Á", "animal", "aguia"),
        ("other", "İ", "Hayvan", "inek"),
    ],
)
def test_a_letter_on_the_wheel_needs_no_special_key(language, letter, category, typed):
    settings = {"language": language, "letters": letter, "categories": [category]}
    assert Parlour().reveal(typed, "", **settings)[0].points() == [10, 0]


def test_a_late_sheet_supplies_its_accents_to_one_that_was_judged_already():
    parlour = Parlour()
    ann, bob = parlour.game(language="vi", letters="D", categories=["Thứ gì đó"], round_s=10)
    ann.write("dua")
    late = bob.prepare_sheet("dứa")
    parlour.wait(12)
    bob.deliver(late)
    assert ann.points() == [5, 5]
