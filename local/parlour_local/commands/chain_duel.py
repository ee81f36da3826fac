"""Games between two bots, through the engine that rooms use, with each turn timed."""

from math import ceil
from random import Random
from statistics import median
from time import process_time
from typing import NamedTuple

from parlour.games.chain import flow, turns
from parlour.games.chain.position import lexicon_of
from parlour.games.chain.settings import ChainSettings, LongGame
from parlour.games.table import BotLevel, Moment, Player, Table
from parlour.refusal import Refusal
from parlour.words.community import NoCommunityWords
from parlour.words.language import Language
from parlour.words.languages import DEFAULT_LANGUAGE


class Duel(NamedTuple):
    games: int
    first_wins: int
    median_moves: float
    p99_ms: float
    max_ms: float


def run_duel(
    first: BotLevel,
    second: BotLevel,
    list_id: str,
    games: int,
    seed: int,
    *,
    long: bool,
    language: Language = DEFAULT_LANGUAGE,
) -> Duel:
    levels = {1: first, 2: second}
    table = Table(
        tuple(Player(seat, level.name, level) for seat, level in levels.items()), language
    )
    settings = ChainSettings(list_id, long_game=LongGame.ON if long else LongGame.OFF)
    moment = Moment(0, 0, Random(seed), NoCommunityWords())
    lexicon = lexicon_of(list_id, language)
    openings = lexicon.fair_openings(long_game=long)
    # Reading the dictionary is a cost of starting up, not of the first decision.
    lexicon.bot_graph(openings[0], long_game=long)
    first_wins, moves, turns_ms = 0, [], []
    for game in range(games):
        chain = flow.open_on(moment.rng.choice(openings), game % 2, settings, table, moment)
        if isinstance(chain, Refusal):
            raise RuntimeError(f"The engine refused a fair opening of the list {list_id}.")
        while not chain.over:
            began = process_time()
            chain = turns.bot_turn(chain, levels[chain.turn.seat_id], moment)
            turns_ms.append(round((process_time() - began) * 1000, 2))
        first_wins += flow.winners(chain) == (1,)
        moves.append(len(chain.links) - 1)
    turns_ms.sort()
    p99_ms = turns_ms[ceil(0.99 * len(turns_ms)) - 1]
    return Duel(games, first_wins, median(moves), p99_ms, turns_ms[-1])
