import { expect, test } from "vitest";
import { avatarOf } from "./avatars";

test.each([
  ["people", false],
  ["bots", true],
])("no two of 41 %s look alike", (_, bot) => {
  const avatars = Array.from({ length: 41 }, (_, index) => avatarOf(index + 1, bot));
  expect(new Set(avatars.map((avatar) => JSON.stringify(avatar))).size).toBe(41);
});
