// A host's own word lists. The server gives none back, so this device keeps the words.

import { create } from "@bufbuild/protobuf";
import { onDevice } from "../../device/storage";
import { OwnListSchema } from "../../gen/parlour/wire/v2/catdogfish_pb";
import { newCommandId } from "../../net/frames";
import type { Refused } from "../../net/room-connection";
import type { LiveRoom } from "../../net/room.svelte";
import { draftOf } from "./draft";
import { listKind } from "./lists";
import { inParts } from "./pasted-words";
import { lobbyOf } from "./wire";

const keyOf = (room: LiveRoom, category: string) =>
  `own-list.${room.state.language}.${category.toLowerCase()}`;
const sentKey = (room: LiveRoom, category: string) => room.storageKey(`sent-list.${category}`);

/** The words that this device has for a category, if any. */
export function keptWords(room: LiveRoom, category: string): string[] {
  // A list stays in use when the room changes its language.
  const sent = listKind(room, category) === "own" && onDevice.read(sentKey(room, category));
  return (sent || onDevice.read(keyOf(room, category)) || []) as string[];
}

async function configure(room: LiveRoom, category: string, listId?: number) {
  const draft = draftOf(room);
  const ownLists = draft.values.ownLists.filter((own) => own.category !== category);
  if (listId) ownLists.push(create(OwnListSchema, { category, listId }));
  return (await draft.change({ ownLists })) ? undefined : draft.refused;
}

/** All of it joins the lobby's lane at once, so that Start cannot overtake the list. */
export async function sendList(
  room: LiveRoom,
  category: string,
  words: string[],
): Promise<Refused | undefined> {
  const [listId, pieces, key] = [newCommandId(), inParts(words), keyOf(room, category)];
  const sending = pieces.map((piece, part) => {
    const value = { listId, part, parts: pieces.length, words: piece };
    return room.attempt({ case: "sendWords", value }, { lane: "lobby" });
  });
  const refused = (await Promise.all([...sending, configure(room, category, listId)])).find(
    Boolean,
  );
  if (!refused) for (const each of [key, sentKey(room, category)]) onDevice.write(each, words);
  return refused;
}

export async function removeList(room: LiveRoom, category: string): Promise<Refused | undefined> {
  const keys = [keyOf(room, category), sentKey(room, category)];
  const refused = await configure(room, category);
  if (!refused) for (const key of keys) onDevice.write(key, undefined);
  return refused;
}

const tried = new WeakMap<LiveRoom, string[]>();

/** For an effect. The owner's device sends its list when a category comes on to the sheet. */
export function sendKeptLists(room: LiveRoom): void {
  const { yourId, ownerId } = room.state;
  const sheet = lobbyOf(room.state)?.settings?.categories;
  if (!sheet || !yourId || yourId !== ownerId || room.unsent.commands.length > 0) return;
  // Once is enough: a refused list must not loop, nor one that a stand-in removed come back.
  const key = room.storageKey("had-lists");
  const before = (onDevice.read(key) ?? []) as string[];
  const had = sheet.filter((each) => before.includes(each) || listKind(room, each) === "own");
  onDevice.write(key, had.length > 0 ? had : undefined);
  const kept = sheet.filter((each) => !had.includes(each) && keptWords(room, each).length > 0);
  const due = kept.filter((each) => !tried.get(room)?.includes(each));
  tried.set(room, kept);
  for (const category of due) {
    void sendList(room, category, keptWords(room, category)).then((refused) => {
      if (refused) room.refused = refused;
    });
  }
}
