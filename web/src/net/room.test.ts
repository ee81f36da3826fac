import { expect, test } from "vitest";
import { Presence } from "../gen/parlour/wire/v2/room_pb";
import { sit, snapshot, socket } from "../testing/table";

test("an older snapshot is ignored, and one as new is taken", () => {
  const { room } = sit({ number: 5 });
  socket().tell({ state: snapshot({ number: 4, watchers: 4 }) });
  expect(room.state.watchers).toBe(0);
  socket().tell({ state: snapshot({ number: 5, watchers: 2 }) });
  expect(room.state.watchers).toBe(2);
});

test.each([
  [Presence.HERE, []],
  [Presence.CALLED, ["here"]],
  [Presence.AWAY, ["here"]],
])("touching a seat of presence %i sends %j", (presence, commands) => {
  const { room } = sit({ seats: [{ id: 1, presence }] });
  room.touch();
  room.touch();
  expect(socket().commands).toEqual(commands);
});

test("chat is kept in order and once, and a gap is fetched", () => {
  const { room } = sit();
  const hear = (...numbers: number[]) =>
    socket().tell({ chat: numbers.map((number) => ({ number })) });
  hear(1);
  expect(socket().commands).toEqual([]);
  hear(3);
  hear(1, 2, 3);
  expect(socket().commands).toEqual(["resume"]);
  expect(room.chat.map(({ number }) => number)).toEqual([1, 2, 3]);
});

test("a check of the line asks for any chat line that was lost", () => {
  const { room } = sit();
  socket().tell({ chat: [{ number: 1 }] });
  room.check();
  expect(socket().sent).toMatchObject([{ command: { case: "nudge", value: { chatFrom: 2 } } }]);
});
