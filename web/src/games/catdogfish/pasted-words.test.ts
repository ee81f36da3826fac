// @vitest-environment node

import { expect, test } from "vitest";
import { asText, decodeText, EVERY_COLUMN, inParts, readWords } from "./pasted-words";

const ROCKS = ["Basalt", "Blue John", "Gneiß"];

test.each([
  "Basalt\r\n\r\nBlue  John\r\nGneiß\r\nbasalt\r\n",
  "Basalt, Blue John,\nGneiß",
  "Basalt; Blue John; Gneiß",
  "Basalt\tBlue John\tGneiß",
  '"Basalt","Blue John","Gneiß"',
  "1. Basalt\n2.Blue John\n3)\tGneiß",
  "1. Basalt 2. Blue John 3. Gneiß",
  "•\tBasalt\n•\tBlue John\n•\tGneiß",
  "1,Basalt\n2,Blue John\n3,Gneiß",
  "Word\nBasalt\nBlue John\nGneiß",
  "Rocks\nBasalt\nBlue John\nGneiß",
  'No.,Word,Meaning\n1,Basalt,"Dark,\nfine"\n2,Blue John,Rare\n3,Gneiß,Banded',
  "sep=;\nWeek 4;\n;\nWord;Meaning\nBasalt;Dark, fine\nBlue John;Rare\nGneiß;Banded",
])("%j is three rocks", (text) => {
  expect(readWords(text, "Rock").words).toEqual(ROCKS);
});

test("the host can overrule the guess at a heading or a column", () => {
  expect(readWords("word\nwork", "Spelling", { skipsHeading: false }).words).toHaveLength(2);
  expect(readWords("Week 4\nwork", "Spelling", { skipsHeading: true }).words).toEqual(["work"]);
  const table = "cat\tchat\ndog\tchien";
  expect(readWords(table, "Pets").column).toBe(EVERY_COLUMN);
  expect(readWords(table, "Pets", { column: 1 }).words).toEqual(["chat", "chien"]);
});

test("a list that is opened again reads as it was saved", () => {
  const words = ["Washington, D.C.", "7up", '12" single', "3D printer"];
  expect(readWords(asText(words), "Things").words).toEqual(words);
});

test.each([
  ["UTF-8 with a mark", Buffer.from("\ufeffcafé")],
  ["UTF-16", Buffer.from("\ufeffcafé", "utf16le")],
  ["UTF-16 with no mark", Buffer.from("café", "utf16le")],
  ["big-endian UTF-16", Buffer.from("\ufeffcafé", "utf16le").swap16()],
  ["Windows-1252", Buffer.from("café", "latin1")],
])("a file in %s is read", (_, bytes) => {
  expect(decodeText(bytes)).toBe("café");
});

test.each(["PK\x03\x04\x14\0\x06\0", "%PDF-1.7", "{\\rtf1 cat}"])("%j is not text", (start) => {
  expect(decodeText(Buffer.from(start))).toBeUndefined();
});

test("the longest list goes in at most forty parts of 4 KB, in order", () => {
  const words = Array.from({ length: 2_000 }, (_, n) => `${n}`.padStart(4, "0") + "é".repeat(28));
  const parts = inParts(words);
  expect(parts.flat()).toEqual(words);
  expect(parts.length).toBeLessThanOrEqual(40);
  expect(Math.max(...parts.map((part) => Buffer.byteLength(part.join(""))))).toBeLessThan(4_096);
});
