import { create } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import { AnswerViewSchema, Verdict } from "../../gen/parlour/wire/v2/catdogfish_pb";
import { pilesOf } from "./rows";

test("a crowd's equal answers are one row, in piles by how they fared", () => {
  const written: [string, Verdict, number, number][] = [
    ["Cow", Verdict.OFFICIAL, 1, 5],
    ["cows", Verdict.OFFICIAL, 1, 5],
    ["Dog", Verdict.WRONG_LETTER, 0, 0],
    ["dog", Verdict.WRONG_LETTER, 0, 0],
    ["", Verdict.EMPTY, 0, 0],
    ["Crab", Verdict.OFFICIAL, 2, 10],
    ["Camel", Verdict.OFFICIAL, 3, 10],
  ];
  const answers = written.map(([text, verdict, group, points], index) =>
    create(AnswerViewSchema, { seatId: index + 1, text, verdict, group, points }),
  );
  const piles = pilesOf(answers).map(({ kind, points, rows }) => [
    kind,
    points,
    rows.map((row) => row.map(({ text }) => text)),
  ]);
  expect(piles).toEqual([
    ["unique", 10, [["Camel"], ["Crab"]]],
    ["shared", 5, [["Cow", "cows"]]],
    ["rejected", 0, [["Dog", "dog"]]],
  ]);
});

test("a doubtful answer has a pile of its own, after those that earn praise", () => {
  const answers = ["Sqwrt", "Soup"].map((text, at) => {
    const scored = { verdict: Verdict.UNLISTED_CATEGORY, group: at + 1, points: 10 };
    return create(AnswerViewSchema, { seatId: at + 1, text, doubtful: at === 0, ...scored });
  });
  expect(pilesOf(answers).map(({ kind, rows }) => [kind, rows[0]?.[0].text])).toEqual([
    ["unique", "Soup"],
    ["doubtful", "Sqwrt"],
  ]);
});
