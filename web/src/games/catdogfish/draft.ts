import { create } from "@bufbuild/protobuf";
import {
  CatDogFishSettingsSchema,
  type CatDogFishSettings,
} from "../../gen/parlour/wire/v2/catdogfish_pb";
import type { LiveRoom } from "../../net/room.svelte";
import { SettingsDraft } from "../../room/draft.svelte";
import { lobbyOf } from "./wire";

export type Draft = SettingsDraft<CatDogFishSettings>;

const drafts = new WeakMap<LiveRoom, Draft>();

/** Settings are sent whole, so two drafts of one room would undo each other's changes. */
export function draftOf(room: LiveRoom): Draft {
  const draft =
    drafts.get(room) ??
    new SettingsDraft(
      room,
      () => lobbyOf(room.state)?.settings ?? create(CatDogFishSettingsSchema),
      (value) => ({ settings: { case: "catDogFish", value } }),
    );
  drafts.set(room, draft);
  return draft;
}
