import { expect, test } from "vitest";
import { BotLevel, Presence } from "../gen/parlour/wire/v2/room_pb";
import { inMs, pass, sit, snapshot, socket, type Snapshot } from "../testing/table";

/** The times, from now, at which frames are sent to a server that acknowledges them. */
async function sendTimes(forMs: number, stepMs = 20): Promise<number[]> {
  socket().acknowledging = true;
  const times: number[] = [];
  socket().sent = [];
  for (let atMs = stepMs; atMs <= forMs; atMs += stepMs) {
    await pass(stepMs);
    while (times.length < socket().sent.length) times.push(atMs);
  }
  return times;
}

test.each([
  [1, 1_000],
  [2, 1_120],
  [3, 1_240],
  [0, 1_360],
])("seat %i nudges at %i ms", async (yourId, atMs) => {
  sit({ yourId, wakeMs: inMs(1_000) });
  expect(await sendTimes(1_400)).toEqual([atMs]);
});

test("bots and people who are not here take no place in the stagger", async () => {
  const seats = [
    { id: 1, presence: Presence.AWAY },
    { id: 2, presence: Presence.HERE, bot: BotLevel.EASY },
    { id: 3, presence: Presence.HERE },
  ];
  sit({ yourId: 3, seats, wakeMs: inMs(1_000) });
  expect(await sendTimes(1_400)).toEqual([1_000]);
});

test("nudges back off until the room moves, and then stop", async () => {
  sit({ wakeMs: inMs(1_000) });
  expect(await sendTimes(9_000)).toEqual([1_000, 1_500, 2_500, 4_500, 8_500]);
  socket().tell({ state: snapshot({ number: 2 }) });
  expect(await sendTimes(60_000, 1_000)).toEqual([]);
});

test("a heartbeat goes after 13 silent seconds while a clock runs", async () => {
  sit({ number: 7, wakeMs: inMs(90_000) });
  await pass(6_000);
  socket().tell({});
  expect(await sendTimes(30_000, 1_000)).toEqual([13_000, 26_000]);
  expect(socket().sent[0]).toMatchObject({ command: { case: "nudge" }, snapshotNumber: 7 });
});

test("with no clock running a heartbeat goes every three minutes", async () => {
  sit();
  expect(await sendTimes(400_000, 10_000)).toEqual([180_000, 360_000]);
});

const afterNextBy = (...nextIds: number[]): Snapshot => ({
  game: { case: "catDogFish", value: { phase: { case: "reveal", value: { nextIds } } } },
});

test.each<[string, number[], Snapshot]>([
  ["is ready", [13_000, 26_000], { seats: [{ id: 1, ready: true }] }],
  ["has pressed Next", [13_000, 26_000], afterNextBy(1)],
  ["sees another ready", [], { seats: [{ id: 1 }, { id: 2, ready: true }] }],
  ["sees another press Next", [], afterNextBy(2)],
])("a player who %s asks after a lost start at %j ms", async (_, times, state) => {
  sit(state);
  expect(await sendTimes(30_000, 1_000)).toEqual(times);
});
