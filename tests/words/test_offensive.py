import unicodedata

import pytest

from parlour.words.languages.english import ENGLISH
from parlour.words.languages.vietnamese import VIETNAMESE
from parlour.words.offensive import is_offensive


@pytest.mark.parametrize("text", ["Shit", "big SHIT pie", "s h i t", "shít", "wankers"])
def test_an_offensive_english_word_is_found_however_it_is_written(text):
    assert is_offensive(text, ENGLISH)


@pytest.mark.parametrize("text", ["Scunthorpe", "cockatoo", "bass", "spices", "Twinkie", ""])
def test_only_whole_words_offend(text):
    assert not is_offensive(text, ENGLISH)


@pytest.mark.parametrize("text", ["cái LỒN", unicodedata.normalize("NFD", "đụ má"), "Ðịt"])
def test_an_offensive_vietnamese_word_is_found_in_any_form(text):
    assert is_offensive(text, VIETNAMESE)


@pytest.mark.parametrize("text", ["lớn lên", "buổi sáng", "các bạn", "lồng đèn", "ba má", "đi học"])
def test_vietnamese_accents_tell_an_everyday_word_from_an_insult(text):
    assert not is_offensive(text, VIETNAMESE)
