// Categories to choose from. All model-written.

import { t } from "../../text/language.svelte";

const SETS = [
  {
    name: () => t("cdf-children"),
    categories: ["animal", "food", "colour", "boy-name", "girl-name"],
  },
  { name: () => t("cdf-geography"), categories: ["country", "city", "river", "animal", "plant"] },
  { name: () => t("cdf-food"), categories: ["food", "fruit", "vegetable", "drink", "chocolate"] },
  { name: () => t("cdf-nature"), categories: ["bird", "fish", "insect", "tree", "flower"] },
  {
    name: () => t("cdf-pop-culture"),
    categories: ["film", "tv-show", "band", "cartoon-character", "famous-person"],
  },
];

/** The sets of which every category has a list in the room's language. */
export function setsAmong(official: string[]) {
  return SETS.filter(({ categories }) => categories.every((id) => official.includes(id)));
}

export function shuffled<Item>(items: Item[]): Item[] {
  const keyed = items.map((item) => ({ item, key: Math.random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

function searchWords(text: string): string[] {
  const bare = text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "");
  return (
    bare
      .replaceAll("đ", "d")
      .replaceAll("ß", "ss")
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** Each typed word must be in the label, whatever its case or accents. A short one must open a word. */
export function matchesSearch(label: string, typed: string): boolean {
  const [words, wanted] = [searchWords(label), searchWords(typed)];
  const isIn = (part: string) =>
    words.some((word) => (part.length > 3 ? word.includes(part) : word.startsWith(part)));
  return wanted.length > 0 && wanted.every(isIn);
}
