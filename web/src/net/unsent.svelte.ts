// What the player has done and the server has not yet answered. It is shown, and survives a reload.

import { onDevice } from "../device/storage";
import type { Reply } from "../gen/parlour/wire/v2/frames_pb";
import { decodeOwnFrame, encodeFrame, type Outgoing } from "./frames";
import type { Outbox } from "./outbox";

// After this long a move would be a surprise. A chat line is still worth sending.
const STALE_MS = 300_000;

interface Stored {
  text: string;
  lane?: string;
  madeMs: number;
}

interface Action extends Stored {
  frame: Outgoing;
  reply: Promise<Reply | undefined>;
}

export class Unsent {
  #actions = $state.raw<Action[]>([]);
  #key: string | undefined;

  constructor(private readonly outbox: Outbox) {}

  /** Oldest first. */
  get commands() {
    return this.#actions.flatMap(({ frame }) => frame.command ?? []);
  }

  /** Doing the same thing again while it is still on its way does it once. */
  post(frame: Outgoing, lane?: string, madeMs = Date.now()): Promise<Reply | undefined> {
    const last = this.#actions.at(-1);
    const wording = ({ command }: Outgoing) => encodeFrame({ command });
    if (last && frame.command?.case !== "say" && wording(last.frame) === wording(frame)) {
      return last.reply;
    }
    const reply = this.outbox.post(frame, { lane }).then((answer) => {
      this.#keep(this.#actions.filter((action) => action.frame !== frame));
      return answer?.reply;
    });
    this.#keep([...this.#actions, { frame, reply, lane, madeMs, text: encodeFrame(frame) }]);
    return reply;
  }

  /** Sends again what was stored under `key`. The ids are the same, so nothing acts twice. */
  restore(key: string): Promise<Reply | undefined>[] {
    const stored = (onDevice.read(key) ?? []) as Stored[];
    this.#key = key;
    this.#keep(this.#actions);
    return stored.flatMap(({ text, lane, madeMs }) => {
      const frame = decodeOwnFrame(text);
      const stale = frame.command?.case !== "say" && Date.now() - madeMs > STALE_MS;
      return stale ? [] : [this.post(frame, lane, madeMs)];
    });
  }

  #keep(actions: Action[]): void {
    this.#actions = actions;
    const stored = actions.map(({ text, lane, madeMs }): Stored => ({ text, lane, madeMs }));
    if (this.#key) onDevice.write(this.#key, stored.length > 0 ? stored : undefined);
  }
}
