"""After the game, putting a refused word to the table. The result never changes."""

from msgspec.structs import replace

from parlour import limits
from parlour.games.chain.lexicon import Word
from parlour.games.chain.position import lexicon_for
from parlour.games.chain.state import Chain, Contestant, UnknownWord
from parlour.games.table import Moment, Table
from parlour.refusal import Refusal
from parlour.votes import motion
from parlour.votes.motion import CastBallot, MotionKind, Question
from parlour.words.clean import size
from parlour.words.community import Ruling
from parlour.words.offensive import is_offensive

UNKNOWN_WORDS_KEPT = 8


def remember(player: Contestant, word: Word) -> Contestant:
    """Keep a word that was refused as unknown, if it could be a word at all."""
    too_long = max(size(word.key), size(word.spelling)) > limits.ANSWER_BYTES
    if too_long or not (word.start.isalpha() and word.end.isalpha()):
        return player
    others = (other for other in player.unknown_words if other.key != word.key)
    kept = (*others, UnknownWord(word.key, word.spelling))
    return replace(player, unknown_words=kept[-UNKNOWN_WORDS_KEPT:])


def protestable(chain: Chain, seat_id: int | None) -> tuple[str, ...]:
    player = chain.player(seat_id)
    if player is None or motion.cannot_raise(chain.motions, player.seat_id):
        return ()
    moved = {raised.question.key for raised in chain.motions}
    return tuple(word.spelling for word in player.unknown_words if word.key not in moved)


def protest(chain: Chain, seat_id: int, text: str, table: Table, moment: Moment) -> Chain | Refusal:
    player = chain.player(seat_id)
    if player is None:
        return Refusal.NOT_PLAYING
    if not chain.over:
        return Refusal.TOO_EARLY
    typed = lexicon_for(chain).unlisted(text)
    word = next((word for word in player.unknown_words if typed and word.key == typed.key), None)
    if word is None:
        return Refusal.NO_SUCH_ANSWER
    if any(raised.question.key == word.key for raised in chain.motions):
        return Refusal.ALREADY_MOVED
    raised = motion.cannot_raise(chain.motions, seat_id) or motion.raise_motion(
        len(chain.motions) + 1,
        Question(MotionKind.PROTEST, word.key, word.spelling),
        seat_id,
        people=table.people(),
        present=table.present(),
        now_ms=moment.now_ms,
    )
    if isinstance(raised, Refusal):
        return raised
    return replace(chain, motions=(*chain.motions, raised))


def vote(chain: Chain, seat_id: int, ballot: CastBallot, moment: Moment) -> Chain | Refusal:
    motions = motion.cast(chain.motions, seat_id, ballot, moment.received_ms)
    return motions if isinstance(motions, Refusal) else replace(chain, motions=motions)


def close_votes(chain: Chain, table: Table, moment: Moment) -> Chain:
    lexicon, rulings = lexicon_for(chain), []
    motions = list(chain.motions)
    for index, raised in enumerate(motions):
        closed = motion.close_if_decided(raised, table.present(), moment.received_ms)
        if closed is raised:
            continue
        key, word = closed.question.key, closed.question.word
        kept = closed.won_a_vote and not is_offensive(word, lexicon.language)
        if kept:
            rulings.append(Ruling(lexicon.community_list, key, word, True, moment.now_ms))
        motions[index] = replace(closed, kept=kept)
    if tuple(motions) == chain.motions:
        return chain
    return replace(chain, motions=tuple(motions), rulings=(*chain.rulings, *rulings))
