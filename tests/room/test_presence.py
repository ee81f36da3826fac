from parlour.service.connections import ROOMS_PER_CONNECTION
from tests.playing import Parlour, refused


def test_presence_is_part_of_room_state_and_a_drop_opens_a_reconnect_window():
    parlour = Parlour()
    ann, bob = parlour.lobby(2)
    bob.disconnect()
    assert ann.presence(bob) == "RECONNECTING"
    assert ann.seat(bob).window_ends_ms == ann.state.wake_ms == parlour.clock() + 60_000
    parlour.wait(59)
    bob.reconnect()
    parlour.wait(10)
    assert ann.presence(bob) == "HERE"


def test_several_seats_reconnect_together_and_one_alarm_serves_the_earliest_deadline():
    parlour = Parlour()
    ann, bob, cat = parlour.lobby(3)
    bob.disconnect()
    parlour.wait(1)
    cat.disconnect()
    assert [a.at_ms for a in parlour.ports.alarms.pending.values()] == [ann.state.wake_ms]
    parlour.wait(59)
    assert (ann.presence(bob), ann.presence(cat)) == ("AWAY", "RECONNECTING")
    parlour.wait(1)
    assert ann.presence(cat) == "AWAY"


def test_the_old_sockets_disconnect_after_a_reconnect_is_ignored():
    parlour = Parlour()
    ann, bob = parlour.lobby(2)
    late = bob.event("$disconnect")
    bob.reconnect()
    parlour.on_socket(late, None)
    assert ann.presence(bob) == "HERE"


def test_a_gone_socket_is_noticed_by_the_next_post_without_a_disconnect():
    ann, bob = Parlour().lobby(2)
    bob.disconnect(reported=False)
    ann.configure(rounds=3)
    assert ann.presence(bob) == "RECONNECTING"


def test_an_away_seat_is_not_ready_can_be_removed_and_holds_up_no_start():
    parlour = Parlour()
    ann, *guests = parlour.lobby(4, ready=False)
    guests[0].do("set_ready", ready=True)
    for guest in guests:
        guest.disconnect()
    parlour.wait(61)
    assert [(seat.ready, seat.can_kick) for seat in ann.state.seats[1:]] == [(False, True)] * 3
    ann.do("kick", seat_id=guests[0].id)
    ann.do("start_game")
    assert len(ann.game.standings) == 3


def test_an_away_seat_sits_out_a_chain():
    parlour = Parlour()
    ann, _, cat = parlour.lobby(3, game_kind="GAME_KIND_CHAIN")
    cat.disconnect()
    parlour.wait(61)
    ann.do("start_game")
    assert sorted(player.name for player in ann.game.players) == ["Ann", "Bob"]


def test_a_rematch_does_not_start_itself_because_the_last_guest_went_away():
    ann, bob = Parlour().lobby(ready=False)
    ann.do("set_ready", ready=True)
    bob.do("doze")
    assert not ann.state.running


def test_the_host_sees_at_once_that_a_page_has_gone_to_sleep():
    parlour = Parlour()
    ann, bob = parlour.lobby()
    late = bob.prepare("doze")
    bob.do("doze")
    assert (ann.presence(bob), ann.seat(bob).asleep, ann.seat(bob).ready) == ("AWAY", True, False)
    assert not parlour.ports.alarms.pending
    bob.reconnect()
    parlour.on_socket(late, None)
    assert (ann.presence(bob), ann.seat(bob).asleep) == ("HERE", False)


def test_the_room_passes_on_from_a_host_who_stays_away_and_their_seat_can_then_go():
    parlour = Parlour()
    ann, bob, cat = parlour.lobby(3)
    ann.disconnect()
    parlour.wait(119)
    assert (bob.state.owner_id, cat.state.you_lead, bob.seat(ann).can_kick) == (ann.id, True, False)
    parlour.wait(2)
    assert (bob.state.owner_id, cat.state.you_lead, bob.state.running) == (bob.id, False, False)
    bob.do("kick", seat_id=ann.id)
    assert len(cat.state.seats) == 2


def test_a_host_who_comes_back_gets_the_room_back():
    parlour = Parlour()
    ann, bob = parlour.lobby()
    ann.disconnect()
    parlour.wait(600)
    assert bob.state.owner_id == bob.id
    ann.reconnect()
    assert (bob.state.owner_id, bob.state.you_lead) == (ann.id, False)


