"""What one viewer sees of a game. Before the reveal, no sheet but their own is even read."""

from collections import Counter

from msgspec import Struct

from parlour.games.catdogfish.motions import cannot_challenge, cannot_protest, moved_keys, split
from parlour.games.catdogfish.scoring import (
    Column,
    Mark,
    Standing,
    mark_round,
    round_points,
    standings,
)
from parlour.games.catdogfish.state import CatDogFish, Review, Round, Sheet
from parlour.refusal import Refusal
from parlour.votes.motion import cannot_raise
from parlour.votes.view import MotionView, motion_view
from parlour.words.clean import size
from parlour.words.judge import Verdict

ANSWER_AND_READING_BYTES = 80


class Writing(Struct, frozen=True):
    opens_ms: int
    deadline_ms: int
    finisher_id: int | None
    done_ids: tuple[int, ...]
    sheet: Sheet | None
    no_countdown: bool = False
    voided_by: int | None = None


class AnswerView(Struct, frozen=True):
    seat_id: int
    text: str
    verdict: Verdict
    reading: str
    points: int
    group: int
    can_protest: bool
    can_challenge: bool
    can_merge: bool
    can_split: bool


class CategoryReveal(Struct, frozen=True):
    answers: tuple[AnswerView, ...]
    hint: str


class Reveal(Struct, frozen=True):
    categories: tuple[CategoryReveal, ...]
    motions: tuple[MotionView, ...]
    next_ids: tuple[int, ...]
    next_round_ms: int | None
    community_unreachable: bool
    cannot_raise: Refusal | None = None


class FinalStandings(Struct, frozen=True):
    stopped: bool
    letters: str


class CatDogFishView(Struct, frozen=True):
    round_number: int
    rounds: int
    standings: tuple[Standing, ...]
    round_id: int = 0
    letter: str = ""
    categories: tuple[str, ...] = ()
    writing: Writing | None = None
    reveal: Reveal | None = None
    final: FinalStandings | None = None


def view(game: CatDogFish, seat_id: int | None) -> CatDogFishView:
    round_, played, rounds = game.round, len(game.past), game.settings.rounds
    if round_ is None:
        final = FinalStandings(game.stopped, "".join(past.letter for past in game.past))
        return CatDogFishView(played, rounds, standings(game, {}), final=final)
    columns = mark_round(round_.review, game.settings) if round_.review else []
    return CatDogFishView(
        round_number=played + 1,
        rounds=rounds,
        standings=standings(game, round_points(columns) if columns else {}),
        round_id=round_.id,
        letter=round_.letter,
        categories=round_.categories,
        writing=None if round_.review else _writing(round_, game.settings.countdown_s, seat_id),
        reveal=_reveal(round_, round_.review, columns, seat_id) if round_.review else None,
    )


def _writing(round_: Round, countdown_s: int, seat_id: int | None) -> Writing:
    return Writing(
        opens_ms=round_.opens_ms,
        deadline_ms=round_.deadline_ms,
        finisher_id=round_.finisher_id,
        done_ids=tuple(seat for seat, sheet in round_.sheets.items() if sheet.done),
        sheet=None if seat_id is None else round_.sheets.get(seat_id),
        no_countdown=countdown_s > 0 and seat_id in round_.rushers,
        voided_by=round_.voided_by,
    )


def _reveal(round_: Round, review: Review, columns: list[Column], seat_id: int | None) -> Reveal:
    return Reveal(
        categories=tuple(
            _category(round_, review, category, column, seat_id)
            for category, column in enumerate(columns)
        ),
        motions=tuple(
            motion_view(motion, seat_id, review.changes.get(motion.id, ()))
            for motion in review.motions
        ),
        next_ids=review.next_ids,
        next_round_ms=review.next_round_ms,
        community_unreachable=review.community_unreachable,
        cannot_raise=None if seat_id is None else cannot_raise(review.motions, seat_id),
    )


def _category(
    round_: Round, review: Review, category: int, column: Column, seat_id: int | None
) -> CategoryReveal:
    may_raise = seat_id is not None and not cannot_raise(review.motions, seat_id)
    moved = moved_keys(review, category)
    mergeable = len({mark.group for mark in column.values() if mark.group}) > 1
    sizes = Counter(mark.group for mark in column.values())
    splittable = {
        author
        for author, mark in column.items()
        if may_raise and mark.group and sizes[mark.group] > 1
        if not isinstance(split(round_, review, column, category, author), Refusal)
    }
    answers = tuple(
        AnswerView(
            seat_id=author,
            text=round_.sheets[author].answers[category],
            verdict=mark.judgement.verdict,
            reading=_reading(round_.sheets[author].answers[category], mark),
            points=mark.points,
            group=mark.group,
            can_protest=may_raise and author == seat_id and not cannot_protest(mark, moved),
            can_challenge=may_raise and not cannot_challenge(mark, moved),
            can_merge=may_raise and mergeable and mark.group > 0,
            can_split=may_raise and author in splittable,
        )
        for author, mark in column.items()
    )
    missed = seat_id in column and not column[seat_id].group
    return CategoryReveal(answers, review.hints[category] if missed else "")


def _reading(text: str, mark: Mark) -> str:
    """Left out beside a very long answer, or a full reveal could outgrow its frame."""
    reading = mark.judgement.reading
    return reading if reading and size(text + reading) <= ANSWER_AND_READING_BYTES else ""
