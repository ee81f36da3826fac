"""Each language's own rules, as its players would state them."""

import pytest

from parlour.words.community import NoCommunityWords
from parlour.words.judge import Judge, Verdict
from parlour.words.languages import LANGUAGES, community_lists
from parlour.words.offensive import is_offensive

VERDICTS = """
    en | Subject | Thể dục | T | unlisted-category
    en | Everyday | Ăn cơm | A | unlisted-category
    en | Tea | Thé vert | T | unlisted-category
    de | Tier | der Igel | I | official
    de | Tier | der Igel | D | wrong-letter
    de | Stadt | Koeln | K | official
    de | Stadt | Mailand | M | official
    de | Land | Österreich | O | official
    de | Fluss | Cccc | C | unknown
    de | Fluss | Neckar | N | official
    de | Beruf | Bäckerin | B | official
    de | Sport | Schwimmen | S | official
    de | animal | Horse | H | unknown
    fr | Animal | cheval | C | official
    fr | Animal | l'éléphant | E | official
    fr | Animal | l’éléphant | L | wrong-letter
    fr | Métier | Le coiffeur | C | official
    fr | Ville | Le Havre | L | official
    fr | Ville | Le Havre | H | official
    fr | Fruit | cerise | C | official
    fr | food | chien | C | unknown
    es | Animal | Pájaro | P | official
    es | Color | Plateado | P | official
    es | Animal | arana | A | official
    es | Animal | ñandú | Ñ | official
    es | Animal | ñandú | N | official
    es | País | El Salvador | E | official
    es | Ciudad | Los Ángeles | L | official
    pt | Animal | O corvo | C | official
    pt | Animal | Cachorro | C | official
    pt | Cor | Roxo | R | official
    vi | Con vật | Cá sấu | C | official
    vi | Con vật | con voi | V | official
    vi | Con vật | con voi | C | wrong-letter
    vi | Món ăn | Cơm tấm | C | official
    vi | Món ăn | com tam | C | official
    vi | country | Ấn Độ | A | official
    vi | country | Ấn Độ | D | wrong-letter
    vi | city | Đà Nẵng | Đ | official
    vi | city | Đà Nẵng | D | wrong-letter
    vi | city | da nang | Đ | official
    vi | Tên một người bạn | An Nhiên | A | unlisted-category
    other | Animal | Hevonen | H | unlisted-category
    other | Stad | A Coruña | A | unlisted-category
    other | Djur | Örn | Ö | unlisted-category
    de | Film | Der Clou | C | unlisted-category
    de | Film | Der Clou | D | wrong-letter
    de | Land | Oesterreich | Ö | official
    de | Land | Oman | Ö | wrong-letter
    de | Essen | Kase | K | official
    fr | Animal | le lapin | L | official
    fr | Animal | le chat | L | wrong-letter
    es | Animal | nutria | Ñ | wrong-letter
    es | Animal | nandu | Ñ | official
    es | Río | Río Ebro | E | official
    es | Río | Río Ebro | R | wrong-letter
    vi | city | da nang | D | wrong-letter
    vi | fruit | qua me | M | official
    vi | Con vật | con zorb | C | unknown
    vi | Đồ trong bếp | dua | Đ | unlisted-category
    vi | Đồ trong bếp | đũa | D | wrong-letter
    vi | Đồ trong bếp | ấm | Â | unlisted-category
    other | Djur | Örn | O | unlisted-category
    other | Djur | Orm | Ö | wrong-letter
    other | 동물 | 고양이 | ㄱ | unlisted-category
    other | Животное | йети | И | wrong-letter
"""
PAIRS = """
    de | Essen | Käse | Kaese | same
    de | Tier | Maus | Mäuse | same
    de | Beruf | Lehrer | Lehrerin | same
    de | Vorname | Andrea | Andreas | different
    de | Etwas im Keller | Fußball | Fussball | same
    fr | Animal | cheval | chevaux | same
    fr | Animal | le chien | Chien | same
    fr | Animal | chien | chat | different
    es | Animal | león | leones | same
    es | Profesión | enfermero | enfermera | same
    es | Nombre | Mario | María | different
    pt | Animal | leão | leões | same
    vi | fruit | dừa | dứa | different
    vi | fruit | quả dừa | dừa | same
    vi | Đồ trong bếp | bò | bơ | different
    vi | girl-name | Thúy | Thủy | different
    vi | girl-name | Thuý | Thúy | same
    vi | Con vật | ca sau | cá sấu | same
    other | Kaupunki | Pari | Paris | different
    de | Etwas im Keller | Mäuse | Maus | same
    de | Etwas im Keller | Bär | Bar | different
    de | Beruf | Ärztin | Arzt | same
    de | Essen | Eis | Ei | different
    fr | Métier | coiffeuse | coiffeur | same
    fr | Légume | pommes de terre | pomme de terre | same
    fr | Dans le frigo | œufs durs | oeuf dur | same
    es | Animal | osos polares | oso polar | same
    es | Cosa | peña | pena | different
    pt | Profissão | professoras | professor | same
    other | Eläin | KISSA! | kissa | same
    other | Eläin | kissat | kissa | different
"""


