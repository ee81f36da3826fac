// Which kind of word list judges a category. It decides the page's wording, and never a verdict.

import { onDevice } from "../../device/storage";
import type { LiveRoom } from "../../net/room.svelte";
import { lobbyOf, viewOf } from "./wire";

export type ListKind = "own" | "closed" | "open" | "none";

// These vouch for what they have, and leave the rest to the table.
const OPEN = [
  "film",
  "tv-show",
  "book",
  "video-game",
  "cartoon-character",
  "superhero",
  "brand",
  "band",
  "famous-person",
  "football-club",
];

export function listKind(room: LiveRoom, category: string): ListKind {
  const { settings, officialCategories = [] } = lobbyOf(room.state) ?? {};
  if (settings?.ownLists.some((own) => own.category === category)) return "own";
  if (!officialCategories.includes(category) || settings?.listsOff.includes(category))
    return "none";
  return OPEN.includes(category) ? "open" : "closed";
}

/** As they were when this device first saw the round. The host may since have set up the next. */
export function listsOfRound(room: LiveRoom): ListKind[] {
  const view = viewOf(room.state);
  const [key, round] = [room.storageKey("lists"), `${room.state.gameNumber}.${view?.roundId}`];
  const stored = onDevice.read(key) as { round: string; kinds: ListKind[] } | undefined;
  if (stored?.round === round) return stored.kinds;
  const kinds = view?.categories.map((category) => listKind(room, category)) ?? [];
  onDevice.write(key, { round, kinds });
  return kinds;
}
