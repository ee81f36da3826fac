// Asks the server to look at its clock: when a deadline is due, and as a heartbeat.

import { Presence, type RoomState } from "../gen/parlour/wire/v2/room_pb";
import type { ServerClock } from "./clock";

const STAGGER_MS = 120;
const FIRST_REPEAT_MS = 500;
const HEARTBEAT_MS = 13_000;
// Heartbeats are billed, so they are rare while no clock runs and no start is expected.
const QUIET_HEARTBEAT_MS = 180_000;

export class Nudger {
  #timer: number | undefined;
  #wakeMs = 0;
  #dueMs = Infinity;
  #repeats = 0;
  #watchful = false;

  constructor(
    private readonly clock: ServerClock,
    private readonly nudge: (heartbeat: boolean) => void,
  ) {}

  /** Call on every frame, with the newest snapshot. */
  heard(state: RoomState): void {
    const wakeMs = Number(state.wakeMs);
    this.#watchful = wakeMs > 0 || expectsStart(state);
    if (wakeMs !== this.#wakeMs) {
      this.#wakeMs = wakeMs;
      this.#dueMs = wakeMs ? wakeMs + position(state) * STAGGER_MS : Infinity;
      this.#repeats = 0;
    }
    this.#schedule();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #schedule(): void {
    this.stop();
    const untilDueMs = this.#dueMs - this.clock.nowMs();
    const heartbeatMs = this.#watchful ? HEARTBEAT_MS : QUIET_HEARTBEAT_MS;
    const fire = () => {
      if (untilDueMs <= heartbeatMs) {
        this.#dueMs =
          this.clock.nowMs() + Math.min(FIRST_REPEAT_MS * 2 ** this.#repeats++, HEARTBEAT_MS);
      }
      this.#schedule();
      this.nudge(untilDueMs > heartbeatMs);
    };
    this.#timer = window.setTimeout(fire, Math.min(untilDueMs, heartbeatMs));
  }
}

/** If the frame that starts the round is lost, only a heartbeat will tell this page. */
function expectsStart({ seats, yourId, game }: RoomState): boolean {
  const phase = game.case === "catDogFish" ? game.value.phase : undefined;
  const pressedNext = phase?.case === "reveal" && phase.value.nextIds.includes(yourId);
  return pressedNext || seats.some((seat) => seat.id === yourId && seat.ready);
}

/** The first nudge usually moves the room before the others are sent. Watchers go last. */
function position(state: RoomState): number {
  const people = state.seats.filter((seat) => !seat.bot && seat.presence === Presence.HERE);
  const index = people.findIndex((seat) => seat.id === state.yourId);
  return index < 0 ? people.length : index;
}
