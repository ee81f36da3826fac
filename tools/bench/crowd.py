"""What the server posts for a round of forty: replies, heartbeats and broadcasts alike."""

from collections import Counter

from tools.bench.deployment import captured_logs
from tools.bench.evening import Evening, Script
from tools.bench.family import Family
from tools.bench.phone import CAT_DOG_FISH
from tools.bench.prices import Meter, dollars
from tools.bench.report import Figure

SEATS = 40
ROUNDS = 3
LONGEST_EVENING_MS = 3600_000


def figures() -> list[Figure]:
    rounds: list[Counter[Meter]] = []
    with captured_logs("INFO") as logs:
        evening = Evening(1, logs, schedule_late_ms=0)
        family = Family(evening, SEATS)

        def play() -> Script:
            yield from family.start(CAT_DOG_FISH)
            for _ in range(ROUNDS):
                before = Counter(evening.usage)
                yield from family.quiet_round()
                rounds.append(Counter(evening.usage) - before)

        evening.follow(play())
        evening.run(LONGEST_EVENING_MS)
    if len(rounds) < ROUNDS:
        raise RuntimeError("a round never ended")
    posts, size = (
        max(each[meter] for each in rounds) for meter in (Meter.MESSAGES_OUT, Meter.BYTES_OUT)
    )
    replies = max(each[Meter.MESSAGES_IN] for each in rounds)
    return [
        Figure(
            "Posts in a round of forty", posts, "{:,.0f}", 800, note=f"{replies:.0f} are replies"
        ),
        Figure("Bytes in them", size / 1e6, "{:.2f} MB", 2),
        Figure("The round's cost", max(map(dollars, rounds)), "${:.4f}"),
    ]
