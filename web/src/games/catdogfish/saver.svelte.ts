// One player's sheet for one round: what is typed, and getting it to the server in time.

import { onDevice } from "../../device/storage";
import type { OwnSheet, Reveal } from "../../gen/parlour/wire/v2/catdogfish_pb";
import { Refusal } from "../../gen/parlour/wire/v2/refusal_pb";
import type { LiveRoom } from "../../net/room.svelte";
import { move, viewOf } from "./wire";

// A phone that dies loses no more than this. Usually a save goes sooner, in place of a heartbeat.
const SAVE_EVERY_MS = 14_000;
// A save sent at zero can miss the server's grace on a slow network, so one goes just before too.
const LAST_CALL_MS = 700;
const LAST_CALL_STAGGER_MS = 60; // For each seat before this one, so that forty need few instances.

interface Draft {
  round: string;
  counter: number;
  answers: string[];
  done: boolean;
}

const roundOf = (room: LiveRoom, roundId: number) => `${room.state.gameNumber}.${roundId}`;

function storedDraft(room: LiveRoom, roundId: number): Draft | undefined {
  const draft = onDevice.read(room.storageKey("sheet")) as Draft | undefined;
  return draft?.round === roundOf(room, roundId) ? draft : undefined;
}

/** What this device's boxes held at the end, where the server scored something else. */
export function unscoredAnswers(room: LiveRoom, roundId: number, reveal: Reveal): string[] {
  // The server tidies text, so only letters and digits are compared.
  const letters = (text = "") => text.normalize("NFC").replace(/[^\p{L}\p{N}]/gu, "");
  const scored = (index: number) =>
    reveal.categories[index]?.answers.find(({ seatId }) => seatId === room.state.yourId)?.text;
  const typed = storedDraft(room, roundId)?.answers ?? [];
  return typed.filter((text, index) => letters(text) && letters(text) !== letters(scored(index)));
}

export class Saver {
  answers = $state.raw<string[]>([]);
  done = $state(false);
  /** The buzzer has gone. It locks the boxes in the same step as it takes the last save. */
  closed = $state(false);
  #counter = $state(0);
  #savedCounter = $state(0);
  #sentCounter = 0;
  #timer: number | undefined;
  #buzzers: number[] = [];
  readonly #round: string;

  constructor(
    private readonly room: LiveRoom,
    private readonly roundId: number,
    private readonly size: number,
  ) {
    this.#round = roundOf(room, roundId);
    this.#adopt(storedDraft(room, roundId) ?? { counter: 0, answers: [], done: false });
    room.sendInPlaceOfHeartbeat = this.#saveIfChanged;
  }

  /** Whether the server has everything that the boxes show. */
  get saved(): boolean {
    return this.#savedCounter >= this.#counter;
  }

  /** The server's copy wins only if it is newer, as when this seat was played in another tab. */
  hear(sheet: OwnSheet): void {
    if (sheet.counter > this.#counter || sheet.done) {
      this.#adopt(sheet);
      this.#keep();
    }
    this.#sentCounter = Math.max(this.#sentCounter, sheet.counter);
    this.#savedCounter = Math.max(this.#savedCounter, sheet.counter);
    this.#saveLater();
  }

  write(index: number, text: string): void {
    if (this.done || this.closed || this.answers[index] === text) return;
    this.answers = this.answers.map((answer, at) => (at === index ? text : answer));
    this.#changed();
    this.#saveLater();
  }

  finish(): void {
    if (this.done || this.closed) return;
    this.done = true;
    this.#changed();
    void this.save();
  }

  /** Call again whenever the deadline moves. */
  closeAt(deadlineMs: number): void {
    this.#buzzers.forEach(clearTimeout);
    const leftMs = deadlineMs - this.room.clock.nowMs();
    const { seats, yourId } = this.room.state;
    const staggerMs = seats.findIndex(({ id }) => id === yourId) * LAST_CALL_STAGGER_MS;
    this.#buzzers = [
      window.setTimeout(() => this.save(), leftMs - LAST_CALL_MS - staggerMs),
      window.setTimeout(() => this.close(), leftMs),
    ];
  }

  close(): void {
    this.closed = true;
    void this.save();
  }

  async save(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#counter <= this.#sentCounter || !this.#open()) return;
    const counter = (this.#sentCounter = this.#counter);
    const value = { roundId: this.roundId, counter, answers: this.answers, done: this.done };
    const frame = await this.room.send(move({ case: "saveSheet", value }), { slot: "sheet" });
    if (frame?.reply?.refusal === 0) this.#savedCounter = Math.max(this.#savedCounter, counter);
    // The reveal says which answers came too late.
    if (!frame?.reply?.refusal || frame.reply.refusal === Refusal.TOO_LATE) return;
    if (![Refusal.TOO_FAST, Refusal.TOO_EARLY, Refusal.NOT_SEATED].includes(frame.reply.refusal)) {
      this.room.refused = frame.reply;
    } else if (counter === this.#sentCounter) {
      this.#sentCounter -= 1;
      this.#saveLater();
    }
  }

  readonly #saveIfChanged = () => {
    const changed = this.#counter > this.#sentCounter;
    void this.save();
    return changed;
  };

  stop(): void {
    const { room } = this;
    if (room.sendInPlaceOfHeartbeat === this.#saveIfChanged)
      room.sendInPlaceOfHeartbeat = undefined;
    clearTimeout(this.#timer);
    this.#buzzers.forEach(clearTimeout);
  }

  /** A save names the newest game, so an old sheet must never be sent once play has moved on. */
  #open(): boolean {
    const view = viewOf(this.room.state);
    return view?.phase.case === "writing" && roundOf(this.room, view.roundId) === this.#round;
  }

  #adopt({ counter, answers, done }: Omit<Draft, "round">): void {
    this.#counter = counter;
    this.answers = Array.from({ length: this.size }, (_, index) => answers[index] ?? "");
    this.done = done;
  }

  #changed(): void {
    this.#counter += 1;
    this.#keep();
  }

  #keep(): void {
    const draft: Draft = {
      round: this.#round,
      counter: this.#counter,
      answers: this.answers,
      done: this.done,
    };
    onDevice.write(this.room.storageKey("sheet"), draft);
  }

  #saveLater(): void {
    if (this.#counter <= this.#sentCounter) return;
    this.#timer ??= window.setTimeout(() => this.save(), SAVE_EVERY_MS);
  }
}
