"""Browsers that withhold things."""

from playwright.sync_api import expect

from tests.browser.devices import HOME_NETWORK_NAME
from tests.browser.pages import CAT_DOG_FISH

SECURE_ONLY = """[
  crypto.randomUUID, crypto.subtle,
  navigator.clipboard, navigator.serviceWorker, navigator.wakeLock, navigator.share,
].filter(Boolean).length"""
BLOCK_STORAGE = """
for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
  Object.defineProperty(window, name, {
    get() { throw new DOMException("Access is denied", "SecurityError"); },
  });
}
"""


def play_a_round_with_a_reload(anna, code, extras):
    anna.set_up_cat_dog_fish(["Animal", "Country"], letters="C", rounds=1)
    ben = extras.join(code, "Ben")
    anna.start()
    anna.write("Camel", "Canada")
    anna.glance_away()
    anna.until(lambda: anna.traffic.acknowledged_sheet() == ["Camel", "Canada"], "the save")
    anna.page.reload()
    anna.expect_sheet("Camel", "Canada")
    anna.press(anna.done_button)
    ben.hand_in("Cat", "")
    anna.press(anna.next_button)
    ben.move("press_next")
    anna.expect_results("1 Anna 20", "2 Ben 10")


def test_the_site_works_over_plain_http_on_a_home_network(devices, extras, server):
    anna = devices.new("Anna", host=HOME_NETWORK_NAME)
    code = anna.create(CAT_DOG_FISH)
    assert anna.page.evaluate(SECURE_ONLY) == 0

    anna.press(anna.copy_link)
    anna.open_chat()
    anna.chat_box.press("ControlOrMeta+v")
    expect(anna.chat_box).to_have_value(f"http://{HOME_NETWORK_NAME}:{server.port}/#{code}")
    anna.close_dialog()
    play_a_round_with_a_reload(anna, code, extras)


def test_the_site_works_with_storage_blocked(devices, extras):
    anna = devices.new("Anna")
    anna.page.add_init_script(BLOCK_STORAGE)
    play_a_round_with_a_reload(anna, anna.create(CAT_DOG_FISH), extras)
    assert anna.page.context.storage_state()["origins"] == []
