"""The chain in a real room, since only a room knows of connections and reconnect windows."""

from tests.playing import Parlour, named, refused


def in_turn_order(parlour, players, **settings):
    phones = {phone.id: phone for phone in parlour.chain(players, **settings)}
    return [phones[player.seat_id] for player in next(iter(phones.values())).game.players]


def out(phone):
    return [(gone.seat_id, named(gone, "ending")) for gone in phone.game.eliminations]


def test_a_dropped_connection_never_stops_the_turn_clock():
    parlour = Parlour()
    first, second, _ = in_turn_order(parlour, 3)
    deadline_ms = second.game.turn.deadline_ms
    parlour.wait(10)
    first.disconnect()
    assert second.game.turn.deadline_ms == deadline_ms
    parlour.wait(23)
    assert out(second) == [(first.id, "TIME_OUT")]


def test_the_reconnect_window_governs_only_staying_in_the_game():
    parlour = Parlour()
    first, second = in_turn_order(parlour, 2, turn_s=120)
    turn = second.game.turn
    first.disconnect()
    parlour.wait(59)
    first.reconnect()
    parlour.wait(10)
    assert (out(first), first.game.turn) == ([], turn)


def test_two_seats_that_drop_a_second_apart_each_go_out_at_their_own_time():
    parlour = Parlour()
    first, second, third, _ = in_turn_order(parlour, 4, turn_s=120)
    turn = first.game.turn
    second.disconnect()
    parlour.wait(1)
    third.disconnect()
    parlour.wait(59)
    assert out(first) == [(second.id, "AWAY")]
    parlour.wait(1)
    assert (out(first), first.game.turn) == ([(second.id, "AWAY"), (third.id, "AWAY")], turn)


def test_someone_who_is_out_keeps_their_seat_and_the_chat_after_a_reload():
    parlour = Parlour()
    first, second, _ = in_turn_order(parlour, 3)
    first.do("chain", resign={"turn": 1})
    first.disconnect()
    first.reconnect()
    first.do("say", text="Good luck")
    assert list(second.chat.values()) == ["Good luck"]
    assert (first.game.links, first.game.turn) == (second.game.links, second.game.turn)


def test_a_newcomer_is_refused_while_the_chain_runs():
    parlour = Parlour()
    host, _ = parlour.chain(2)
    with refused("GAME_RUNNING"):
        parlour.phone("Cat").join(host.code)


def test_a_player_who_drops_on_a_long_turn_has_until_the_deadline_that_they_see():
    parlour = Parlour()
    first, second = in_turn_order(parlour, 2, turn_s=120)
    first.disconnect()
    parlour.wait(119)
    assert (second.presence(first), out(second)) == ("AWAY", [])
    parlour.wait(4)
    assert out(second) == [(first.id, "TIME_OUT")]
