// The language of this phone's interface, and its messages. See docs/translating.md.

import { untrack } from "svelte";
import { format, loadCatalogue, type Catalogue, type Section, type Values } from "./catalogue";
import { DEFAULT_LANGUAGE } from "./languages";

const WHOLE: Section[] = ["first", "rest"];

let shown = $state.raw<Catalogue>();
let needed: Section[] = ["first"];
/** Counts choices, so that a slow catalogue cannot land after a newer one. */
let choices = 0;

/** The code of the language that is on screen. */
export function interfaceLanguage(): string {
  return shown?.code ?? DEFAULT_LANGUAGE;
}

/** A message. The id and the names of its values are written out, so that a test can check them. */
export function t(id: string, values?: Values): string {
  return (shown && format(shown, id, values)) ?? id;
}

/** The message for a name from the server: "refusal" and "ROOM_FULL" give `refusal-room-full`. */
export function named(family: string, name: string | undefined, values?: Values) {
  if (!shown || !name) return undefined;
  return format(shown, `${family}-${name.toLowerCase().replaceAll("_", "-")}`, values);
}

/** The page keeps its old language until the new one has arrived, and for good if this fails. */
export async function showLanguage(code: string): Promise<void> {
  const choice = ++choices;
  let loaded: Catalogue;
  do loaded = await loadCatalogue(code, needed);
  while (loaded.sections !== needed);
  if (choice === choices) shown = loaded;
}

/** Whatever is loaded after the first screen waits for this before it draws. */
export async function loadAllText(): Promise<void> {
  needed = WHOLE;
  // Untracked, or a change of language would rebuild the screen that waited for this.
  while (untrack(() => shown?.sections) !== WHOLE) {
    const loaded = await loadCatalogue(untrack(interfaceLanguage), WHOLE);
    if (loaded.code === interfaceLanguage()) shown = loaded;
  }
}
