import { base64Encode } from "@bufbuild/protobuf/wire";
import { expect, test, vi } from "vitest";
import { leaving } from "../device/leaving.svelte";
import { Refusal } from "../gen/parlour/wire/v2/refusal_pb";
import { FakeSocket, pass, snapshot, socket, token } from "../testing/table";
import { tellOfLeaving } from "./leaving";

vi.mock("../net/config", () => ({ fetchConfig: async () => ({ socketUrl: "ws://localhost/ws" }) }));

const seatOf = (bytes: Uint8Array) => ({ code: "ABCDEF", name: "Ann", token: base64Encode(bytes) });

test("a seat that was left offline is owed until the server has heard, over one socket", async () => {
  const seat = seatOf(token);
  leaving.add(seat);
  const told = Promise.all([tellOfLeaving(seat), tellOfLeaving(seat)]);
  await pass(0);
  socket().accept();
  socket().reply(0, { state: snapshot() });
  expect([socket().commands, leaving.seats]).toEqual([["resume", "leave"], [seat]]);
  socket().reply();
  await told;
  expect([FakeSocket.all.length, leaving.seats]).toEqual([1, []]);
});

test("nothing is owed to a room that has gone", async () => {
  const seat = seatOf(new Uint8Array(16));
  leaving.add(seat);
  const told = tellOfLeaving(seat);
  await pass(0);
  socket().accept();
  socket().reply(Refusal.NO_SUCH_ROOM);
  await told;
  expect(leaving.seats).toEqual([]);
});