def test_a_socket_that_sits_in_several_rooms_is_dropped_from_them_all():
    parlour = Parlour()
    hosts = [parlour.lobby(1)[0] for _ in range(ROOMS_PER_CONNECTION + 1)]
    guest = parlour.phone("Bob")
    for host in hosts:
        guest.state = None
        guest.join(host.code)
    guest.disconnect()
    assert {host.presence(guest) for host in hosts} == {"RECONNECTING"}


def test_a_tap_answers_a_call_but_an_open_tab_does_not():
    parlour = Parlour()
    ann, bob, cat = parlour.lobby(3, ready=False)
    for guest in (bob, cat):
        ann.do("call_seat", seat_id=guest.id)
    assert bob.presence(bob) == "CALLED"
    parlour.wait(19)
    bob.do("here")
    cat.do("nudge")
    parlour.wait(61)
    assert (ann.presence(bob), ann.presence(cat)) == ("HERE", "AWAY")
    cat.do("say", text="Back with tea")
    assert ann.presence(cat) == "HERE"


def test_only_a_seat_that_the_table_waits_on_can_be_called():
    ann, bob, cat = Parlour().game(3)
    bob.done("Bear")
    assert [seat.can_call for seat in ann.state.seats] == [False, False, True]
    with refused("CANNOT_CALL"):
        cat.do("call_seat", seat_id=bob.id)


def test_nobody_is_called_during_a_chain():
    ann, bob = Parlour().chain(2)
    for caller, called in ((ann, bob), (bob, ann)):
        with refused("CANNOT_CALL"):
            caller.do("call_seat", seat_id=called.id)


def test_a_host_who_locks_their_phone_holds_nobody_up_and_keeps_seat_and_score():
    parlour = Parlour()
    ann, bob, cat = parlour.reveal("Bear", "Bee", "Bee")
    bob.do("call_seat", seat_id=ann.id)
    parlour.wait(21)
    assert bob.state.you_lead
    bob.move("move_on")
    parlour.wait(90)
    ann.reconnect()
    assert (ann.game.round_number, ann.totals()["Ann"]) == (2, 10)
    assert (ann.state.you_lead, bob.state.you_lead, cat.state.owner_id) == (True, False, ann.id)


def test_done_and_next_never_wait_for_an_away_seat():
    parlour = Parlour()
    ann, bob = parlour.game(2, countdown_s=0)
    bob.write("Bat")
    bob.disconnect()
    ann.done("Bear")
    parlour.wait(60)
    assert ann.points() == [10, 10]
    ann.move("press_next")
    assert ann.game.round_number == 2


def test_a_save_handled_after_its_sockets_disconnect_still_counts():
    parlour = Parlour()
    ann, bob = parlour.game(2)
    last_words = bob.prepare_sheet("Bat")
    bob.disconnect()
    parlour.on_socket(last_words, None)
    assert ann.presence(bob) == "RECONNECTING"
    parlour.wait(91)
    assert ann.points() == [0, 10]


def test_a_dropped_connection_never_stops_the_turn_clock():
    parlour = Parlour()
    phones = parlour.chain(2)
    on_turn, other = sorted(phones, key=lambda phone: phone.id != phone.game.turn.seat_id)
    on_turn.disconnect()
    parlour.wait(33)
    assert other.game.over.results[0].seat_id == other.id


def test_an_idle_room_costs_nothing_and_is_forgotten_after_a_day():
    parlour = Parlour()
    ann, bob = parlour.lobby(2)
    assert (ann.state.wake_ms, parlour.ports.alarms.pending) == (0, {})
    ann.do("start_game")
    ann.disconnect()
    bob.disconnect()
    parlour.wait(100)
    assert parlour.room(ann.code).game.round.review
    assert not parlour.ports.alarms.pending
    parlour.wait(24 * 3600)
    with refused("NOT_SEATED"):
        ann.reconnect()


def test_a_call_from_the_lobby_knocks_nobody_out_of_a_chain():
    parlour = Parlour()
    ann, bob = parlour.lobby(2, ready=False, game_kind="GAME_KIND_CHAIN")
    ann.do("set_ready", ready=True)
    bob.do("call_seat", seat_id=ann.id)
    parlour.wait(19)
    bob.do("set_ready", ready=True)
    parlour.wait(5)
    assert (bob.state.running, bob.presence(ann)) == (True, "HERE")


def test_an_owner_who_fell_asleep_after_pressing_next_can_be_stood_in_for():
    parlour = Parlour()
    ann, bob, _ = parlour.reveal("", "", "")
    ann.move("press_next")
    bob.do("call_seat", seat_id=ann.id)
    parlour.wait(21)
    assert bob.state.you_lead
