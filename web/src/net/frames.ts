// The gateway carries only text, so each frame is one protobuf message in base64.

import { create, fromBinary, toBinary, type MessageInitShape } from "@bufbuild/protobuf";
import { base64Decode, base64Encode } from "@bufbuild/protobuf/wire";
import {
  ClientFrameSchema,
  ServerFrameSchema,
  type ServerFrame,
} from "../gen/parlour/wire/v2/frames_pb";

export const PROTOCOL_VERSION = 2;
/** This page takes progress, frames in parts, and rooms of more than twelve. */
export const REVISION = 1;
const UNFINISHED_KEPT = 4;

export type Outgoing = Exclude<MessageInitShape<typeof ClientFrameSchema>, { $typeName: string }>;
export type Command = NonNullable<Outgoing["command"]>;

export function encodeFrame(frame: Outgoing): string {
  const message = create(ClientFrameSchema, { protocolVersion: PROTOCOL_VERSION, ...frame });
  return base64Encode(toBinary(ClientFrameSchema, message));
}

/** Undefined for the gateway's own errors, which are JSON, and for anything else unreadable. */
export function decodeFrame(data: unknown): ServerFrame | undefined {
  if (typeof data !== "string" || data.startsWith("{")) return undefined;
  try {
    return fromBinary(ServerFrameSchema, base64Decode(data));
  } catch {
    return undefined;
  }
}

/** Decodes frames, and joins the parts of one that was too large for a single message. */
export class FrameReader {
  #unfinished = new Map<number, Map<number, Uint8Array>>();

  read(data: unknown): ServerFrame | "incomplete" | undefined {
    const frame = decodeFrame(data);
    if (!frame?.part) return frame;
    const { id, index, count, data: piece } = frame.part;
    const pieces = (this.#unfinished.get(id) ?? new Map<number, Uint8Array>()).set(index, piece);
    this.#unfinished.delete(id);
    if (pieces.size < count) {
      // A frame that lost a part is never finished, so only the latest few are kept.
      this.#unfinished = new Map(
        [...this.#unfinished, [id, pieces] as const].slice(-UNFINISHED_KEPT),
      );
      return "incomplete";
    }
    const inOrder = [...pieces].sort(([a], [b]) => a - b).flatMap(([, bytes]) => [...bytes]);
    return fromBinary(ServerFrameSchema, Uint8Array.from(inOrder));
  }
}

/** The reverse of `encodeFrame`, for a frame that this device stored. */
export function decodeOwnFrame(text: string): Outgoing {
  const frame = fromBinary(ClientFrameSchema, base64Decode(text));
  const { command, commandId, gameNumber, snapshotNumber } = frame;
  return { command, commandId, gameNumber, snapshotNumber };
}

export function newCommandId(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] || 1;
}
