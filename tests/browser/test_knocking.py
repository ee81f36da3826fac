"""Someone comes to a game that is already running."""

from playwright.sync_api import expect

from tests.browser.audit import Audit
from tests.browser.traffic import Cable


def test_the_host_turns_a_knock_away_gives_back_a_seat_or_lets_a_newcomer_in(devices, extras):
    anna, audit = devices.new("Anna"), Audit()
    founder = extras.host_cat_dog_fish()
    code = founder.code
    anna.join(code)
    founder.send(leave={})
    old_phone = extras.join(code, "Ben")
    seat_id = old_phone.state.your_id
    anna.start()
    old_phone.until("the game", lambda state: state.running)
    old_phone.send(doze={})

    ben = devices.new("Ben")
    cable = Cable(ben.page)
    ben.knock(code)
    anna.expect_text("Ben is knocking")
    audit(ben, "knocking", ben.knocking)
    audit(anna, "a knock", anna.answer_knock)
    assert audit.findings == []
    ben.press(ben.cancel_button)
    expect(ben.home).to_be_visible()
    expect(anna.answer_knock).to_be_hidden()

    ben.knock(code)
    anna.press(anna.answer_knock)
    anna.press(anna.turn_away_button)
    expect(ben.alert).to_contain_text("The host didn’t let you in")

    ben.knock(code)
    ben.page.reload()
    expect(ben.knocking).to_be_visible()
    anna.press(anna.answer_knock)
    anna.double_tap(anna.button("Give them Ben’s seat and score"))
    expect(ben.sheet).to_be_visible()
    assert ben.traffic.state.your_id == seat_id
    cable.hang_up()
    ben.hand_in("Cat")
    expect(ben.handed_in).to_be_visible()

    cleo = devices.new("Cleo")
    cleo.knock(code)
    anna.press(anna.answer_knock)
    anna.press(anna.let_in_button)
    cleo.expect_text("This is the last round, so you’ll play from the next game.")
    anna.hand_in("Camel")
    cleo.press(cleo.question_button("Camel"))
    cleo.press(cleo.button("Challenge: it shouldn’t count"))
    expect(ben.ballot).to_contain_text("Cleo asks")
