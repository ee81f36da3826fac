import pytest

from parlour.words.categories import BASIC_CATEGORY_IDS, CATEGORIES
from parlour.words.datafile import FOLDER
from parlour.words.judge import Judge, Verdict
from parlour.words.languages import LANGUAGES
from parlour.words.languages.english import ENGLISH
from parlour.words.lists import official_list, thin_letters
from parlour.words.offensive import is_offensive

with_lists = pytest.mark.parametrize(
    "language", [each for each in LANGUAGES.values() if each.has_lists], ids=lambda each: each.code
)


@pytest.mark.parametrize(
    ("name", "category_id"),
    [
        *[("Animals", "animal"), ("Boy's name", "boy-name"), ("Girls’ names", "girl-name")],
        *[("color", "colour"), ("Chocolate or sweet", "chocolate"), ("Countries", "country")],
        *[("Sweets & chocolates", "chocolate"), ("A city", "city"), ("Body parts", "body-part")],
        *[("Clothes", "clothing"), ("Farm animals", None), ("en", None), ("", None)],
    ],
)
def test_a_host_can_name_an_official_category_in_plain_english(name, category_id):
    assert ENGLISH.category_id(name) == category_id


def test_a_letter_is_thin_where_a_category_has_next_to_no_known_answers():
    assert {"Q", "X"} <= set(thin_letters(ENGLISH, "country"))
    assert not set("ABCS") & set(thin_letters(ENGLISH, "country"))
    assert thin_letters(ENGLISH, "Things in a shed") == ""


@with_lists
def test_a_language_names_the_basic_categories_and_each_name_leads_to_its_own(language):
    assert set(BASIC_CATEGORY_IDS) <= language.categories.keys() <= CATEGORIES.keys()
    for category_id, wording in language.categories.items():
        assert {language.category_id(name) for name in wording.names.split(", ")} == {category_id}


@with_lists
def test_every_letter_that_is_not_thin_has_a_hint(language):
    for category_id in language.categories:
        playable = set(language.alphabet) - set(thin_letters(language, category_id))
        words = official_list(language, category_id)
        assert len(playable) >= (8 if category_id in BASIC_CATEGORY_IDS else 3), category_id
        assert all(words.starting_with(letter, 0) for letter in playable), category_id


@with_lists
def test_a_well_known_word_is_clean_short_on_its_letter_and_found_as_itself(language):
    for list_id in (*language.categories, language.code):
        words = official_list(language, list_id)
        for letter in language.alphabet:
            for word in words.starting_with(letter, 0):
                assert words.find(word.spelling) == word, list_id
                assert len(word.spelling.encode()) <= 40
                assert not is_offensive(word.spelling, language)


@with_lists
def test_whatever_a_bot_or_a_hint_may_offer_counts_on_that_letter(language):
    for letter in language.alphabet:
        judge = Judge(language, letter)
        for category in language.categories:
            for word in judge.list_for(category).starting_with(letter, 1)[:20]:
                verdict = judge.by_list(category, word.spelling).verdict
                assert verdict is Verdict.OFFICIAL, (letter, category, word)


def test_words_are_offered_commonest_first_up_to_the_tier_asked_for():
    cats = [word.key for word in official_list(ENGLISH, "animal").starting_with("c", 1)]
    assert cats.index("cat") < cats.index("cheetah") < cats.index("caracal")
    assert {word.tier for word in official_list(ENGLISH, "animal").starting_with("C", 1)} == {0, 1}


def test_a_rude_sounding_answer_counts_but_is_never_offered():
    animals = official_list(ENGLISH, "animal")
    assert animals.find("blue tit").key == "bluetit"
    assert animals.find("blue tit") not in animals.starting_with("B")


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        *[("Dogs", "dog"), ("knives", "knife"), ("buses", "bus"), ("children", "child")],
        *[("colours", "color"), ("news", "news"), ("glass", "glass"), ("running", "running")],
        *[("nuts", "nut"), ("shelves", "shelf"), ("leave", "leave"), ("always", "always")],
        *[("four", "four"), ("his", "his"), ("selfie", "selfie"), ("physics", "physics")],
    ],
)
def test_any_english_word_resolves_to_its_singular_in_one_spelling(typed, key):
    assert official_list(ENGLISH, "en").find(typed).key == key


@pytest.mark.parametrize("typed", ["quicklies", "elefant", "London", "q", ""])
def test_names_typos_and_made_up_plurals_are_not_english_words(typed):
    assert official_list(ENGLISH, "en").find(typed) is None


def test_every_data_file_is_sorted_since_look_ups_bisect_it():
    paths = list(FOLDER.glob("*/*.tsv"))
    assert len(paths) > len(CATEGORIES)
    for path in paths:
        lines = path.read_text(encoding="utf-8").splitlines()[1:]
        assert lines == sorted(lines), path.name
