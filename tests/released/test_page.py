"""The released page against today's server. `old` is that page, and `extras` use today's wire."""

from playwright.sync_api import expect

from parlour.wire.v2.votes_pb2 import MOTION_KIND_SPLIT


def test_the_old_pages_room_is_english_and_plays_a_round_with_a_protest(old, extras):
    code = old.create("Cat Dog Fish")
    old.set_up_cat_dog_fish(["Animal", "Country"], letters="C", rounds=1)
    ben = extras.join(code, "Ben")
    assert ben.state.language == "en"
    old.start()
    old.hand_in("Crumplehorn", "Canada")
    ben.hand_in("Cat", "Canada")
    expect(old.answer("Crumplehorn")).to_contain_text("not on the list")

    old.protest("Crumplehorn")
    ben.until("the protest", lambda state: state.cat_dog_fish.reveal.motions)
    ben.vote_yes()
    expect(old.answer("Crumplehorn")).to_contain_text("+10")
    ben.move("press_next")
    old.press(old.next_button)
    old.expect_results("1 Olga 15", "1 Ben 15")


def test_the_old_page_in_vietnamese_gets_a_vietnamese_chain_in_an_english_room(old):
    old.open()
    old.press(old.to_vietnamese)
    old.press(old.vietnamese_bot_button)
    expect(old.vietnamese_word_box).to_be_visible()
    state = old.traffic.state
    assert (state.language, state.chain.list_id, state.chain.language) == ("en", "vi", "vi")


def test_the_old_page_in_english_can_choose_the_vietnamese_chain_and_win_it(old, extras):
    ben = extras.join(old.create("Word chain"), "Ben")
    assert ben.state.chain_lobby.settings.list_id == "en"
    old.press(old.settings_button)
    old.word_list.select_option("vi")
    old.close_dialog()
    ben.until("the new list", lambda state: state.chain_lobby.settings.list_id == "vi")
    ben.send(set_ready={"ready": True})
    old.start()
    ben.until("the chain", lambda state: state.chain.links)
    if ben.on_turn:
        ben.play()
    old.play(ben.good_word())
    ben.resign()
    old.expect_results(r"1 Olga \d+", r"2 Ben gave up \d+")


def test_the_old_page_reads_a_split_as_a_question_whose_yes_means_they_differ(old, extras):
    ann = extras.host_cat_dog_fish("Ann", categories=["In the kitchen"], letters="D")
    ben = extras.join(ann.code, "Ben")
    old.join(ann.code)
    ann.start(old)
    old.hand_in("Dish")
    ann.hand_in("dưa")
    ben.hand_in("dừa")
    expect(old.answer("dưa")).to_contain_text("+5")

    ben.move("split_answer", category=0, seat_id=ben.state.your_id)
    assert [motion.kind for motion in ben.state.cat_dog_fish.reveal.motions] == [MOTION_KIND_SPLIT]
    expect(old.ballot.get_by_role("heading")).to_have_text("Should “dừa ≠ dưa” count?")
    old.vote_yes()
    for word in ("dưa", "dừa"):
        expect(old.answer(word)).to_contain_text("+10")
    expect(old.page.get_by_text("It counts: 1 yes, 0 no").first).to_be_visible()


def test_the_old_page_is_told_why_it_cannot_be_a_rooms_thirteenth_player(old, extras):
    host = extras.host_cat_dog_fish()
    for number in range(2, 13):
        extras.join(host.code, f"Player {number}")
    old.open(host.code)
    old.type(old.name_box, old.name)
    old.press(old.join_button)
    expect(old.alert).to_contain_text("The room is full.")
    assert len(host.state.seats) == 12


def test_the_old_page_is_told_to_reload_when_its_room_grows_past_twelve(old, extras):
    host = extras.host_cat_dog_fish()
    old.open(host.code)
    old.type(old.name_box, old.name)
    old.press(old.join_button)
    expect(old.page.get_by_text("2 of 12")).to_be_visible()
    for number in range(3, 14):
        extras.join(host.code, f"Player {number}")
    expect(old.alert).to_contain_text("Parlour has been updated. Reload the page")
    assert len(host.state.seats) == 13
