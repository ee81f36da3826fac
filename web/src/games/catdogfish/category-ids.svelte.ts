// Asks the server which official list a name would get, and remembers its answers.

import { SvelteMap } from "svelte/reactivity";
import type { LiveRoom } from "../../net/room.svelte";
import { byteSize } from "./markers";

const NAMES_A_FRAME = 50;
const MOST_NAMES = 100;
// The server reads names again when they are set, so a host who is offline need not wait for this.
const PATIENCE_MS = 3_000;

const known = new SvelteMap<string, string>();
const keyOf = (room: LiveRoom, name: string) => `${room.state.language} ${name}`;

/** An official id, "" if the name has none, or undefined until the server has said. */
export function categoryId(room: LiveRoom, name: string): string | undefined {
  return known.get(keyOf(room, name));
}

async function ask(room: LiveRoom, names: string[]): Promise<void> {
  const keys = names.map((name) => keyOf(room, name));
  const answer = await room.send({ case: "lookUpCategories", value: { names } });
  answer?.reply?.categoryIds.forEach((id, at) => known.set(keys[at] ?? "", id));
}

export async function lookUp(room: LiveRoom, names: string[]): Promise<void> {
  const mostBytes = room.state.limits?.categoryBytes ?? 0;
  const wanted = names
    .slice(0, MOST_NAMES)
    .filter((name) => categoryId(room, name) === undefined && byteSize(name) <= mostBytes);
  if (wanted.length === 0 || room.status !== "live") return;
  const asked: Promise<void>[] = [];
  while (wanted.length > 0) asked.push(ask(room, wanted.splice(0, NAMES_A_FRAME)));
  await Promise.race([Promise.all(asked), new Promise((done) => setTimeout(done, PATIENCE_MS))]);
}
