import pytest

from parlour import limits
from tests.playing import WHEEL_S, Parlour, cat_dog_fish_settings, refused

ROCKS = ["Basalt", "Breccia", "Bauxite", "Granite", "Bóraxstein", "the Blue John"]


def send(host, words, list_id=7, size=100):
    parts = [words[at : at + size] for at in range(0, len(words), size)]
    for part, piece in reversed(list(enumerate(parts))):
        host.do("send_words", list_id=list_id, part=part, parts=len(parts), words=piece)


def use(host, category="Rocks", list_id=7):
    own_lists = [{"category": category, "list_id": list_id}]
    host.configure(categories=[category], letters="B", rounds=1, own_lists=own_lists)


def play(parlour, *answers, category="Rocks", words=ROCKS):
    phones = parlour.lobby(len(answers))
    send(phones[0], words)
    use(phones[0], category)
    phones[0].do("start_game")
    parlour.clock.ms += WHEEL_S * 1000
    for phone, answer in zip(phones, answers, strict=True):
        phone.done(answer)
    return phones


def test_the_room_is_judged_on_the_hosts_words_with_typos_plurals_and_accents():
    ann = play(Parlour(), "basalts", "Basallt", "boraxstein", "Blue John", "Banana", "Granite")[0]
    assert ann.verdicts() == ["OFFICIAL"] * 4 + ["UNKNOWN", "WRONG_LETTER"]
    assert ann.points() == [5, 5, 10, 10, 0, 0]


def test_a_bot_writes_from_the_list():
    parlour = Parlour()
    (ann,) = parlour.lobby(1)
    send(ann, ROCKS)
    use(ann)
    for _ in range(3):
        ann.do("add_bot", level="BOT_LEVEL_HARD")
    ann.do("start_game")
    parlour.wait(100)
    written = {answer.text for answer in ann.answers()} - {""}
    assert written
    assert written <= set(ROCKS)


def test_the_list_reaches_no_phone_no_other_room_and_not_the_community_dictionary():
    parlour = Parlour()
    ann, bob = play(parlour, "Blorp", "Basalt", category="Animals")
    ann.move("protest_answer", category=0)
    bob.vote("yes")
    assert ann.points() == [10, 10]
    assert [phone.heard("Granite") for phone in (ann, bob)] == [False, False]
    assert not parlour.ports.entries.stored
    with refused("OWN_LIST_INCOMPLETE"):
        use(parlour.lobby(1)[0])
    settings = cat_dog_fish_settings(own_lists=[{"category": "animal", "list_id": 7}])
    with refused("OWN_LIST_INCOMPLETE"):
        parlour.lobby(1, settings=settings)


def test_a_community_word_does_not_count_on_a_hosts_list():
    parlour = Parlour()
    ann, bob = parlour.reveal("Blorp", "")
    ann.move("protest_answer", category=0)
    bob.vote("yes")
    assert play(parlour, "Blorp", "Bear", category="animal")[0].verdicts() == ["UNKNOWN"] * 2


def test_two_thousand_words_fit_and_one_more_does_not():
    words = [f"Boulder {number:04}" for number in range(limits.OWN_WORDS)]
    assert play(Parlour(), "boulder 1999", "", words=words)[0].points() == [10, 0]
    with refused("OWN_LIST_TOO_LONG"):
        send(Parlour().lobby(1)[0], [*words, "Basalt"])


@pytest.mark.parametrize(
    ("piece", "refusal"),
    [
        ({"part": 0, "parts": 2, "words": ["Other"]}, "OWN_LIST_INCOMPLETE"),
        ({"part": 2, "parts": 2, "words": ["Other"]}, "OWN_LIST_INCOMPLETE"),
        ({"part": 1, "parts": 3, "words": ["Other"]}, "OWN_LIST_INCOMPLETE"),
        ({"part": 1, "parts": 2, "words": ["x" * 61]}, "ANSWER_TOO_LONG"),
    ],
)
def test_a_piece_that_does_not_fit_is_refused_and_half_a_list_cannot_be_used(piece, refusal):
    (ann,) = Parlour().lobby(1)
    for _resend in range(2):
        ann.do("send_words", list_id=7, part=0, parts=2, words=ROCKS)
    with refused(refusal):
        ann.do("send_words", list_id=7, **piece)
    with refused("OWN_LIST_INCOMPLETE"):
        use(ann)


def test_only_the_host_sends_a_list_and_it_goes_with_its_category():
    ann, bob = Parlour().lobby(2)
    with refused("NOT_OWNER"):
        send(bob, ROCKS)
    send(ann, ROCKS)
    use(ann)
    ann.configure(categories=["animal"])
    assert not ann.state.cat_dog_fish_lobby.settings.own_lists
