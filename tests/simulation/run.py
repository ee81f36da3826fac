"""One simulated evening, from a seed. For many: `python -m tests.simulation.run FIRST COUNT`."""

import os
import sys
from collections import Counter

from parlour.room.view import Views
from parlour.wire.outgoing import FrameWriter, ServerFrame
from parlour_functions.telemetry import logger
from parlour_local.receiver import Receiver
from tests.simulation import players
from tests.simulation.cloud import Cloud
from tests.simulation.phone import Phone
from tests.simulation.referee import Referee

MINUTE_MS = 60_000
STORM_MS = 2 * MINUTE_MS
CROWDED_EVERY = 200  # A crowd takes far longer to simulate than a family does.


class Evening:
    def __init__(self, seed):
        self.cloud, self.referee = Cloud(seed), Referee()
        self.cloud.on_write = self.referee.on_write
        self.rng = self.cloud.rng
        self.phones = []
        self.calm = self.over = False
        self.crowded = seed % CROWDED_EVERY == CROWDED_EVERY - 1

    def play(self):
        kind = self.rng.choice(
            ["GAME_KIND_CAT_DOG_FISH", *["GAME_KIND_CHAIN"] * (not self.crowded)]
        )
        self.arrive(
            "create_room", name="P", game_kind=kind, settings=players.settings_for(kind, self.rng)
        )
        self.cloud.run(10 * MINUTE_MS, until=lambda: self.referee.room)
        code = self.referee.room.code
        guests = self.rng.choice([12, 25, 39, 41]) if self.crowded else self.rng.randint(1, 4)
        for guest in range(guests):
            delay_ms = self.rng.randint(0, 2_000 if guest < max(2, guests - 2) else STORM_MS)
            knock = self.rng.random() < 0.5
            self.cloud.later(
                delay_ms,
                lambda knock=knock: (
                    self.calm or self.arrive("join_room", code, name="P", knock=knock)
                ),
            )
        if self.rng.random() < 0.2:
            self.arrive("watch", code)
        self.cloud.run(STORM_MS)
        self.heal()

    def arrive(self, entrance, code="", **fields):
        revision = int(self.crowded or self.rng.random() < 0.8)
        phone = Phone(
            self.cloud, self.referee, f"p{len(self.phones)}", revision, entrance, code, **fields
        )
        self.phones.append(phone)
        phone.connect()
        self.live(phone)

    def live(self, phone):
        if phone.gone or self.over:
            return
        pause_ms = self.rng.randint(300, 4_000)
        if self.cloud.fault("phone asleep", 0.012):
            phone.hang_up()
            pause_ms = self.rng.choice([500, 5_000, 75_000])
        elif not phone.connection_id:
            phone.connect()
        elif phone.entered and phone.state and phone.state.your_id:
            players.act(
                phone, self.referee.room, self.rng, winding_down=self.calm, crowd=len(self.phones)
            )
        phone.look_at_the_clock()
        self.cloud.later(pause_ms, lambda: self.live(phone))

    def heal(self):
        """The faults stop. Now everything that was begun must finish."""
        self.cloud.hostility, self.calm = 0, True
        self.cloud.run(20_000)  # For the frames and handlers that are still on their way.
        self.cloud.run(30 * MINUTE_MS, until=self.finished)
        assert self.finished(), "the game did not finish"
        self.over = True
        self.cloud.run(3 * MINUTE_MS)
        for phone in self.present():
            phone.send("nudge")
        self.cloud.run(1_000)
        for phone in self.present():
            assert phone.state == self.snapshot(phone), "the clients disagree"
        for phone in self.present():
            phone.hang_up()
        self.cloud.run(3 * 60 * MINUTE_MS)
        assert not self.cloud.schedules, "a schedule remains"
        stored = {
            word
            for word, entry in self.cloud.entries.stored.items()
            if self.referee.room.id in entry.voices
        }
        assert self.referee.won <= stored, "a word that won is not in the dictionary"

    def present(self):
        return [phone for phone in self.phones if not phone.gone]

    def finished(self):
        room = self.referee.room
        settled = all(phone.connection_id and not phone.unanswered for phone in self.present())
        return settled and not room.running_game and not room.vote_open

    def snapshot(self, phone):
        room, receiver = self.referee.room, Receiver()
        state = Views(room).snapshot(room.viewers()[phone.connection_id])
        *_, frame = map(receiver.frame, FrameWriter().texts(ServerFrame(0, state=state)))
        return frame.state


def simulate(seed):
    """What happened, counted, so that a caller can see that the faults and moves are real."""
    evening = Evening(seed)
    try:
        evening.play()
    except Exception as error:
        error.add_note(f"Replay it with: python -m tests.simulation.run {seed} 1")
        raise
    totals = {"games": evening.referee.room.game_number, "words won": len(evening.referee.won)}
    totals["rounds of over thirty"] = len(evening.referee.crowded_rounds)
    return Counter(evening.cloud.faults) + evening.referee.seen + Counter(totals)


if __name__ == "__main__":
    os.environ["POWERTOOLS_METRICS_DISABLED"] = "true"
    logger.setLevel("CRITICAL")
    first, count = map(int, sys.argv[1:])
    total = sum(map(simulate, range(first, first + count)), Counter())
    print(f"{count} seeds passed:", ", ".join(f"{n} {what}" for what, n in sorted(total.items())))
