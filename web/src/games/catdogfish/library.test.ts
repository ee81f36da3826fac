import { expect, test } from "vitest";
import { splitList } from "./library";

test.each([
  ["Film, Song; Book", ["Film", "Song", "Book"]],
  ["1. Film\r\n\r\n2) Big, red things\n- Song\n", ["Film", "Big, red things", "Song"]],
  ["Film\tSong", ["Film", "Song"]],
  ["80s song", ["80s song"]],
  [" , ", []],
])("%j is read as %j", (pasted, categories) => {
  expect(splitList(pasted)).toEqual(categories);
});
