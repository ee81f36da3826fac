import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.words.clean import clean
from tests.playing import Parlour, refused

HOSTILE = "\u202e<script>\u200bx\u3164" + "\u0489" * 30
HARMLESS = "<script>x" + "\u0489" * 3


@pytest.mark.parametrize("text", ["Nguyễn Thị Ánh", "Москва", "👨‍👩‍👧", "می‌خواهم", "❤️", "a & <b>"])
def test_real_writing_is_left_alone(text):
    assert clean(text) == text


def test_every_kind_of_space_and_line_break_is_one_space():
    assert clean(" ice\u00a0\n\tcream\u2028") == "ice cream"


def test_overrides_invisible_letters_and_piles_of_marks_are_harmless_wherever_a_player_types():
    parlour = Parlour()
    ann, _ = parlour.reveal(HOSTILE, "", categories=[HOSTILE], latecomers=True)
    parlour.phone(HOSTILE).join(ann.code).do("say", text=HOSTILE)
    shown = [ann.answers()[0].text, ann.game.categories[0], ann.state.seats[2].name, ann.chat[1]]
    assert shown == [HARMLESS] * 4


@settings(derandomize=True, max_examples=500)
@given(st.text(st.one_of(st.characters(), st.sampled_from("a \u0301\u0323\u200d\u202e"))))
def test_clean_text_stays_as_it_is(text):
    assert clean(clean(text)) == clean(text)


@pytest.mark.parametrize("name", ["\u2065", "\U000e0002", "\ufff0\U000e0fff", "\ufdd0"])
def test_a_name_of_characters_that_draw_nothing_is_blank(name):
    with refused("NAME_BLANK"):
        Parlour().phone(name).create()


@pytest.mark.parametrize("name", ["👨‍👩‍👧‍👦" * 3, "🇻🇳" * 10, "👍🏽" * 5 + "a" * 15, "कि" * 12])
def test_a_names_length_is_counted_as_a_reader_counts_it(name):
    ann = Parlour().phone(name)
    ann.create()
    assert ann.seat(ann).name == name


@pytest.mark.parametrize("name", ["a" * 21, "👨‍👩‍👧‍👦" * 4])
def test_a_name_is_limited_in_characters_and_in_bytes(name):
    with refused("NAME_TOO_LONG"):
        Parlour().phone(name).create()
