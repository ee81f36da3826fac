// A room on a fake socket and a fake clock, with the test playing the server.

import { create, fromBinary, toBinary, type MessageInitShape } from "@bufbuild/protobuf";
import { base64Decode, base64Encode } from "@bufbuild/protobuf/wire";
import { afterEach, beforeEach, vi } from "vitest";
import {
  ClientFrameSchema,
  ServerFrameSchema,
  type ClientFrame,
} from "../gen/parlour/wire/v2/frames_pb";
import { Presence, type RoomStateSchema } from "../gen/parlour/wire/v2/room_pb";
import type { Command } from "../net/frames";
import type { Greetings, Refused } from "../net/room-connection";
import { Room } from "../net/room.svelte";

type Plain<Init> = Exclude<Init, { $typeName: string }>;
export type Frame = Plain<MessageInitShape<typeof ServerFrameSchema>>;
export type Snapshot = Plain<MessageInitShape<typeof RoomStateSchema>>;

const SERVER_EPOCH_MS = 1_800_000_000_000;
export const token = new Uint8Array(16).fill(7);
export const resume: Command = { case: "resume", value: { token } };
export const serverNow = () => SERVER_EPOCH_MS + Math.round(performance.now());
export const inMs = (waitMs: number) => BigInt(serverNow() + waitMs);
export const pass = (waitMs: number) => vi.advanceTimersByTimeAsync(waitMs);

export class FakeSocket {
  static readonly OPEN = 1;
  static all: FakeSocket[] = [];
  readyState = 0;
  sent: ClientFrame[] = [];
  /** Acknowledges every frame, as a healthy server with no news would. */
  acknowledging = false;
  onopen?: () => void;
  onmessage?: (event: { data: string }) => void;
  onclose?: () => void;

  constructor() {
    FakeSocket.all.push(this);
  }

  get commands() {
    return this.sent.map((frame) => frame.command.case);
  }

  send(text: string) {
    const frame = fromBinary(ClientFrameSchema, base64Decode(text));
    this.sent.push(frame);
    if (this.acknowledging)
      queueMicrotask(() => this.tell({ reply: { commandId: frame.commandId } }));
  }

  close() {
    this.readyState = 3;
    this.onclose?.();
  }

  accept() {
    this.readyState = FakeSocket.OPEN;
    this.onopen?.();
  }

  tell(frame: Frame) {
    const message = create(ServerFrameSchema, { serverTimeMs: inMs(0), ...frame });
    this.onmessage?.({ data: base64Encode(toBinary(ServerFrameSchema, message)) });
  }

  /** Answers the latest command. */
  reply(refusal = 0, rest: Frame = {}) {
    this.tell({ ...rest, reply: { commandId: this.sent.at(-1)?.commandId, refusal } });
  }
}

export function socket(): FakeSocket {
  const newest = FakeSocket.all.at(-1);
  if (!newest) throw new Error("No socket was opened");
  return newest;
}

export function snapshot(state: Snapshot = {}): Snapshot {
  const seats = [1, 2, 3].map((id) => ({ id, presence: Presence.HERE }));
  return { code: "ABCDEF", number: 1, yourId: 1, seats, ...state };
}

/** A room whose socket has opened, and whose greeting awaits its answer. */
export function knock(greetings: Partial<Greetings> = {}) {
  const ended: Refused[] = [];
  const room = new Room(
    { socketUrl: "ws://localhost/ws", inviteUrl: "http://localhost/" },
    { code: "ABCDEF", first: [], again: resume, ...greetings },
    { admitted: () => {}, left: () => {}, ended: (why) => ended.push(why) },
  );
  room.open();
  socket().accept();
  return { room, ended };
}

/** A room that has been let in, with nothing yet sent since. */
export function sit(state: Snapshot = {}, greetings: Partial<Greetings> = {}) {
  const { room, ended } = knock(greetings);
  socket().reply(0, { state: snapshot(state) });
  socket().sent = [];
  return { room: room.admitted, ended };
}

/** Drops the socket, and lets the next one open and be greeted. */
export async function reconnect(state: Snapshot = {}) {
  socket().close();
  await pass(250);
  socket().accept();
  socket().reply(0, { state: snapshot(state) });
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.spyOn(Math, "random").mockReturnValue(1);
  FakeSocket.all = [];
  localStorage.clear();
});

afterEach(() => void vi.useRealTimers());
