from tests.playing import Parlour, cat_dog_fish_settings, named, refused


def afresh(phone):
    """The whole snapshot that this phone would be sent now."""
    phone.state.number = 0
    phone.do("nudge")
    assert phone.frames[-1].HasField("state")
    return phone.state


def test_cat_dog_fish_seats_forty_with_an_avatar_each_and_the_chain_four():
    parlour = Parlour(revision=1)
    ann, *guests = parlour.lobby(40)
    with refused("ROOM_FULL"):
        parlour.phone().join(ann.code)
    with refused("TOO_MANY_PLAYERS"):
        ann.do("choose_game", game_kind="GAME_KIND_CHAIN")
    for guest in guests[:5]:
        guest.do("leave")
        parlour.phone().join(ann.code)
    assert sorted(seat.avatar for seat in ann.state.seats) == list(range(1, 41))


def test_a_host_can_run_a_game_for_forty_without_playing():
    parlour = Parlour(revision=1)
    settings = cat_dog_fish_settings(categories=["animal"], letters="B", rounds=1)
    ann, *guests = parlour.lobby(40, settings=settings)
    with refused("NOT_OWNER"):
        guests[0].do("set_playing", playing=False)
    ann.do("set_playing", playing=False)
    guests.append(parlour.phone("Last").join(ann.code))
    guests[-1].do("set_ready", ready=True)
    with refused("ROOM_FULL"):
        ann.do("set_playing", playing=True)
    ann.do("start_game")
    parlour.wait(4)
    assert (ann.game.writing.HasField("sheet"), len(ann.game.standings)) == (False, 40)
    for guest in guests:
        guest.done("Blorp")
    guests[0].move("protest_answer", category=0)
    assert ann.motions[0].can_vote


def test_a_host_who_sits_out_is_not_one_of_the_two_players_that_a_game_needs():
    ann, _ = Parlour(revision=1).lobby()
    ann.do("set_playing", playing=False)
    with refused("TOO_FEW_PLAYERS"):
        ann.do("start_game")


def test_progress_brings_a_snapshot_to_exactly_what_a_whole_one_would_be():
    parlour = Parlour(revision=1)
    ann, bob, cat, dan = parlour.game(4, countdown_s=0)

    def check(phone):
        assert [phone.frames[-1].HasField(part) for part in ("progress", "state")] == [True, False]
        patched = phone.state.SerializeToString()
        assert patched == afresh(phone).SerializeToString()

    ann.done("Blorp")
    bob.done("Bat")
    check(ann)
    cat.write("Bee")
    check(cat)
    cat.done("Bee")
    dan.done("Bear")
    ann.move("protest_answer", category=0)
    bob.vote("yes")
    check(ann)
    check(bob)
    cat.vote("yes")
    dan.vote("yes")
    dan.move("press_next")
    check(dan)


def test_in_a_large_room_those_who_wait_are_told_only_of_the_last_few_but_a_screen_of_all():
    parlour = Parlour(revision=1)
    phones = first, *rest = parlour.game(40, countdown_s=0)
    screen = parlour.phone().watch(first.code)
    first.done("")
    heard = len(first.texts), len(screen.texts)
    for phone in rest:
        phone.done("")
    assert (len(first.texts) - heard[0], len(screen.texts) - heard[1]) == (5, 39)
    assert {phone.phase for phone in phones} == {"reveal"}


def test_a_client_of_revision_0_is_sent_every_move_whole_beside_newer_ones():
    parlour = Parlour(revision=1)
    ann, bob = parlour.lobby()
    old = parlour.phone("Old", revision=0).join(ann.code)
    old.do("set_ready", ready=True)
    ann.do("start_game")
    parlour.wait(4)
    bob.done(*[""] * 6)
    assert (old.state.max_seats, list(old.game.writing.done_ids)) == (12, [bob.id])
    assert not any(frame.HasField("progress") for frame in old.frames)


def test_a_client_of_revision_0_is_told_to_reload_when_the_room_is_too_large_for_it():
    parlour = Parlour(revision=1)
    ann, *_ = parlour.lobby(11)
    old = parlour.phone("Old", revision=0).join(ann.code)
    with refused("ROOM_FULL"):
        parlour.phone(revision=0).join(ann.code)
    parlour.phone("Thirteenth").join(ann.code)
    assert named(old.frames[-1], "dismissed") == "WRONG_VERSION"
    for enter in (old.reconnect, lambda: parlour.phone(revision=0).watch(ann.code)):
        with refused("WRONG_VERSION"):
            enter()
    old.revision = 1
    old.reconnect()
    assert len(old.state.seats) == 13


def test_forty_sheets_whose_handlers_start_late_all_count_and_cost_one_reveal():
    parlour = Parlour(revision=1)
    phones = parlour.game(40, round_s=10)
    parlour.wait(9.9)
    sheets = [phone.prepare_sheet("Bear") for phone in phones]
    parlour.wait(1.5)
    too_late = phones[0].prepare_sheet("Bat")
    heard = len(phones[-1].frames)
    for phone, sheet in zip(phones, sheets, strict=True):
        phone.deliver(sheet)
    with refused("TOO_LATE"):
        phones[0].deliver(too_late)
    parlour.wait(2)
    assert phones[-1].points() == [5] * 40
    assert len(phones[-1].frames) - heard == 2


def test_everyone_in_a_large_room_can_protest():
    phones = Parlour(revision=1).reveal(
        *(f"Bzq{chr(97 + n % 26)}{'x' * (n // 26)}" for n in range(30))
    )
    for phone in phones:
        phone.move("protest_answer", category=0)
    assert len(phones[0].motions) == 30
