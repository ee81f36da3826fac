import { expect, test } from "vitest";
import { Refusal } from "../gen/parlour/wire/v2/refusal_pb";
import { pass, reconnect, sit, socket } from "../testing/table";
import type { Command } from "./frames";

const ready: Command = { case: "setReady", value: { ready: true } };
const hello: Command = { case: "say", value: { text: "Hello" } };

test("an action is unsent until the server answers it", async () => {
  const { room } = sit();
  socket().close();
  const accepted = room.act(ready);
  await reconnect();
  expect(room.unsent.commands).toEqual([ready]);
  socket().reply();
  expect([await accepted, room.unsent.commands]).toEqual([true, []]);
});

test("an action repeated on its way is done once, but a line can be said twice", () => {
  const { room } = sit();
  for (const command of [ready, ready, hello, hello]) void room.act(command);
  expect(socket().commands).toEqual(["setReady", "say", "say"]);
});

test("a reload sends what was unanswered under the same id, and shows its refusal", async () => {
  const before = sit().room;
  void before.act(ready);
  const { commandId } = socket().sent[0] ?? {};
  before.close();
  const { room } = sit();
  socket().tell({ reply: { commandId, refusal: Refusal.TOO_LATE } });
  await pass(0);
  expect([room.refused?.refusal, room.unsent.commands]).toEqual([Refusal.TOO_LATE, []]);
});

test("long afterwards a line is still sent, and a move is not", async () => {
  const { room } = sit();
  for (const command of [ready, hello]) void room.act(command);
  room.close();
  await pass(301_000);
  expect(sit().room.unsent.commands).toMatchObject([hello]);
});

test("another seat on the same device inherits nothing", () => {
  void sit().room.act(hello);
  expect(sit({ yourId: 2 }).room.unsent.commands).toEqual([]);
});

test("a line that came too fast is sent again", async () => {
  const { room } = sit();
  void room.act(hello);
  socket().reply(Refusal.TOO_FAST);
  await pass(1_000);
  expect([socket().commands, room.refused]).toEqual([["say", "say"], undefined]);
});
