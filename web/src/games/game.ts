// What a game offers the site.

import type { MessageInitShape } from "@bufbuild/protobuf";
import type { Component } from "svelte";
import type { GameKind, GameSettingsSchema, RoomState } from "../gen/parlour/wire/v2/room_pb";
import type { LiveRoom } from "../net/room.svelte";

export type Settings = MessageInitShape<typeof GameSettingsSchema>;
type Part = Component<{ room: LiveRoom }>;

/** The little that the first screen needs. It must import no generated code, except as types. */
export interface GameCard {
  id: NonNullable<RoomState["game"]["case"]>;
  kind: GameKind;
  name: () => string;
  blurb: () => string;
  Art: Component;
  load: () => Promise<Game>;
}

/** The rest, loaded when the game is chosen. Each part draws for a seat and for a watcher. */
export interface Game {
  Play: Part;
  Result: Part;
  Summary: Part;
  SettingsDialog: Component<{ room: LiveRoom; onclose: () => void }>;
  /** One rule a line. */
  rules: () => string;
}
