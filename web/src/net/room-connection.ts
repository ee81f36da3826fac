// The connection to one room. It greets the server on each new socket before any command goes.

import type { Reply, ServerFrame } from "../gen/parlour/wire/v2/frames_pb";
import { Refusal } from "../gen/parlour/wire/v2/refusal_pb";
import { Connection } from "./connection";
import {
  encodeFrame,
  FrameReader,
  newCommandId,
  REVISION,
  type Command,
  type Outgoing,
} from "./frames";
import { Outbox } from "./outbox";

export type Refused = Pick<Reply, "refusal"> & Partial<Pick<Reply, "detail" | "least" | "most">>;

export interface Greetings {
  code: string;
  /** Ways in, best first. The next is tried if one is refused. */
  first: Command[];
  /** What to say on every socket once the server has let us in. */
  again: Command;
}

export interface RoomConnectionEvents {
  heard(frame: ServerFrame): void;
  up(): void;
  /** An answer is late, though not yet late enough to give the socket up. */
  overdue(): void;
  down(): void;
  ended(why: Refused): void;
}

const FINAL = [Refusal.WRONG_VERSION, Refusal.KICKED, Refusal.SEAT_TAKEN_OVER];

export class RoomConnection {
  readonly commands = new Outbox((frame) => this.#transmit(frame));
  readonly #greeting = new Outbox((frame) => this.#transmit(frame));
  readonly #connection: Connection;
  readonly #reader = new FrameReader();
  #code: string;
  #waysIn: Outgoing[];
  #lastSentId = 0;

  constructor(
    url: string,
    private readonly greetings: Greetings,
    private readonly events: RoomConnectionEvents,
  ) {
    this.#code = greetings.code;
    this.#waysIn = greetings.first.map((command) => ({ command, commandId: newCommandId() }));
    this.#connection = new Connection(url, {
      opened: () => this.greet(),
      heard: (data) => {
        const frame = this.#reader.read(data);
        if (frame !== "incomplete") this.#hear(frame);
      },
      overdue: events.overdue,
      lost: () => {
        this.#pause();
        events.down();
      },
    });
  }

  open(): void {
    this.#connection.open();
  }

  /** A socket that began to open while the network was down may hang, so it is not waited for. */
  reopen(): void {
    this.close();
    this.open();
  }

  lose(): void {
    this.#connection.lose();
  }

  /** `lastWords` are sent once, and never again on a later socket. */
  close(lastWords?: Command): void {
    if (lastWords) this.#transmit({ command: lastWords, commandId: newCommandId() });
    this.#pause();
    this.#connection.close();
  }

  /** The server knows a seat by its connection, so nothing else is sent until this is answered. */
  greet(): void {
    this.#pause();
    const frame = this.#waysIn[0] ?? { command: this.greetings.again, commandId: newCommandId() };

    void this.#greeting.post(frame, { slot: "greeting" });
    this.#greeting.resume();
  }

  #hear(frame: ServerFrame | undefined): void {
    if (!frame) return this.#retrySoon();
    this.#code = frame.state?.code ?? this.#code;
    // Or someone who was let in on a knock, and later removed, would come back by themselves.
    if (frame.state?.yourId) this.#waysIn = [];
    const { reply, dismissed } = frame;
    if (dismissed) return this.events.ended({ refusal: dismissed });
    if (reply && FINAL.includes(reply.refusal)) return this.events.ended(reply);
    this.events.heard(frame);
    if (!reply) return;
    // A frame that the server could not read has no id to quote, and must not be resent for ever.
    if (reply.refusal !== Refusal.UNAVAILABLE) reply.commandId ||= this.#lastSentId;
    if (reply.refusal === Refusal.UNAVAILABLE) this.#retrySoon(reply.commandId);
    else if (this.#greeting.has(reply.commandId)) this.#greeted(reply, frame);
    else if (this.commands.has(reply.commandId)) this.#answered(reply, frame);
  }

  #greeted(reply: Reply, frame: ServerFrame): void {
    if (reply.refusal === Refusal.TOO_FAST) return this.#retrySoon(reply.commandId);
    this.#greeting.settle(reply.commandId, frame);
    if (reply.refusal) {
      this.#waysIn.shift();
      return this.#waysIn.length > 0 ? this.greet() : this.events.ended(reply);
    }
    // Someone who has only knocked has no seat to resume, and must knock again on a new socket.
    this.#waysIn = frame.state?.knocking ? this.#waysIn.slice(0, 1) : [];
    this.commands.resume();
    this.events.up();
  }

  #answered(reply: Reply, frame: ServerFrame): void {
    // Lines written offline arrive all at once, and must not be lost for that.
    const said = this.commands.commandOf(reply.commandId)?.case === "say";
    if (said && reply.refusal === Refusal.TOO_FAST) return this.#retrySoon(reply.commandId);
    // The server may only have lost track of this socket. A greeting finds out which.
    if ([Refusal.NOT_SEATED, Refusal.NO_SUCH_ROOM].includes(reply.refusal)) this.greet();
    this.commands.settle(reply.commandId, frame);
  }

  #retrySoon(commandId?: number): void {
    this.#greeting.retrySoon(commandId);
    this.commands.retrySoon(commandId);
  }

  #pause(): void {
    this.#greeting.pause();
    this.commands.pause();
  }

  #transmit(frame: Outgoing): void {
    this.#lastSentId = frame.commandId ?? 0;
    const roomCode = frame.command?.case === "createRoom" ? "" : this.#code;
    this.#connection.send(encodeFrame({ ...frame, roomCode, revision: REVISION }));
  }
}
