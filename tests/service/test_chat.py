from parlour.service.ports import OutageError
from tests.playing import Parlour, refused


def test_chat_works_in_the_lobby_and_in_play_for_knocked_out_players_too():
    parlour = Parlour()
    phones = parlour.lobby(3, game_kind="GAME_KIND_CHAIN")
    phones[1].do("say", text="Ready?")
    phones[0].do("start_game")
    parlour.wait(33)
    out = phones[phones[0].game.eliminations[0].seat_id - 1]
    out.do("say", text="Good luck")
    assert [phone.chat for phone in phones] == [{1: "Ready?", 2: "Good luck"}] * 3


def test_the_latest_lines_come_back_after_a_reload_and_chat_leaves_the_room_item_alone():
    parlour = Parlour()
    ann, bob = parlour.lobby(2)
    room = parlour.ports.items.get(f"room#{ann.code}")
    for number in range(1, 46):
        ann.do("say", text=f"Line {number}")
        parlour.wait(2)
    assert parlour.ports.items.get(f"room#{ann.code}") is room
    bob.chat = {}
    bob.reconnect()
    assert list(bob.chat) == list(range(6, 46))


def test_a_resent_line_is_said_once():
    ann, bob = Parlour().lobby(2)
    line = ann.prepare("say", text="Hello")
    ann.deliver(line)
    ann.deliver(line)
    assert bob.chat == {1: "Hello"}


def test_blank_and_overlong_lines_are_refused():
    ann, _ = Parlour().lobby(2)
    with refused("CHAT_BLANK"):
        ann.do("say", text=" \u200b ")
    with refused("CHAT_TOO_LONG"):
        ann.do("say", text="🐟" * 101)


def test_a_nudge_can_ask_for_a_line_that_was_lost_on_its_way():
    ann, bob = Parlour().lobby()
    ann.do("say", text="One")
    ann.do("say", text="Two")
    bob.chat.clear()
    bob.do("nudge")
    assert bob.chat == {}
    bob.do("nudge", chat_from=2)
    assert bob.chat == {2: "Two"}


def test_a_round_that_a_chat_line_closes_is_shown_even_if_chat_is_down():
    parlour = Parlour()
    ann, bob = parlour.game(round_s=10)
    parlour.clock.ms += 11_000
    get = parlour.ports.items.get

    def all_but_chat(key):
        if key.startswith("chat#"):
            raise OutageError("throttled")
        return get(key)

    parlour.ports.items.get = all_but_chat
    with refused("UNAVAILABLE"):
        ann.do("say", text="Time!")
    assert bob.phase == "reveal"
