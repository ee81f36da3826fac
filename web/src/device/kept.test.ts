import { beforeEach, expect, test } from "vitest";
import { Kept } from "./kept.svelte";

const load = (occasion: string) => new Kept("draft", "", () => occasion);

beforeEach(() => localStorage.clear());

test("a value outlasts a reload, but not its occasion", () => {
  load("turn 1").value = "ott";
  expect([load("turn 1").value, load("turn 2").value]).toEqual(["ott", ""]);
});

test("a value that is emptied leaves nothing stored", () => {
  const kept = load("turn 1");
  kept.value = "ott";
  kept.value = "";
  expect(localStorage).toHaveLength(0);
});
