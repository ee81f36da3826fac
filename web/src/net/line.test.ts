import { expect, test } from "vitest";
import { FakeSocket, knock, pass, reconnect, sit, snapshot, socket, token } from "../testing/table";

const knocking = { yourId: 0, knocking: true };

function waitAtTheDoor() {
  const { room } = knock({ first: [{ case: "joinRoom", value: { token, knock: true } }] });
  socket().reply(0, { state: snapshot(knocking) });
  return room;
}

test("someone who waits at the door knocks again on a new socket", async () => {
  waitAtTheDoor();
  await reconnect(knocking);
  expect(socket().commands).toEqual(["joinRoom"]);
});

test("someone who was let in asks for the chat, and from then on only resumes", async () => {
  waitAtTheDoor();
  socket().tell({ state: snapshot({ number: 2 }) });
  expect(socket().sent.at(-1)?.command).toMatchObject({ case: "nudge", value: { chatFrom: 1 } });
  await reconnect({ number: 2 });
  expect(socket().commands[0]).toBe("resume");
});

test("a page says that it dozes as it hangs up, and not again when it wakes", async () => {
  const { room } = sit();
  socket().acknowledging = true;
  await pass(450_000);
  expect(socket().commands.at(-1)).toBe("doze");
  room.touch();
  socket().accept();
  socket().reply(0, { state: snapshot() });
  expect(socket().commands).toEqual(["resume"]);
});

test("the network's going shows at once, and its return opens a socket at once", async () => {
  const { room } = sit();
  room.offline();
  expect(room.status).toBe("lost");
  await pass(1_000);
  const tries = FakeSocket.all.length;
  room.check();
  expect(FakeSocket.all).toHaveLength(tries + 1);
});
