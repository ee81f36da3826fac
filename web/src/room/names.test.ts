import { create } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import { BotLevel, RoomStateSchema } from "../gen/parlour/wire/v2/room_pb";
import { loadAllText, showLanguage } from "../text/language.svelte";
import { shownName } from "./names";

async function inVietnamese(...players: [name: string, bot?: BotLevel][]) {
  await showLanguage("vi");
  await loadAllText();
  const seats = players.map(([name, bot], index) => ({ id: index + 1, name, bot }));
  const state = create(RoomStateSchema, { seats });
  return seats.map(({ id, name }) => shownName(state, id, name));
}

test("a bot's name is translated and keeps its number, and a person's is left alone", async () => {
  expect(await inVietnamese(["Lynx"], ["Lynx 2", BotLevel.HARD])).toEqual(["Lynx", "Linh Miêu 2"]);
});

test("a bot does not take a name that a person has", async () => {
  expect(await inVietnamese(["Linh Miêu"], ["Lynx", BotLevel.HARD])).toEqual(["Linh Miêu", "Lynx"]);
});
