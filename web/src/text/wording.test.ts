import type { DescEnum } from "@bufbuild/protobuf";
import { beforeEach, describe, expect, test } from "vitest";
import { verdictText } from "../games/catdogfish/text";
import { endingText, rejectionText } from "../games/chain/text";
import { VerdictSchema } from "../gen/parlour/wire/v2/catdogfish_pb";
import { EndingSchema, WordVerdictSchema } from "../gen/parlour/wire/v2/chain_pb";
import { Refusal, RefusalSchema } from "../gen/parlour/wire/v2/refusal_pb";
import { categoryLabel } from "./categories";
import { listed } from "./format";
import { loadAllText, showLanguage, t } from "./language.svelte";
import { LANGUAGES } from "./languages";
import { refusalText } from "./refusals";

const UNKNOWN = 9_999;

beforeEach(async () => {
  await showLanguage("en");
  await loadAllText();
});

describe.each<[string, DescEnum, (value: number) => string]>([
  ["refusal", RefusalSchema, (refusal) => refusalText({ refusal, detail: "fallback" })],
  ["verdict", VerdictSchema, verdictText],
  ["word verdict", WordVerdictSchema, (verdict) => rejectionText("word", verdict)],
  ["ending", EndingSchema, endingText],
])("every %s", (_, schema, text) => {
  test.each(LANGUAGES)("has a text of its own in $name", async ({ code }) => {
    await showLanguage(code);
    for (const { name, number } of schema.values.slice(1)) {
      expect(text(number), name).not.toBe(text(UNKNOWN));
      expect(text(number), name).not.toMatch(/[{}]/);
    }
  });
});

test("a refusal from a newer server is shown in its own words", () => {
  expect(refusalText({ refusal: UNKNOWN as Refusal, detail: "The moon is wrong." })).toBe(
    "The moon is wrong.",
  );
});

test("a refusal's bounds come from the server, and their digits are not grouped", async () => {
  const refused = { refusal: Refusal.BAD_ROUND_COUNT, least: 2, most: 77_000 };
  expect(refusalText(refused)).toBe("Choose from 2 to 77000 rounds.");
  await showLanguage("vi");
  expect(refusalText(refused)).toBe("Hãy chọn từ 2 đến 77000 vòng.");
});

test("an official category is translated, and the host's words are not", async () => {
  await showLanguage("vi");
  expect(categoryLabel("boy-name")).toBe("Tên con trai");
  for (const own of ["constructor", "Animal", "boy_name"]) expect(categoryLabel(own)).toBe(own);
});

test("a player's name stays as it was typed, with no marks around it", () => {
  expect(t("winner", { name: "{ $n } <b>" })).toBe("{ $n } <b> wins!");
});

test("plurals and lists follow the language", async () => {
  expect([1, 2].map((n) => t("wins", { n }))).toEqual(["1 win", "2 wins"]);
  expect(listed(["A", "B", "C"])).toBe("A, B and C");
  await showLanguage("vi");
  expect(listed(["A", "B", "C"])).toBe("A, B và C");
});
