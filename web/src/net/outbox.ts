// Commands that have no answer yet. Each is sent again, unchanged, until it has one.

import type { ServerFrame } from "../gen/parlour/wire/v2/frames_pb";
import { backoffMs } from "./backoff";
import type { Outgoing } from "./frames";

export interface Handling {
  /** The gateway may reorder frames, so commands that share a lane go one at a time. */
  lane?: string;
  /** A newer command in the same slot replaces an unanswered one. */
  slot?: string;
}

interface Letter extends Handling {
  frame: Outgoing;
  answer(frame: ServerFrame | undefined): void;
  sends: number;
  resend?: number;
}

export class Outbox {
  #letters: Letter[] = [];
  #open = false;

  constructor(private readonly transmit: (frame: Outgoing) => void) {}

  /** Resolves with the frame that holds the reply, or with nothing if the command was replaced. */
  post(frame: Outgoing, handling: Handling = {}): Promise<ServerFrame | undefined> {
    const replaced = this.#letters.find(({ slot }) => slot && slot === handling.slot);
    if (replaced) this.#remove(replaced, undefined);
    return new Promise((answer) => {
      this.#letters.push({ ...handling, frame, answer, sends: 0 });
      this.#sendWaiting();
    });
  }

  has(commandId: number): boolean {
    return this.#find(commandId) !== undefined;
  }

  commandOf(commandId: number) {
    return this.#find(commandId)?.frame.command;
  }

  settle(commandId: number, frame: ServerFrame): void {
    const letter = this.#find(commandId);
    if (letter) this.#remove(letter, frame);
    this.#sendWaiting();
  }

  /** After a failure on the server: of one command or, with no id, of any. */
  retrySoon(commandId?: number): void {
    for (const letter of this.#letters) {
      if (letter.resend === undefined || (commandId && letter.frame.commandId !== commandId))
        continue;
      this.#resendIn(letter, backoffMs(letter.sends - 1, 300, 8_000));
    }
  }

  resume(): void {
    this.#open = true;
    this.#sendWaiting();
  }

  pause(): void {
    this.#open = false;
    for (const letter of this.#letters) {
      clearTimeout(letter.resend);
      letter.resend = undefined;
      letter.sends = 0;
    }
  }

  #sendWaiting(): void {
    if (!this.#open) return;
    const busyLanes = new Set<string | undefined>();
    for (const letter of this.#letters) {
      if (letter.sends === 0 && !busyLanes.has(letter.lane)) this.#send(letter);
      if (letter.lane) busyLanes.add(letter.lane);
    }
  }

  #send(letter: Letter): void {
    this.#resendIn(letter, backoffMs(letter.sends++, 4_000, 16_000));
    this.transmit(letter.frame);
  }

  #resendIn(letter: Letter, waitMs: number): void {
    clearTimeout(letter.resend);
    letter.resend = window.setTimeout(() => this.#send(letter), waitMs);
  }

  #find(commandId: number): Letter | undefined {
    return this.#letters.find(({ frame }) => frame.commandId === commandId);
  }

  #remove(letter: Letter, frame: ServerFrame | undefined): void {
    clearTimeout(letter.resend);
    this.#letters = this.#letters.filter((other) => other !== letter);
    letter.answer(frame);
  }
}
