from parlour import limits
from tests.playing import Parlour, refused


def test_a_seat_that_floods_commands_is_slowed_and_nobody_else_is():
    parlour = Parlour()
    ann, bob = parlour.game(2)
    for _ in range(60):
        bob.write("Bat")
    with refused("TOO_FAST"):
        bob.write("Bat")
    ann.write("Bear")
    parlour.wait(0.25)
    bob.write("Bee")


def test_a_seat_that_floods_the_chat_is_slowed_and_nobody_else_is():
    parlour = Parlour()
    ann, bob = parlour.lobby(2)
    for _ in range(8):
        bob.do("say", text="Hurry")
    with refused("TOO_FAST"):
        bob.do("say", text="Hurry")
    ann.do("say", text="Coming")
    parlour.wait(2)
    bob.do("say", text="Sorry")
    assert len(ann.chat) == 10


def test_an_address_creates_sixty_rooms_at_once_and_then_has_to_wait():
    parlour = Parlour()
    for host in range(60):
        parlour.phone(address=f"2001:db8::{host:x}").create()
    with refused("TOO_MANY_ROOMS"):
        parlour.phone(address="2001:db8::ffff").create()
    parlour.phone(address="2001:db8:0:1::1").create()
    parlour.wait(20)
    parlour.phone(address="2001:db8::ffff").create()


def test_a_classroom_behind_one_address_can_all_mistype_the_code_and_still_join():
    parlour = Parlour()
    owners = [parlour.lobby(1)[0] for _ in range(4)]
    for pupil in range(40):
        phone = parlour.phone()
        for _ in range(2):
            with refused("NO_SUCH_ROOM"):
                phone.join("ZZZZZZ")
        phone.join(owners[pupil % 4].code)
    assert [len(owner.state.seats) for owner in owners] == [11] * 4


def test_an_address_that_guesses_codes_is_refused_even_a_right_one_but_keeps_its_seats():
    parlour = Parlour()
    (ann,) = parlour.lobby(1)
    for _ in range(120):
        guesser = parlour.phone()
        with refused("NO_SUCH_ROOM"):
            guesser.join("ZZZZZZ")
    for enter in (guesser.join, guesser.watch):
        with refused("TOO_MANY_GUESSES"):
            enter(ann.code)
    ann.reconnect()
    parlour.phone(address="127.0.0.2").join(ann.code)


def test_endless_resends_are_answered_but_stop_reaching_the_rest_of_the_room():
    ann, bob = Parlour().lobby(2, ready=False)
    ann.do("kick", seat_id=bob.id)
    heard = len(ann.frames)
    for _ in range(50):
        bob.do("leave")
    assert len(ann.frames) - heard == 20


def posts(phones):
    return sum(len(phone.texts) for phone in phones)


def test_refused_commands_and_nudges_draw_on_a_limit_that_a_new_seat_does_not_refill():
    parlour = Parlour()
    ann, bob = parlour.lobby()
    parlour.wait(60)
    for _ in range(29):
        bob.do("nudge")
        with refused("NOT_OWNER"):
            bob.do("start_game")
    bob.do("leave")
    bob.token += b"new"
    bob.join(ann.code)
    with refused("TOO_FAST"):
        bob.do("nudge")


def test_an_address_cannot_escape_that_limit_by_opening_sockets():
    parlour = Parlour()
    for _ in range(limits.FRAMES_PER_ADDRESS.burst):
        with refused("BAD_CODE"):
            parlour.phone().do("nudge")
    with refused("TOO_FAST"):
        parlour.phone().do("nudge")
    parlour.phone(address="127.0.0.2").create()


def test_resending_a_chat_line_reaches_the_room_no_more_often_than_new_lines_could():
    ann, *guests = Parlour().lobby(12)
    line, before = ann.prepare("say", text="Hello"), posts(guests)
    for _ in range(50):
        ann.deliver(line)
    assert posts(guests) - before == 11 * limits.CHAT_PER_SEAT.burst


def test_leaving_and_joining_again_does_not_refill_the_chat():
    parlour = Parlour()
    ann, bob = parlour.lobby()
    for _ in range(8):
        bob.do("say", text="Hurry")
    bob.do("leave")
    with refused("TOO_FAST"):
        parlour.phone("Bob").join(ann.code).do("say", text="Hurry")
    ann.do("say", text="Coming")


def test_a_watcher_who_comes_and_goes_troubles_only_the_host_and_not_for_ever():
    parlour = Parlour()
    ann, *guests = parlour.lobby(12)
    before = posts(guests)
    for _ in range(limits.ARRIVALS_PER_ROOM.burst - 12):
        parlour.phone().watch(ann.code).do("leave")
    assert posts(guests) == before
    with refused("TOO_FAST"):
        parlour.phone().watch(ann.code)
    guests[0].reconnect()


def test_a_refused_or_resent_create_spends_none_of_the_addresss_rooms():
    parlour = Parlour()
    for _ in range(100):
        with refused("NAME_BLANK"):
            parlour.phone(" ").create()
    for _ in range(60):
        host = parlour.phone()
        create = host.prepare("create_room", token=host.token, name="Ann")
        host.deliver(create)
        parlour.on_socket(create, None)
