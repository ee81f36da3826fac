// Reads the names of categories from what a host has typed or pasted, and says what each becomes.

import { byteSize, splitAtMarkers, tidy, withoutMarkers } from "./markers";

export interface Reading {
  names: string[];
  /** The title above a numbered card. */
  heading?: string;
  splitsAtCommas: boolean;
  /** The commas could be read the other way. */
  ambiguous: boolean;
}

const JOINED = /(?:^|\s)(?:or|and|&|oder|und|ou|et|o|y|e|hoặc|hay|và)\s/;
const COMMA = /[,，、](?![^(]*\)|\d{3}\b)/;
const MOST_PARTS_OF_A_PHRASE = 3;

const isLower = (text = "") => /^\p{Ll}/u.test(text.trim());

/** Splits at commas, except those of a phrase such as "Film, book or song". */
function listItems(text: string): string[] {
  const parts = text.split(COMMA);
  // German nouns have capitals, so there the case tells nothing.
  const second = parts[1] ?? "";
  const goesOn = isLower(second) || / (?:oder|und) /.test(second);
  if (parts.length === 2 && JOINED.test(second) && goesOn) return [text];
  const items: string[] = [];
  for (const part of parts) {
    items.push(part);
    if (!isLower(part) || !JOINED.test(part)) continue;
    const head = items.map(isLower).lastIndexOf(false);
    if (head >= 0 && items.length - head <= MOST_PARTS_OF_A_PHRASE) {
      items.push(items.splice(head).join(","));
    }
  }
  return items;
}

function cellsOf(line: string): string[] {
  const cells = line.split(/[\t;]/).map(tidy).filter(Boolean);
  // A spreadsheet has its numbers in a column of their own.
  return cells.length > 1 ? cells.filter((cell) => !/^\d{1,2}$/.test(cell)) : cells;
}

function finished(names: string[]): string[] {
  return names
    .map((name) => tidy(name.replace(/^[\s,]+|[\s,]+$|_{2,}/g, "")))
    .map((name) => name.replace(/^"((?:[^"]|"")*)"$/, "$1").replaceAll('""', '"'))
    .filter(Boolean);
}

/** `otherWay` takes the less likely reading of the commas. */
export function readCategories(text: string, otherWay = false): Reading {
  const lines = text.split(/[\r\n\v\u2028]+/).flatMap((line) => splitAtMarkers(line.trim()));
  const cells = lines.flatMap(cellsOf);
  const bare = withoutMarkers(cells);
  const marked = bare.filter((cell, at) => cell !== cells[at]).length;
  const items = bare.filter(Boolean);
  const titled = marked > 2 && bare[0] === cells[0] && marked === items.length - 1;
  const heading = titled && /^1\D/.test(cells[1] ?? "") ? items.shift() : undefined;

  const split = (item: string) => (/^"[^"]*"$/.test(item) ? [item] : listItems(item));
  const counts = items.map((item) => split(item).length);
  const mostlyLists = counts.filter((count) => count > 1).length > items.length / 2;
  const laidOut = marked > 0 || /\S\t+\S/.test(text);
  const wrapped = items.length <= 3 && counts.some((count) => count > 2);
  const oneLine = lines.filter(Boolean).length === 1 && counts.some((count) => count > 1);
  const likely = !laidOut && (mostlyLists || wrapped || oneLine);
  const whole = finished(items);
  const parted = finished(items.flatMap(likely ? split : (item) => item.split(COMMA)));
  const ambiguous = parted.length > whole.length;
  const splitsAtCommas = ambiguous && likely !== otherWay;
  return { names: splitsAtCommas ? parted : whole, heading, splitsAtCommas, ambiguous };
}

export interface Planned {
  name: string;
  /** An official id, the sheet's own spelling, or else the name. */
  category: string;
  fate: "new" | "onSheet" | "repeat" | "tooLong";
}

export function plan(
  names: string[],
  sheet: string[],
  idOf: (name: string) => string | undefined,
  mostBytes: number,
): Planned[] {
  const keyOf = (category: string) => category.toLowerCase().replaceAll("ß", "ss");
  const seen = new Set<string>();
  return names.map((name) => {
    if (byteSize(name) > mostBytes) return { name, category: name, fate: "tooLong" };
    const category = idOf(name) || name;
    if (seen.has(keyOf(category))) return { name, category, fate: "repeat" };
    seen.add(keyOf(category));
    const there = sheet.find((other) => keyOf(other) === keyOf(category));
    return { name, category: there ?? category, fate: there ? "onSheet" : "new" };
  });
}

export function categoriesOf(planned: Planned[], ...fates: Planned["fate"][]): string[] {
  return planned.filter(({ fate }) => fates.includes(fate)).map(({ category }) => category);
}
