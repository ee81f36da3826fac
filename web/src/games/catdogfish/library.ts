// Categories to choose from. All model-written.

import { t } from "../../text/language.svelte";

export const SETS = [
  {
    name: () => t("cdf-children"),
    categories: ["animal", "food", "colour", "boy-name", "girl-name"],
  },
  { name: () => t("cdf-geography"), categories: ["country", "city", "river", "animal", "plant"] },
  { name: () => t("cdf-food"), categories: ["food", "fruit", "vegetable", "drink", "chocolate"] },
];

export function shuffled<Item>(items: Item[]): Item[] {
  const keyed = items.map((item) => ({ item, key: Math.random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

/** One category a line, bullets and numbers dropped; or one line, split at its separators. */
export function splitList(text: string): string[] {
  const parts = text.split(/[\r\n]/.test(text.trim()) ? /[\r\n\t]+/ : /[,;\t]/);
  return parts.map((part) => part.replace(/^\s*(?:[-*•]|\d+[.)])\s+/, "").trim()).filter(Boolean);
}
