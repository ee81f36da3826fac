// The gateway carries only text, so each frame is one protobuf message in base64.

import { create, fromBinary, toBinary, type MessageInitShape } from "@bufbuild/protobuf";
import { base64Decode, base64Encode } from "@bufbuild/protobuf/wire";
import {
  ClientFrameSchema,
  ServerFrameSchema,
  type ServerFrame,
} from "../gen/parlour/wire/v2/frames_pb";

export const PROTOCOL_VERSION = 2;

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

/** The reverse of `encodeFrame`, for a frame that this device stored. */
export function decodeOwnFrame(text: string): Outgoing {
  const frame = fromBinary(ClientFrameSchema, base64Decode(text));
  const { command, commandId, gameNumber, snapshotNumber } = frame;
  return { command, commandId, gameNumber, snapshotNumber };
}

export function newCommandId(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] || 1;
}
