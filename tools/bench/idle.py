"""What a room still costs once nobody has touched it for ten minutes, with every tab left open."""

from collections.abc import Callable

from tools.bench.deployment import captured_logs
from tools.bench.evening import Evening, Script
from tools.bench.family import Family
from tools.bench.phone import CAT_DOG_FISH, CHAIN
from tools.bench.report import Figure
from tools.bench.servers import SCHEDULE_LATE_MS

UNTOUCHED_MS = 10 * 60_000
WATCHED_MS = 24 * 3600_000
ROOMS: dict[str, Callable[[Family], Script]] = {
    "in the lobby": lambda family: family.gather(CAT_DOG_FISH),
    "in a round": lambda family: family.start(CAT_DOG_FISH),
    "in a chain": lambda family: family.start(CHAIN),
    "after a game": lambda family: family.cat_dog_fish(CAT_DOG_FISH),
}


def figures() -> list[Figure]:
    return [_left(where, script) for where, script in ROOMS.items()]


def _left(where: str, script: Callable[[Family], Script]) -> Figure:
    with captured_logs("INFO") as logs:
        evening = Evening(1, logs, SCHEDULE_LATE_MS)
        family = Family(evening)
        evening.follow(script(family))
        evening.run(WATCHED_MS)
    touched_ms = max(tab.touched_ms for tab in family.tabs)
    # A schedule that outlasts the ten minutes has fired since, or is still pending.
    late = sum(at_ms >= touched_ms + UNTOUCHED_MS for at_ms in evening.invoked_ms)
    return Figure(
        f"Invocations and schedules of a room left {where}",
        late + len(evening.fake_aws.schedules),
        "{:.0f}",
        most=0,
        note=f"silent after {(evening.invoked_ms[-1] - touched_ms) / 60_000:.1f} minutes",
    )
