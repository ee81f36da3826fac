"""What one turn does to the chain: a word is played or rejected, or somebody goes out."""

from msgspec.structs import astuple, replace

from parlour.games.chain import bots, protests
from parlour.games.chain.lexicon import Word
from parlour.games.chain.points import word_points
from parlour.games.chain.position import Outlook, Position
from parlour.games.chain.state import (
    MOST_LINKS,
    Chain,
    Contestant,
    Elimination,
    Ending,
    Link,
    Rejection,
    Turn,
    WordVerdict,
)
from parlour.games.table import BotLevel, Moment

BOT_PAUSE_MS = (1_000, 2_200)
_UNLISTED = (WordVerdict.NOT_IN_DICTIONARY, WordVerdict.COMMUNITY_UNREACHABLE)


def new_turn(number: int, player: Contestant, turn_s: int, moment: Moment) -> Turn:
    length_ms = moment.rng.randint(*BOT_PAUSE_MS) if player.bot else turn_s * 1000
    return Turn(number, player.seat_id, moment.now_ms, moment.now_ms + length_ms)


def link_of(word: Word) -> Link:
    key = "" if word.key == word.spelling else word.key
    return Link(word.spelling, key=key, voted_in=word.voted_in)


def try_word(chain: Chain, text: str, moment: Moment) -> Chain:
    """The one way in which a word joins the chain, whether a person or a bot chose it."""
    position = Position.of(chain, moment.community)
    verdict, word = position.judge(text)
    if word and verdict is WordVerdict.OK:
        return _accept(chain, position, word, moment)
    player = chain.on_turn()
    offer = position.offer(word) if word else ""
    if word and verdict is WordVerdict.NOT_IN_DICTIONARY and not offer:
        player = protests.remember(player, word)
    # The listed spelling explains the verdict: "Holland" is refused on H as "Netherlands".
    shown = word.spelling if word and verdict not in _UNLISTED else text
    rejection = Rejection(player.rejections + 1, shown, verdict, offer)
    chain = chain.with_player(replace(player, rejections=rejection.attempt))
    return replace(chain, turn=replace(chain.turn, rejection=rejection))


def bot_turn(chain: Chain, level: BotLevel, moment: Moment, *, pause: bool = False) -> Chain:
    """The bot plays, or is out. With `pause`, one that has a word keeps it for later."""
    position = Position.of(chain, moment.community)
    words = bots.choices(chain, position)
    if words and pause:
        return chain
    if words:
        word = bots.STRATEGIES[level](bots.board_of(chain, position, words), moment.rng)
        played = try_word(chain, word.spelling, moment)
        if len(played.links) > len(chain.links):
            return played
    outlook = position.outlook()
    if outlook.dead_end:
        return close_dead_end(chain)
    return knock_out(chain, chain.on_turn(), Ending.NO_MOVE, outlook, moment)


def time_out(chain: Chain, moment: Moment) -> Chain:
    outlook = Position.of(chain, moment.community).outlook()
    if outlook.dead_end:
        return close_dead_end(chain)
    return knock_out(chain, chain.on_turn(), Ending.TIME_OUT, outlook, moment)


def knock_out(
    chain: Chain, player: Contestant, ending: Ending, outlook: Outlook, moment: Moment
) -> Chain:
    """One player goes. If it was not their turn, the turn and its clock are untouched."""
    elimination = Elimination(player.seat_id, ending, outlook.suggestions)
    chain = replace(chain, eliminations=(*chain.eliminations, elimination))
    survivors = chain.survivors()
    if len(survivors) == 1:
        return replace(chain, over=True)
    if player.seat_id != chain.turn.seat_id:
        return chain
    return replace(chain, turn=new_turn(chain.turn.number + 1, survivors[0], chain.turn_s, moment))


def close_dead_end(chain: Chain) -> Chain:
    """All go but the last in turn order: the closer, unless the closer has left."""
    facing, *waiting, _winner = chain.survivors()
    eliminations = (
        Elimination(facing.seat_id, Ending.NO_MOVE if facing.bot else Ending.DEAD_END),
        *(Elimination(player.seat_id, Ending.DEAD_END) for player in waiting),
    )
    return replace(chain, eliminations=chain.eliminations + eliminations, over=True)


def _accept(chain: Chain, position: Position, word: Word, moment: Moment) -> Chain:
    player, following, *_ = chain.survivors()
    points = word_points(
        word, position, moment.received_ms - chain.turn.started_ms, chain.turn_s * 1000
    )
    link = replace(
        link_of(word),
        seat_id=player.seat_id,
        base=points.base,
        chain=points.chain,
        syllables=points.syllables,
        speed=points.speed,
        scarcity=points.scarcity,
    )
    return replace(
        chain.with_player(replace(player, score=player.score + sum(astuple(points)))),
        links=(*chain.links, link),
        needs=word.end,
        needs_spelling=position.lexicon.end_spelling(word),
        turn=new_turn(chain.turn.number + 1, following, chain.turn_s, moment),
        over=len(chain.links) + 1 >= MOST_LINKS,
    )
