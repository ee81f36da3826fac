// Reads a host's word list from pasted text or from a file's bytes.

import { byteSize, splitAtMarkers, tidy, withoutMarkers } from "./markers";

const HEADING =
  /^(?:(?:spelling |key )?(?:words?|terms?)(?: list)?|vocab(?:ulary)?|spellings?|names?|answers?|items?|wort|wörter|begriffe?|mots?|palabras?|palavras?|từ(?: vựng)?|.*:)$/i;
const COUNTING = /^(?:#|no\.?|nr\.?|id|number|[\d\s.,:/)-]*|[•*])$/i;
const ROWS_ABOVE_THE_WORDS = 4;
const PART_BYTES = 4_000;
const BYTES_AROUND_A_WORD = 2;
export const EVERY_COLUMN = -1;

/** Undefined for a workbook, a document or anything else that is not plain text. */
export function decodeText(bytes: Uint8Array): string | undefined {
  const start = bytes.subarray(0, 400);
  const zeros = (odd: number) => start.filter((byte, at) => !byte && at % 2 === odd).length;
  const little = (bytes[0] === 0xff && bytes[1] === 0xfe) || zeros(1) > start.length / 3;
  const big = (bytes[0] === 0xfe && bytes[1] === 0xff) || zeros(0) > start.length / 3;
  let text: string;
  try {
    const encoding = little ? "utf-16le" : big ? "utf-16be" : "utf-8";
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder("windows-1252").decode(bytes);
  }
  const hasControls = [...text].some((each) => each < "\t" || (each > "\r" && each < "\x1a"));
  return hasControls || /^(?:%PDF|\{\\rtf|<\?xml|<html|<!doctype)/i.test(text) ? undefined : text;
}

function separatorsOf(text: string): string {
  const lines = text.split("\n").filter((line) => line.trim());
  const share = (pattern: RegExp) => lines.filter((l) => pattern.test(l)).length / lines.length;
  if (share(/\S\t/) > 0.5) return "\t";
  if (lines.length > 1 && share(/;/) > 0.5) return ";\t";
  // In a column, the odd comma belongs to its word: "Washington, D.C.".
  return share(/,/) <= 0.25 && share(/,.*,/) === 0 ? ";\t" : ",;\t，、";
}

function rowsOf(pasted: string): string[][] {
  const lines = pasted.replace(/^\ufeff?sep=.\s/, "").split(/\r\n|[\r\n\v\u2028]/);
  const text = lines.flatMap(splitAtMarkers).join("\n");
  const ends = `${separatorsOf(text)}\\n`;
  const cells = new RegExp(`(?: *"((?:[^"]|"")*)" *|([^${ends}]*))([${ends}])`, "g");
  const rows: string[][] = [[]];
  for (const [, quoted, plain = "", end] of `${text}\n`.matchAll(cells)) {
    rows.at(-1)?.push(tidy(quoted?.replaceAll('""', '"') ?? plain));
    if (end === "\n") rows.push([]);
  }
  return rows.filter((row) => row.some(Boolean));
}

export interface WordReading {
  words: string[];
  repeats: number;
  /** The first row, or all that stands above the words, and whether it is left out. */
  heading: string;
  skipsHeading: boolean;
  /** The columns that hold words, each with its first cell, if the text could be a table. */
  columns: { index: number; first: string }[];
  column: number;
}

/** What the host has said about a heading or a column wins over the guess. */
export function readWords(
  text: string,
  categoryName: string,
  chosen: { skipsHeading?: boolean; column?: number } = {},
): WordReading {
  const all = rowsOf(text);
  const name = categoryName.toLowerCase();
  const isHeading = (cell: string) =>
    HEADING.test(cell) || [name, `${name}s`].includes(cell.toLowerCase());
  // Lower down, "name" or "word" alone on a line is one of the words.
  const headingAt = all
    .slice(0, Math.min(ROWS_ABOVE_THE_WORDS, all.length - 1))
    .findIndex((row, at) =>
      row.length === 1
        ? at === 0 && row.some(isHeading)
        : all.slice(0, at).every((above) => above.filter(Boolean).length === 1) &&
          all[at + 1]?.length === row.length &&
          row.some(isHeading),
    );
  const skipsHeading = all.length > 1 && (chosen.skipsHeading ?? headingAt >= 0);
  const above = all.slice(0, Math.max(headingAt, 0) + 1);
  const rows = skipsHeading ? all.slice(above.length) : all;

  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const isTable = all.length > 1 && rows.filter((r) => r.length > 1).length > rows.length / 2;
  const columns = Array.from({ length: isTable ? width : 0 }, (_, index) => index)
    .filter((index) => rows.some((row) => !COUNTING.test(row[index] ?? "")))
    .map((index) => ({ index, first: rows.find((row) => row[index])?.[index] ?? "" }));
  const named = columns.find(({ index }) => isHeading(above.at(-1)?.[index] ?? ""));
  const headed = skipsHeading && (above.at(-1)?.length ?? 0) > 1;
  const guessed = (headed ? (named ?? columns[0])?.index : undefined) ?? EVERY_COLUMN;
  const offered = [EVERY_COLUMN, ...columns.map(({ index }) => index)];
  const column = offered.find((index) => index === chosen.column) ?? guessed;
  const inUse = column === EVERY_COLUMN ? offered.slice(1) : [column];
  const cells = rows.flatMap((row) => (inUse.length ? inUse.map((at) => row[at] ?? "") : row));

  const written = withoutMarkers(cells).filter((word) => /[\p{L}\p{N}]/u.test(word));
  const words = new Map<string, string>();
  for (const word of written) words.set(word.toLowerCase(), words.get(word.toLowerCase()) ?? word);
  const heading = all.length > 1 ? above.flat().filter(Boolean).join(", ") : "";
  const repeats = written.length - words.size;
  return { words: [...words.values()], repeats, heading, skipsHeading, columns, column };
}

/** One word a line, quoted where `readWords` would otherwise part it. */
export function asText(words: string[]): string {
  const quoted = (word: string) => `"${word.replaceAll('"', '""')}"`;
  return words.map((word) => (/[,;"，、]/.test(word) ? quoted(word) : word)).join("\n");
}

/** Pieces that each fit in one frame. */
export function inParts(words: string[]): string[][] {
  const parts: string[][] = [];
  let freeBytes = 0;
  for (const word of words) {
    const bytes = byteSize(word) + BYTES_AROUND_A_WORD;
    if (bytes > freeBytes) {
      parts.push([]);
      freeBytes = PART_BYTES;
    }
    parts.at(-1)?.push(word);
    freeBytes -= bytes;
  }
  return parts;
}
