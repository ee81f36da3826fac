"""What a player types is theirs: the page neither disturbs it, loses it nor runs it."""

import pytest
from playwright.sync_api import expect

from parlour.words.clean import MOST_MARKS
from tests.browser.composing import ComposingKeyboard
from tests.browser.pages import CAT_DOG_FISH
from tests.browser.traffic import Cable

SPY_ON_BOX = """box => {
  const spy = { writes: [], blurs: 0 };
  const { get, set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, "value");
  Object.defineProperty(box, "value", {
    get,
    set(text) {
      spy.writes.push(text);
      set.call(this, text);
    },
  });
  box.addEventListener("blur", () => spy.blurs++);
  return spy;
}"""


@pytest.mark.parametrize("echo", [False, True], ids=["one key event", "two key events"])
def test_nothing_writes_to_a_composing_box_and_one_enter_plays_one_whole_word(
    devices, extras, echo
):
    anna = devices.new("Anna")
    anna.page.clock.install()
    host = extras.host_chain()
    ben = extras.join(host.code, "Ben")
    anna.join(host.code)
    host.start(anna)
    while waited_for := [each for each in (host, ben) if each.on_turn]:
        waited_for[0].play()
    expect(anna.your_turn).to_be_visible()
    word = host.good_word()
    start, space, last = word.rpartition(" ")
    spy = anna.word_box.evaluate_handle(SPY_ON_BOX)
    keyboard = ComposingKeyboard(anna)

    keyboard.commit(start + space)
    keyboard.compose(last[:1])
    ben.send(leave={})
    expect(anna.turn_order).to_contain_text("left the room")
    keyboard.compose(last[:-1] + "w", last)
    assert spy.json_value()["writes"] == []
    keyboard.commit_by_enter(last, echo=echo)

    expect(anna.link(word)).to_contain_text("Anna")
    expect(anna.word_box).to_have_value("")
    expect(anna.alert).to_have_count(0)
    assert anna.traffic.words_played() == [word]


def test_a_snapshot_disturbs_neither_text_nor_caret_nor_focus_nor_composition(devices, extras):
    anna = devices.new("Anna")
    anna.page.clock.install()
    host = extras.seat_at_cat_dog_fish(anna)
    box, keys = anna.boxes.first, anna.page.keyboard
    spy = box.evaluate_handle(SPY_ON_BOX)
    keys.type("Cel")
    keys.press("ArrowLeft")
    keys.press("ArrowLeft")
    host.hand_in("Cat", "", "")
    anna.glance_away()
    anna.expect_text("1 of 2 done")
    keys.type("am")
    expect(box).to_have_value("Camel")

    keys.press("End")
    keyboard = ComposingKeyboard(anna)
    keyboard.compose("ㄴ", "나")
    devices.big_screen(host.code)
    anna.until(lambda: anna.traffic.state.watchers, "a snapshot")
    keyboard.compose("낙")
    assert spy.json_value() == {"writes": [], "blurs": 0}
    keyboard.commit_by_enter("낙", echo=False)
    expect(anna.boxes.nth(1)).to_be_focused()
    anna.expect_sheet("Camel낙", "", "")


def test_the_word_box_keeps_its_focus_between_turns_so_a_phones_keyboard_stays_up(devices, extras):
    anna = devices.new("Anna", has_touch=True)
    host = extras.seat_at_chain(anna, long_game="LONG_GAME_ON")
    spy = anna.word_box.evaluate_handle(SPY_ON_BOX)
    word = host.good_word()
    anna.type(anna.word_box, word)
    anna.play_button.tap()
    expect(anna.link(word)).to_be_visible()

    expect(anna.word_box).to_be_editable()
    anna.page.keyboard.type("ahead")
    expect(anna.link(host.play())).to_be_visible()
    expect(anna.word_box).to_be_focused()
    expect(anna.word_box).to_have_value("ahead")
    assert spy.json_value()["blurs"] == 0
    expect_no_corrections(anna.word_box)


def test_text_typed_offline_is_kept_uncorrected_and_sent_on_reconnect(devices, extras):
    anna = devices.new("Anna")
    cable = Cable(anna.page)
    extras.seat_at_cat_dog_fish(anna)
    cable.cut()
    expect(anna.connection_lost).to_be_visible()
    answers = ["Camel", "Canada", "Cherry"]
    anna.write(*answers)
    assert anna.traffic.acknowledged_sheet() == []

    cable.mend()
    anna.until(lambda: anna.traffic.acknowledged_sheet() == answers, "the sheet to be saved")
    anna.expect_sheet(*answers)
    for index in range(len(answers)):
        expect_no_corrections(anna.boxes.nth(index))


def expect_no_corrections(box):
    expect(box).to_have_attribute("autocorrect", "off")
    expect(box).to_have_attribute("autocomplete", "off")
    expect(box).to_have_js_property("spellcheck", False)


def test_markup_and_unicode_tricks_stay_harmless_text_wherever_a_player_can_type(devices):
    override, blank, pile = "\u202e", "\u3164", "x" + "\u0489" * 9
    tricks, tamed = f"{override}{blank}{pile}", pile[: 1 + MOST_MARKS]
    name, category = "<script>", "<img src=x>"
    answer, line = "C<script>f()</script>", "<img src=x onerror=f()>"
    anna = devices.new(name + tricks)
    code = anna.create(CAT_DOG_FISH)
    anna.set_up_cat_dog_fish([category + tricks], "C", rounds=1, shown=[category + tamed])

    ben = devices.new("Ben")
    ben.open(code)
    ben.enter(ben.name_box, override + blank)
    expect(ben.blank_name).to_be_visible()
    ben.give_name()
    anna.open_chat()
    anna.enter(anna.chat_box, line + tricks)
    anna.close_dialog()
    anna.start(ben)
    anna.hand_in(answer + tricks)
    ben.hand_in("Cat")

    expect(ben.answer(answer + tamed)).to_contain_text(name + tamed)
    ben.open_chat()
    expect(ben.chat_log).to_contain_text(line + tamed)
    for tab in (anna, ben):
        text = tab.page.locator("body").text_content()
        assert category + tamed in text
        assert [trick for trick in (override, blank, pile) if trick in text] == []
        expect(tab.page.locator("body script, img[src=x]")).to_have_count(0)
