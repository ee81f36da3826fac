import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.words.fold import is_blank
from parlour.words.judge import Judge
from parlour.words.languages import LANGUAGES
from parlour.words.languages.english import ENGLISH

fold = ENGLISH.fold
quick = settings(derandomize=True, max_examples=300, deadline=None)
AWKWARD = [
    *("the ", "a ", "an ", "st", "n", "and", "&", " ", ".", "'", "ʼ", "ß", "İ", "™", "ŉ", "ǰ", "ͅ"),
    *("\u0301", "\u0306", "\u0308", "\u200d", "\u3164", "\u3099", "\u093f", "\u0e48", "\ud800"),
    *("и", "і", "ᄀ", "ᅡ", "ᆨ", "क", "か", "Σ", "ς", "ǽ", "ﬅ", "½", "e"),
]
any_text = st.text() | st.lists(st.sampled_from(AWKWARD), max_size=6).map("".join)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Cat", " cAT "),
        ("The Otter", "otter"),
        ("an\u00a0owl", "Owl"),
        ("Crème brûlée", "creme brulee"),
        ("Straße", "Strasse"),
        ("Łódź", "Lodz"),
        ("Tromsø", "Tromso"),
        ("Ærø", "Aero"),
        ("Đà Nẵng", "danang"),
        ("Ice-cream", "ice cream"),
        ("Hershey’s", "Hershey's"),
        ("M&Ms", "m and m's"),
        ("mac 'n' cheese", "Mac & cheese"),
        ("St. Louis", "Saint Louis"),
        ("St.Louis", "st louis"),
        ("ｃａｔ", "c\u200ba\u3164t\u202e"),
        ("Αθήνα", "ΑΘΗΝΑ"),
    ],
)
def test_articles_case_accents_and_punctuation_make_no_difference(first, second):
    assert fold(first) == fold(second)


@pytest.mark.parametrize(
    ("first", "second"),
    [("Москва", "Минск"), ("мой", "мои"), ("काम", "कम"), ("かき", "かぎ"), ("Bär", "Bör")],
)
def test_other_scripts_keep_their_letters(first, second):
    assert "" != fold(first) != fold(second) != ""


@pytest.mark.parametrize(
    ("text", "letter"),
    [
        *[("The Otter", "O"), ("a cat", "C"), ("Anteater", "A"), ("Theodore", "T")],
        *[("A", "A"), ("The", "T"), ("a ?", "A"), ("A & W", "A"), ("A-frame", "A")],
        *[("Thể dục", "T"), ("Ăn cơm", "A"), ("Ấn Độ", "A"), ("Thé vert", "T")],
        *[
            ("é", "E"),
            ("Łódź", "L"),
            ("москва", "М"),
            ('"yak"', "Y"),
            ("7up", "S"),
            ("747", ""),
            ("", ""),
        ],
    ],
)
def test_an_article_is_skipped_only_when_a_word_follows(text, letter):
    counts_on = [
        each
        for each in ENGLISH.alphabet + "М"
        if Judge(ENGLISH, each).looks_on_letter("Things", text)
    ]
    assert counts_on == list(letter)


@pytest.mark.parametrize("text", ["", "  ", " - ", "?", "...", "&", "\u3164", "\u0301\u0301"])
def test_text_without_a_letter_or_digit_is_a_blank(text):
    assert is_blank(text)
    assert not is_blank(text + "a")


@quick
@given(any_text)
def test_any_text_folds_and_folding_again_changes_nothing(text):
    assert fold(fold(text)) == fold(text)


@quick
@given(any_text, st.sampled_from(list(LANGUAGES.values())))
def test_composed_and_decomposed_text_are_one_answer(text, language):
    composed, decomposed = (unicodedata.normalize(form, text) for form in ("NFC", "NFD"))
    assert language.fold(composed) == language.fold(decomposed)
    assert is_blank(text) == (not language.fold(text))
