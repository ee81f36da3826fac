import subprocess
import sys
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from parlour import limits
from parlour.games.chain import RULES, Chain
from parlour.games.chain.position import Position
from parlour.games.chain.protests import UNKNOWN_WORDS_KEPT
from parlour.games.chain.state import MOST_LINKS, Link, UnknownWord
from parlour.games.chain.view import LINKS_A_VIEW
from parlour.votes.motion import Ballot
from tests.games.chain.table import EASY, HARD, A, B, C, D, Game

FIRST_RELEASE = """{"game":"chain","list_id":"vi","turn_s":30,"long_game":false,
"community_words":true,"players":[{"seat_id":1,"name":"A","score":15,"rejections":1,
"unknown_words":[["tâm xyzt","tâm xyzt"]]},{"seat_id":2,"name":"B"},
{"seat_id":3,"name":"C","bot":3}],
"turn":{"number":3,"seat_id":2,"started_ms":1000000,"deadline_ms":1030000,"rejection":null},
"needs":"lí","needs_spelling":"lý","links":[["quan tâm"],["tâm lý",1,10,0,0,5,0,"tâm lí"]],
"eliminations":[{"seat_id":3,"ending":6,"suggestions":[]}],"over":false,"stopped":false,
"motions":[],"rulings":[]}"""


def padded(game, length, word="x"):
    filler = (Link(word, A, 10, 10, 9, 5, 8, word, True),) * (length - len(game.state.links))
    game.state = replace(game.state, links=game.state.links + filler)
    return game


def test_a_chain_stored_by_the_first_release_plays_on():
    game = Game()
    game.state = msgspec.json.decode(FIRST_RELEASE, type=Chain)
    game.play("lí do")
    assert [link.word for link in game.view().links] == ["quan tâm", "tâm lý", "lý do"]
    game.resign(A)
    assert (game.winners, game.view(A).over.protestable) == ((B,), ("tâm xyzt",))


def test_a_view_holds_the_end_of_the_chain_and_history_pages_back_to_the_opening():
    game = padded(Game(), 250)
    assert [link.index for link in game.view().links] == list(range(250 - LINKS_A_VIEW, 250))

    def page(before):
        return [link.index for link in RULES.history(game.state, before).links]

    assert page(238) == list(range(138, 238))
    assert page(38) == list(range(38))
    assert page(2**32 - 1) == list(range(150, 250))
    assert page(0) == []


def test_those_still_in_share_first_place_when_the_chain_is_full():
    game = padded(Game(3), MOST_LINKS - 1)
    game.resign(A)
    game.play("bình an")
    assert (sorted(game.winners), game.due_ms) == ([B, C], None)


def test_the_largest_chain_fits_an_item_and_a_frame():
    game = padded(Game(4), MOST_LINKS, "x" * limits.ANSWER_BYTES)
    for player in game.state.players:
        words = [f"{player.name.lower()}{n} ".ljust(60, "x") for n in range(UNKNOWN_WORDS_KEPT)]
        unknown = tuple(UnknownWord(word, word) for word in words)
        game.state = game.state.with_player(replace(player, unknown_words=unknown))
    for seat in (A, B, C):
        game.resign(seat)
    for seat in (A, B, C, D):
        while words := game.view(seat).over.protestable:
            assert game.protest(seat, words[0]) is None
            for voter in {A, B, C, D} - {seat}:
                game.vote(voter, Ballot.YES)
    assert len(game.state.motions) == limits.MOTIONS_PER_ROUND
    assert len(msgspec.json.encode(game.state)) < 170_000
    # JSON spells out every field's name, so the wire's form is smaller still.
    assert len(msgspec.json.encode(game.view(A))) < limits.SERVER_FRAME_BYTES * 2 // 3
    assert len(msgspec.json.encode(RULES.history(game.state, 500))) < limits.SERVER_FRAME_BYTES


def test_importing_the_chain_and_viewing_one_reads_no_word_list():
    script = f"""
import sys
def refuse(event, arguments):
    if event == "open" and str(arguments[0]).endswith(".tsv"):
        raise SystemExit(arguments[0])
sys.addaudithook(refuse)
import msgspec
from parlour.games.chain import RULES, Chain
from parlour.games.table import Table
RULES.lobby_view(RULES.defaults(None), Table(()).language)
print(RULES.views(msgspec.json.decode({FIRST_RELEASE!r}, type=Chain))(1).turn.turn)
"""
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"3"


@pytest.mark.parametrize("seed", range(40))
def test_whatever_players_do_the_chain_stays_linked_and_ends_with_one_winner(seed):
    rng = Random(seed)
    seats = [None, *rng.choices([None, None, EASY, HARD], k=rng.randint(1, 3))]
    game = Game(seats, None, seed, list_id=rng.choice(["vi", "vi", "country"]))
    while game.winners is None:
        seat = rng.choice(game.state.players).seat_id
        position = Position.of(game.state, game.community)
        word = rng.choice([*(word.spelling for word in position.words()), "học xyzt"])
        if game.state.on_turn().bot:
            game.run_out_clock()
        elif rng.random() < 0.85:
            game.say(game.on_turn, word)
        else:
            rng.choice([game.resign, game.claim, game.leave, game.go_away])(seat)
    words = [position.lexicon.find(word) for word in game.words]
    assert [word.start for word in words[1:]] == [word.end for word in words[:-1]]
    assert len(set(words)) == len(words)
    assert [place for place, _ in game.places] == list(range(1, len(seats) + 1))
