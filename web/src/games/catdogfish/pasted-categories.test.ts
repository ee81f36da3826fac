import { expect, test } from "vitest";
import { plan, readCategories } from "./pasted-categories";

const BOTH = ["Tools", "Birds"];
const PHRASE = "Film, book or song";

test.each([
  ["1.\tTools\r\n2.\tBirds", BOTH],
  ["1.\tTools", ["Tools"]],
  ["1.Tools\n2.Birds", BOTH],
  ["1) Tools\n\n2) Birds\n", BOTH],
  ["1 Tools\n2 Birds", BOTH],
  ["•\tTools\n•\tBirds", BOTH],
  ["• Tools • Birds", BOTH],
  ["1. Tools ____\n2. Birds ____", BOTH],
  ["1. Tools 2. Birds 3.80s bands 4) 3D shapes", [...BOTH, "80s bands", "3D shapes"]],
  ["1. Tools, 2. Birds", BOTH],
  ["1. Tools\t7. Birds", BOTH],
  ["Tools, Birds,\nFish, Trees", [...BOTH, "Fish", "Trees"]],
  ["Tools, Birds, Fish\nTrees", [...BOTH, "Fish", "Trees"]],
  ["Tools, Birds; Fish", [...BOTH, "Fish"]],
  ["Tools\tBirds\nFish\tBig, red things", [...BOTH, "Fish", "Big, red things"]],
  ["1\tTools\n2\tBirds", BOTH],
  ['"Tools"\n"Big, red things"', ["Tools", "Big, red things"]],
  ["3D shapes\n80s bands", ["3D shapes", "80s bands"]],
  ["3 letter words\n4 letter words", ["3 letter words", "4 letter words"]],
  ["1.5 litre things", ["1.5 litre things"]],
  [PHRASE, [PHRASE]],
  ["Film, book, or song", ["Film, book, or song"]],
  ["Film, Buch oder Lied", ["Film, Buch oder Lied"]],
  [`1. Tools\n2. ${PHRASE}`, ["Tools", PHRASE]],
  [`Tools\n${PHRASE}\nBirds`, ["Tools", PHRASE, "Birds"]],
  [`Tools, ${PHRASE}, Birds`, ["Tools", PHRASE, "Birds"]],
  ["Tools, Fruit or vegetable", ["Tools", "Fruit or vegetable"]],
  ["Pets (cats, dogs), Tools", ["Pets (cats, dogs)", "Tools"]],
  ["List 4\n1. Tools\n2. Birds\n3. Fish", [...BOTH, "Fish"]],
  [" , ", []],
])("%j is read as %j", (pasted, names) => {
  expect(readCategories(pasted).names).toEqual(names);
});

test("a comma can be read the other way", () => {
  expect(readCategories(PHRASE, true).names).toEqual(["Film", "book or song"]);
  expect(readCategories("Big, red things", true).names).toEqual(["Big, red things"]);
  expect(readCategories("Tools\nBirds").ambiguous).toBe(false);
});

test("a repeat is found in the paste, on the sheet and by its list", () => {
  const names = ["Drinks", "Types of drinks", "PETS", "Rocks", "rocks", "é".repeat(37)];
  const planned = plan(names, ["Pets"], (name) => (/drinks/i.test(name) ? "drink" : ""), 72);
  expect(planned.map(({ fate }) => fate).join()).toBe("new,repeat,onSheet,new,repeat,tooLong");
  expect(planned[2]?.category).toBe("Pets");
});
