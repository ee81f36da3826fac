import pytest

from parlour import limits
from tests.playing import Parlour, named, next_round, refused


def knock(parlour, code, name="Cat"):
    phone = parlour.phone(name)
    phone.code = code
    phone.do("join_room", token=phone.token, name=name, knock=True)
    return phone


def answer(host, **fields):
    host.do("answer_knock", knock_id=host.state.knocks[0].id, **fields)


def test_only_the_host_hears_a_knock_and_the_newcomer_plays_from_the_next_round():
    parlour = Parlour()
    ann, bob = parlour.game()
    ann.write("Badger")
    cat = knock(parlour, ann.code)
    assert (cat.state.knocking, cat.id, cat.heard("Badger")) == (True, 0, False)
    assert ([each.name for each in ann.state.knocks], len(bob.state.knocks)) == (["Cat"], 0)
    assert ann.state.watchers == 0
    with refused("NOT_OWNER"):
        bob.do("answer_knock", knock_id=ann.state.knocks[0].id, let_in=True)
    answer(ann, let_in=True)
    assert (cat.state.knocking, cat.id, cat.game.writing.HasField("sheet")) == (False, 3, False)
    ann.done("Bear")
    bob.done("Bat")
    next_round([ann, bob, cat])
    assert cat.game.writing.HasField("sheet")


@pytest.mark.parametrize("latecomers", [False, True])
def test_the_host_can_give_a_player_on_another_device_their_seat_and_score(latecomers):
    parlour = Parlour()
    ann, bob = parlour.reveal("Bear", "Bat", latecomers=latecomers)
    bob.disconnect()
    again = knock(parlour, ann.code, "bob")
    for not_away in (ann, bob):
        with refused("SEAT_IN_USE"):
            answer(ann, let_in=True, seat_id=not_away.id)
    parlour.wait(61)
    assert [seat.can_give for seat in ann.state.seats] == [False, True]
    answer(ann, let_in=True, seat_id=bob.id)
    assert (again.id, again.totals()["Bob"], ann.presence(again)) == (bob.id, 10, "HERE")
    with refused("NOT_SEATED"):
        bob.reconnect()
    again.reconnect()
    again.move("press_next")


def test_someone_who_is_turned_away_is_told():
    parlour = Parlour()
    ann, _ = parlour.game()
    cat = knock(parlour, ann.code)
    answer(ann, let_in=False)
    assert (named(cat.frames[-1], "dismissed"), len(ann.state.knocks)) == ("KICKED", 0)


def test_a_knock_goes_with_its_socket_and_a_second_copy_is_no_second_knock():
    parlour = Parlour()
    ann, _ = parlour.game()
    cat = knock(parlour, ann.code)
    cat.do("join_room", token=cat.token, name="Cat", knock=True)
    (knocked,) = ann.state.knocks
    cat.disconnect()
    with refused("NO_SUCH_SEAT"):
        ann.do("answer_knock", knock_id=knocked.id, let_in=True)


def test_whoever_still_waits_when_the_game_ends_is_seated():
    parlour = Parlour()
    ann, _ = parlour.game()
    cat = knock(parlour, ann.code)
    ann.do("end_game")
    assert (cat.state.knocking, cat.seat(cat).name) == (False, "Cat")


def test_a_chain_takes_no_knocks_and_cat_dog_fish_only_a_few():
    parlour = Parlour()
    with refused("GAME_RUNNING"):
        knock(parlour, parlour.chain()[0].code)
    code = parlour.game()[0].code
    for _ in range(limits.KNOCKS):
        knock(parlour, code)
    with refused("GAME_RUNNING"):
        knock(parlour, code)


@pytest.mark.parametrize("around", ["http://parlour.example/#{}.", "(#{})", "“{}”!", "{}/,"])
def test_a_link_is_read_with_the_punctuation_of_its_sentence(around):
    parlour = Parlour()
    (ann,) = parlour.lobby(1)
    assert parlour.phone("Bob").join(around.format(ann.code)).id == 2
