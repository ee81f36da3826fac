import { expect, test } from "vitest";
import { matchesSearch, setsAmong } from "./library";

test.each([
  ["Rivière", "RIVIE", true],
  ["Đồ uống", "do uong", true],
  ["Boy’s name", "boys", true],
  ["Hunderasse", "rasse", true],
  ["Vegetable", "ta", false],
  ["Bird", " , ", false],
])("a search of %j for %j is %j", (label, typed, found) => {
  expect(matchesSearch(label, typed)).toBe(found);
});

test("a set is offered only where all of its categories have lists", () => {
  const nature = ["bird", "fish", "insect", "tree", "flower"];
  expect(setsAmong([...nature, "film"]).map(({ categories }) => categories)).toEqual([nature]);
});