def rows(table):
    return [tuple(line.strip().split(" | ")) for line in table.strip().splitlines()]


def judged(code, name, *texts, letter="", wheel=""):
    language = LANGUAGES[code].on_wheel(wheel or letter)
    answers = [(language.category_id(name) or name, text) for text in texts]
    return Judge(language, letter).judge_all(answers, NoCommunityWords())[0]


@pytest.mark.parametrize(("code", "category", "answer", "letter", "verdict"), rows(VERDICTS))
def test_an_answer_is_judged_in_the_rooms_language(code, category, answer, letter, verdict):
    (judgement,) = judged(code, category, answer, letter=letter)
    assert judgement.verdict is Verdict[verdict.upper().replace("-", "_")]


@pytest.mark.parametrize(("code", "category", "first", "second", "relation"), rows(PAIRS))
def test_each_language_says_which_answers_are_one(code, category, first, second, relation):
    (one,), (other,) = judged(code, category, first), judged(code, category, second)
    assert (one.identity == other.identity) == (relation == "same")


@pytest.mark.parametrize(
    ("code", "typed", "meant"),
    [
        ("de", "Elephant", "Elefant"),
        ("de", "Krokodiel", "Krokodil"),
        ("fr", "giraffe", "girafe"),
        ("es", "elefamte", "elefante"),
        ("pt", "tartaruja", "tartaruga"),
        ("vi", "cá sấuu", "cá sấu"),
    ],
)
def test_a_typo_is_forgiven_in_every_language(code, typed, meant):
    mistyped, right = judged(code, "animal", typed, meant)
    assert (mistyped.verdict, mistyped.identity) == (Verdict.OFFICIAL, right.identity)


@pytest.mark.parametrize(
    ("code", "word"),
    [("de", "Hand"), ("fr", "chant"), ("es", "cabello"), ("pt", "cabelo"), ("vi", "cá sấy")],
)
def test_a_real_word_is_never_corrected_into_an_animal(code, word):
    assert judged(code, "animal", word)[0].verdict is Verdict.UNKNOWN


@pytest.mark.parametrize(
    ("code", "word"), [("de", "Arschloch"), ("fr", "connard"), ("es", "mierda"), ("pt", "caralho")]
)
def test_each_language_has_its_own_offensive_words(code, word):
    assert is_offensive(word, LANGUAGES[code])
    assert not is_offensive(word, LANGUAGES["other"])


@pytest.mark.parametrize("category", ["Trái cây", "Đồ trong bếp"])
@pytest.mark.parametrize("accented", ["dừa", "dứa"])
def test_vietnamese_without_accents_is_the_other_players_answer_that_it_matches(category, accented):
    plain, other = judged("vi", category, "dua", accented, letter="D")
    assert (plain.identity, plain.reading) == (other.identity, accented)


def test_a_listed_vietnamese_word_that_has_no_accents_is_given_none():
    plain, other = judged("vi", "food", "me", "mè")
    assert plain.identity != other.identity


def test_in_another_language_only_an_accent_that_is_on_the_wheel_matters():
    def same(first, second):
        return (
            len({each.identity for each in judged("other", "Ord", first, second, wheel="OÖ")}) == 1
        )

    assert same("kafé", "kafe")
    assert not same("hör", "hor")
    assert judged("other", "Djur", "Örn", letter="O", wheel="OÖ")[0].verdict is Verdict.WRONG_LETTER


def test_community_lists_never_collide_and_keep_their_first_names():
    lists = community_lists()
    assert len(lists) == sum(len(each.categories) + each.has_lists for each in LANGUAGES.values())
    names = ("animal", "en", "vi", "vi/animal")
    assert [lists[name][0].code for name in names] == ["en", "en", "vi", "vi"]


@pytest.mark.parametrize(
    ("code", "name", "category_id"),
    [
        *[("de", "Städte", "city"), ("de", "Gemuse", "vegetable"), ("fr", "Animaux", "animal")],
        *[("es", "paises", "country"), ("pt", "Profissões", "job"), ("vi", "con vat", "animal")],
        *[("vi", "Quà", None), ("en", "Tier", None), ("other", "Djur", None)],
    ],
)
def test_a_host_names_a_category_in_the_rooms_language(code, name, category_id):
    assert LANGUAGES[code].category_id(name) == category_id
