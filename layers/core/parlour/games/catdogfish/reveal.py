"""What players do while a round is on show: raise motions, vote, and agree to go on."""

from msgspec.structs import replace

from parlour.games.catdogfish import motions
from parlour.games.catdogfish.moves import MoveOn, PressNext, RevealMove
from parlour.games.catdogfish.settings import CatDogFishSettings
from parlour.games.catdogfish.state import Review, Round
from parlour.games.table import Moment, Table
from parlour.limits import GRACE_MS
from parlour.refusal import Refusal
from parlour.votes import motion as votes
from parlour.votes.motion import CastBallot

MOVE_ON_MS = 5_000
# A ballot names no round, so motions are numbered apart: round 3 has 301, 302 and so on.
MOTION_IDS_PER_ROUND = 100


def play(
    round_: Round,
    review: Review,
    seat_id: int,
    move: RevealMove,
    settings: CatDogFishSettings,
    table: Table,
    moment: Moment,
) -> Review | Refusal:
    if isinstance(move, CastBallot):
        voted = votes.cast(review.motions, seat_id, move, moment.received_ms)
        return voted if isinstance(voted, Refusal) else replace(review, motions=voted)
    if isinstance(move, PressNext | MoveOn):
        return _press(review, seat_id, move, moment)
    asked = motions.ask(round_, review, seat_id, move, settings, moment.own_lists)
    if isinstance(asked, Refusal):
        return asked
    question, authors = asked
    motion = votes.cannot_raise(review.motions, seat_id, len(review.judged)) or votes.raise_motion(
        round_.id * MOTION_IDS_PER_ROUND + len(review.motions) + 1,
        question,
        seat_id,
        people=table.people(),
        present=table.present(),
        now_ms=moment.now_ms,
        authors=authors,
    )
    if isinstance(motion, Refusal):
        return motion
    # Whoever pressed Next agreed to scores that may now change, and should see the outcome.
    return replace(review, motions=(*review.motions, motion), next_ids=(), next_round_ms=None)


def _press(
    review: Review, seat_id: int, move: PressNext | MoveOn, moment: Moment
) -> Review | Refusal:
    if any(motion.is_open for motion in review.motions):
        return Refusal.VOTE_OPEN
    review = replace(review, next_ids=tuple(sorted({*review.next_ids, seat_id})))
    if isinstance(move, MoveOn) and review.next_round_ms is None:
        return replace(review, next_round_ms=moment.now_ms + MOVE_ON_MS)
    return review


def due_ms(review: Review) -> int | None:
    moving_on_ms = None if review.next_round_ms is None else review.next_round_ms + GRACE_MS
    return votes.due_ms(review.motions) or moving_on_ms


def is_over(review: Review, table: Table, moment: Moment) -> bool:
    if review.next_round_ms is not None and moment.received_ms >= review.next_round_ms + GRACE_MS:
        return True
    # With everyone away the reveal stays, so that a game nobody is playing arms nothing more.
    return bool(table.present()) and table.present() <= set(review.next_ids)
