import { create } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import { OwnSheetSchema } from "../../gen/parlour/wire/v2/catdogfish_pb";
import { Refusal } from "../../gen/parlour/wire/v2/refusal_pb";
import {
  inMs,
  pass,
  reconnect,
  serverNow,
  sit,
  snapshot,
  socket,
  type Snapshot,
} from "../../testing/table";
import { Saver } from "./saver.svelte";

const writing = (roundId = 1, gameNumber = 1): Snapshot => ({
  gameNumber,
  game: { case: "catDogFish", value: { roundId, phase: { case: "writing", value: {} } } },
});
const sheet = (counter: number, answers: string[], done = false) =>
  create(OwnSheetSchema, { counter, answers, done });

function load(roundId = 1, gameNumber = 1) {
  const { room } = sit(writing(roundId, gameNumber));
  socket().acknowledging = true;
  return new Saver(room, roundId, 2);
}

function saves() {
  return socket().sent.flatMap(({ command }) => {
    return command.case === "catDogFish" && command.value.move.case === "saveSheet"
      ? [command.value.move.value]
      : [];
  });
}

test("a phone that dies loses at most 15 seconds of typing, and saved text is not sent again", async () => {
  const saver = load();
  saver.write(0, "ot");
  await pass(13_999);
  saver.write(0, "otter");
  expect(saves()).toEqual([]);
  await pass(1);
  expect(saves()).toMatchObject([{ answers: ["otter", ""] }]);
  await saver.save();
  await pass(30_000);
  expect(saves()).toHaveLength(1);
});

test("a word typed 200 ms before the buzzer is sent at the buzzer", async () => {
  const saver = load();
  saver.closeAt(serverNow() + 60_000);
  await pass(59_800);
  saver.write(1, "olive");
  await pass(200);
  expect(saves()).toMatchObject([{ answers: ["", "olive"], done: false }]);
});

test("the buzzer moves when somebody finishes", async () => {
  const saver = load();
  saver.closeAt(serverNow() + 60_000);
  saver.closeAt(serverNow() + 3_000);
  saver.write(0, "otter");
  await pass(3_000);
  expect(saves()).toHaveLength(1);
});

test("a snapshot does not undo what was typed since the last save", () => {
  const saver = load();
  saver.write(0, "ot");
  saver.write(0, "otter");
  saver.hear(sheet(1, ["ot", ""]));
  expect(saver.answers).toEqual(["otter", ""]);
});

test("a sheet begun elsewhere is continued from its counter", async () => {
  const saver = load();
  saver.hear(sheet(40, ["otter", ""]));
  saver.write(1, "olive");
  await saver.save();
  expect(saves()).toMatchObject([{ counter: 41, answers: ["otter", "olive"] }]);
});

test("a reload keeps text that was never sent, and sends it", async () => {
  const before = load();
  before.write(0, "otter");
  before.stop();
  const after = load();
  after.hear(sheet(0, ["", ""]));
  await pass(15_000);
  expect(saves()).toMatchObject([{ answers: ["otter", ""] }]);
});

test.each([
  [2, 1],
  [1, 2],
])("round %i of game %i does not inherit an earlier sheet", (roundId, game) => {
  load().write(0, "otter");
  expect(load(roundId, game).answers).toEqual(["", ""]);
});

test("an old sheet is never sent into a new game", async () => {
  const saver = load();
  saver.write(0, "otter");
  socket().tell({ state: snapshot({ number: 2, ...writing(1, 2) }) });
  await saver.save();
  expect(saves()).toEqual([]);
});

test("of the text typed offline, the latest is sent on reconnect", async () => {
  const saver = load();
  socket().close();
  for (const text of ["ot", "otter"]) {
    saver.write(0, text);
    void saver.save();
  }
  await reconnect(writing());
  expect(saves()).toMatchObject([{ answers: ["otter", ""] }]);
});

test("a save that came too fast is tried again", async () => {
  const saver = load();
  socket().acknowledging = false;
  saver.write(0, "otter");
  void saver.save();
  socket().reply(Refusal.TOO_FAST);
  await pass(15_000);
  expect(saves()).toHaveLength(2);
});

test("Done sends the whole sheet at once, and locks it", () => {
  const saver = load();
  saver.write(0, "otter");
  saver.finish();
  saver.write(0, "owl");
  expect(saves()).toMatchObject([{ answers: ["otter", ""], done: true }]);
  expect(saver.answers).toEqual(["otter", ""]);
});

test("the buzzer locks the sheet in the step that saves it", async () => {
  const saver = load();
  saver.closeAt(serverNow() + 1_000);
  await pass(999);
  saver.write(0, "Boo");
  await pass(1);
  saver.write(0, "Boos");
  expect(saver.answers).toEqual(["Boo", ""]);
  expect(saves().at(-1)?.answers).toEqual(saver.answers);
});

test("a sheet handed in offline is not saved until the server says so", async () => {
  const saver = load();
  socket().close();
  saver.write(0, "otter");
  saver.finish();
  await reconnect(writing());
  expect(saver.saved).toBe(false);
  socket().reply();
  await pass(0);
  expect(saver.saved).toBe(true);
});

test("a save goes in place of a heartbeat, which is a nudge again when nothing is new", async () => {
  const { room } = sit({ ...writing(), wakeMs: inMs(90_000) });
  socket().acknowledging = true;
  const saver = new Saver(room, 1, 2);
  await pass(5_000);
  saver.write(0, "otter");
  await pass(8_000);
  expect(socket().commands).toEqual(["catDogFish"]);
  await pass(13_000);
  expect(socket().commands).toEqual(["catDogFish", "nudge"]);
});

test("frames from others put the heartbeat off, but not the save", async () => {
  const { room } = sit({ ...writing(), wakeMs: inMs(90_000) });
  new Saver(room, 1, 2).write(0, "otter");
  for (let second = 0; second < 15; second++) {
    socket().tell({});
    await pass(1_000);
  }
  expect(saves()).toMatchObject([{ answers: ["otter", ""] }]);
});
