import { named } from "./language.svelte";

/** An official id in the page's language. Anything else is the host's own words. */
export function categoryLabel(category: string): string {
  return (/^[a-z-]+$/.test(category) && named("category", category)) || category;
}
