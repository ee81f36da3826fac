import { beforeEach, expect, test, vi } from "vitest";
import { bestLanguage } from "./languages";

let page: typeof import("./language.svelte");

beforeEach(async () => {
  vi.resetModules();
  page = await import("./language.svelte");
  await page.showLanguage("en");
});

test.each([
  [["vi-VN", "en"], "vi"],
  [["tlh", "VI", "en"], "vi"],
  [["en-US", "vi"], "en"],
  [["vie", "constructor", ""], "en"],
  [[], "en"],
])("the best match for %j is %s", (tags, code) => {
  expect(bestLanguage(tags)).toBe(code);
});

test("the first screen loads only its own section", async () => {
  expect([page.t("join"), page.named("category", "animal")]).toEqual(["Join", undefined]);
  await page.loadAllText();
  expect(page.named("category", "animal")).toBe("Animal");
});

test("the last language chosen is the one that stays", async () => {
  await Promise.all([page.showLanguage("vi"), page.showLanguage("en")]);
  expect(page.interfaceLanguage()).toBe("en");
});

test("a language chosen on the way into a room arrives whole", async () => {
  await Promise.all([page.showLanguage("vi"), page.loadAllText()]);
  expect(page.t("lobby")).toBe("Phòng chờ");
});

test("a language that cannot be loaded leaves the page as it was", async () => {
  await expect(page.showLanguage("tlh")).rejects.toThrow('no catalogue for the language "tlh"');
  expect(page.t("join")).toBe("Join");
});

test("prompts come in the language asked for, or else in that of the interface", async () => {
  const { funPrompts } = await import("./prompts");
  expect(await funPrompts("vi")).toContain("Thứ trong tủ lạnh");
  expect(await funPrompts("other")).toContain("Something in the fridge");
  expect(page.interfaceLanguage()).toBe("en");
});
