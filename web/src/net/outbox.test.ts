import { expect, test } from "vitest";
import { Refusal } from "../gen/parlour/wire/v2/refusal_pb";
import { pass, reconnect, sit, snapshot, socket } from "../testing/table";
import type { Command } from "./frames";

const say = (text: string): Command => ({ case: "say", value: { text } });
const said = () => socket().sent.map(({ command }) => command.case === "say" && command.value.text);

test("a command keeps its id and its game across a reconnect", async () => {
  const { room } = sit({ gameNumber: 4 });
  void room.send({ case: "startGame", value: {} });
  const first = socket().sent[0];
  await reconnect({ number: 9, gameNumber: 5 });
  expect(socket().sent[1]).toEqual(first);
  expect(first?.gameNumber).toBe(4);
});

test("a command is sent until it is answered, and then no more", async () => {
  const { room } = sit();
  const accepted = room.act(say("hello"));
  socket().tell({ state: snapshot() });
  await pass(4_000);
  socket().reply();
  await pass(60_000);
  expect(said()).toEqual(["hello", "hello"]);
  expect(await accepted).toBe(true);
});

test.each([
  ["failed storage", () => socket().reply(Refusal.UNAVAILABLE)],
  [
    "the gateway's own error",
    () => socket().onmessage?.({ data: '{"message": "Internal server error"}' }),
  ],
])("%s is retried soon, and the player is not troubled", async (_, fail) => {
  const { room } = sit();
  void room.act(say("hello"));
  fail();
  await pass(300);
  expect(socket().sent).toEqual([socket().sent[0], socket().sent[0]]);
  expect(room.refused).toBeUndefined();
});

test("any other refusal is shown and not retried", async () => {
  const { room } = sit();
  const accepted = room.act(say("hello"));
  socket().reply(Refusal.CHAT_TOO_LONG);
  await pass(60_000);
  expect([await accepted, room.refused?.refusal, said()]).toEqual([
    false,
    Refusal.CHAT_TOO_LONG,
    ["hello"],
  ]);
});

test("a frame that the server cannot read is not sent for ever", async () => {
  const { room } = sit();
  void room.act(say("hello"));
  socket().tell({ reply: { refusal: Refusal.FRAME_TOO_LARGE } });
  await pass(60_000);
  expect([room.refused?.refusal, said()]).toEqual([Refusal.FRAME_TOO_LARGE, ["hello"]]);
});

test("commands in a lane go one at a time, and hold up no others", () => {
  const { room } = sit();
  void room.send(say("one"), { lane: "chat" });
  void room.send(say("two"), { lane: "chat" });
  void room.send(say("apart"));
  expect(said()).toEqual(["one", "apart"]);
  socket().tell({ reply: { commandId: socket().sent[0]?.commandId } });
  expect(said()).toEqual(["one", "apart", "two"]);
});

test("a newer command in a slot replaces the unanswered one", async () => {
  const { room } = sit();
  const old = room.send(say("old"), { slot: "sheet" });
  void room.send(say("new"), { slot: "sheet" });
  await reconnect();
  expect(said().filter(Boolean)).toEqual(["new"]);
  expect(await old).toBeUndefined();
});
