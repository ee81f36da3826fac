"""A bot's sheet, planned as the round opens. It is judged afterwards like anyone's."""

from random import Random
from typing import NamedTuple

from parlour.games.catdogfish.state import BotPlan
from parlour.games.table import BotLevel
from parlour.words.judge import Judge
from parlour.words.prompts import prompt_answers


class Skill(NamedTuple):
    recall: float  # The chance of thinking of anything for a box.
    reach: int  # How many of the commonest words it chooses among; more means fewer shared.
    max_tier: int
    box_ms: tuple[int, int]  # The least and most time spent on a box.


SKILLS = {
    BotLevel.EASY: Skill(recall=0.55, reach=3, max_tier=0, box_ms=(9_000, 20_000)),
    BotLevel.MEDIUM: Skill(recall=0.8, reach=8, max_tier=0, box_ms=(7_000, 14_000)),
    BotLevel.HARD: Skill(recall=0.95, reach=20, max_tier=1, box_ms=(4_000, 10_000)),
}
LAST_LOOK_MS = 3_000


def plan(
    level: BotLevel, judge: Judge, categories: tuple[str, ...], opens_ms: int, rng: Random
) -> BotPlan:
    skill = SKILLS[level]
    written_ms = [0] * len(categories)
    clock_ms = opens_ms
    for box in rng.sample(range(len(categories)), len(categories)):
        clock_ms += rng.randint(*skill.box_ms)
        written_ms[box] = clock_ms
    answers = tuple(_think(skill, category, judge, rng) for category in categories)
    return BotPlan(answers, tuple(written_ms), done_ms=clock_ms + LAST_LOOK_MS)


def written_by(plan: BotPlan, time_ms: int) -> tuple[str, ...]:
    boxes = zip(plan.answers, plan.written_ms, strict=True)
    return tuple(answer if written_ms <= time_ms else "" for answer, written_ms in boxes)


def _think(skill: Skill, category: str, judge: Judge, rng: Random) -> str:
    words = judge.list_for(category)
    if words:
        known = [word.spelling for word in words.starting_with(judge.letter, skill.max_tier)]
    else:
        # Any word would count here, so a bot writes only what it knows to fit.
        known = prompt_answers(judge.language, category, judge.letter)
    known = known[: skill.reach]
    if not known or rng.random() > skill.recall:
        return ""
    return rng.choices(known, weights=range(len(known), 0, -1))[0]
