// The numbers and bullets that come along when a list is copied.

const BULLET = /^(?:[•◦▪■●○‣·☐□✓\uf0a7\uf0b7]|[-–—*](?!\d))\s*/;
const NUMBER = /^[(#]?\d{1,4}(?:[.):](?!\d)|\s+[-–—]\s)\s*/;
// Only its neighbours tell "2.3D shapes" or "2 Birds" from "1.5 litres" or "4 letter words".
const NUMBER_IN_A_RUN = /^(\d{1,4})(?:[.)]|\s+(?![-–—]\s))\s*/;

export const byteSize = (text: string) => new TextEncoder().encode(text).length;

/** One line of visible text. Joiners stay, since emoji and some scripts need them. */
export function tidy(text: string): string {
  const visible = text.replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, "");
  return visible.replace(/\s+/g, " ").trim().normalize("NFC");
}

/** Each item without its number or bullet. One that is nothing else becomes blank. */
export function withoutMarkers(items: string[]): string[] {
  const numbers = items.flatMap((item) => NUMBER_IN_A_RUN.exec(item)?.[1] ?? []);
  const run = numbers.length > 1 && numbers.every((number, at) => Number(number) === at + 1);
  return items.map((item) => {
    const marker = [NUMBER, BULLET, ...(run ? [NUMBER_IN_A_RUN] : [])].find((m) => m.test(item));
    return marker ? item.replace(marker, "") : item;
  });
}

/** Cuts "1. Tools 2. Birds" before each later number, and "• Tools • Birds" before each bullet. */
export function splitAtMarkers(line: string): string[] {
  if (!/^\(?\d{1,4}[.)]/.test(line)) return line.split(/(?=•)/);
  const starts = [0];
  let last = Number(/\d+/.exec(line)?.[0]);
  for (const found of line.matchAll(/[\s,;]\(?(\d{1,4})[.)](?=\s*(\S))/g)) {
    const number = Number(found[1]);
    // A card in two columns jumps from 1 to 7.
    const jumps = number > last && number <= last + 10 && /\p{L}/u.test(found[2] ?? "");
    if (number !== last + 1 && !jumps) continue;
    starts.push(found.index + 1);
    last = number;
  }
  return starts.map((start, at) => line.slice(start, starts[at + 1]));
}
