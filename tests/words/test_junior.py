"""A child's spelling is read by its sound. The misspellings here are model-written."""

import random
from string import ascii_lowercase

import pytest

from parlour.words.community import NoCommunityWords
from parlour.words.judge import Judge, Verdict
from parlour.words.junior import sounded_out
from parlour.words.languages import LANGUAGES
from parlour.words.lists import official_list

CATEGORIES = ("animal", "food", "job", "colour", "country", "body-part", "city", "boy-name")


def read(category, text, code="en"):
    word = sounded_out(official_list(LANGUAGES[code], category), text)
    return word and word.spelling.lower()


def judged(category, text, **settings):
    judge = Judge(LANGUAGES["en"], **settings)
    return judge.judge_all([(category, text)], NoCommunityWords())[0][0]


@pytest.mark.parametrize(
    ("code", "category", "text", "meant"),
    [
        ("en", "animal", "skwirel", "squirrel"),
        ("en", "food", "sosij", "sausage"),
        ("en", "animal", "Elifnts", "elephant"),
        ("en", "animal", "polr bair", "polar bear"),
        ("en", "job", "mekanik", "mechanic"),
        ("de", "animal", "Schmetalink", "schmetterling"),
        ("de", "animal", "Schpine", "spinne"),
        ("fr", "animal", "élefan", "éléphant"),
        ("fr", "vehicle", "bato", "bateau"),
        ("es", "animal", "cabayo", "caballo"),
        ("es", "vegetable", "zanaoria", "zanahoria"),
        ("pt", "animal", "caxoru", "cachorro"),
        ("pt", "fruit", "melansia", "melancia"),
        ("vi", "animal", "cá xấu", "cá sấu"),
        ("vi", "animal", "ca xau", "cá sấu"),
    ],
)
def test_a_non_word_is_the_word_that_it_sounds_like(code, category, text, meant):
    assert read(category, text, code) == meant


@pytest.mark.parametrize(
    ("code", "text", "meant"),
    [("en", "jiraf", "giraffe"), ("es", "girrafa", "jirafa"), ("vi", "dà điểu", "đà điểu")],
)
def test_the_first_letter_must_be_the_words_own(code, text, meant):
    assert read("animal", text, code) != meant


def test_only_a_junior_is_read_by_sound():
    assert judged("food", "sosij", letter="S").verdict is Verdict.UNKNOWN
    junior = judged("food", "sosij", letter="S", junior=True)
    assert (junior.verdict, junior.identity) == (Verdict.OFFICIAL, "sausage")


@pytest.mark.parametrize("text", ["house", "bare", "money"])
def test_a_known_word_is_never_read_as_another(text):
    assert read("animal", text) is None


def test_a_rare_word_is_read_as_an_everyday_one_only_if_it_sounds_the_same():
    assert read("animal", "hoarse") == "horse"
    assert read("animal", "hoary") is None


def test_three_letters_are_enough_but_two_are_not():
    assert read("animal", "duk") == "duck"
    assert read("animal", "dg") is None


def test_one_slip_in_a_long_and_less_known_word_is_still_that_word():
    assert judged("animal", "cockertl", junior=True).identity == "cockerel"


@pytest.mark.parametrize(
    "text", ["sdfgh", "bbbbb", "eee", "quick dog", "quik cat", "sily snake", "d0g", "", "?!", "Кот"]
)
def test_mash_and_bluffs_are_not_read(text):
    assert read("animal", text) is None


@pytest.mark.parametrize("code", [code for code in LANGUAGES if LANGUAGES[code].has_lists])
def test_few_random_strings_are_read_as_anything(code):
    chance = random.Random(1)
    texts = [
        chance.choice("bms") + "".join(chance.choices(ascii_lowercase, k=chance.randint(3, 8)))
        for _ in range(400)
    ]
    hits = [text for at, text in enumerate(texts) if read(CATEGORIES[at % 8], text, code)]
    assert len(hits) <= 0.04 * len(texts), hits
