import { expect, test } from "vitest";
import { sit, socket, type Frame, type Snapshot } from "../testing/table";

const writing: Snapshot = {
  number: 5,
  game: { case: "catDogFish", value: { letter: "C", phase: { case: "writing", value: {} } } },
};
const done = (number: number, since: number, ...doneIds: number[]): Frame => ({
  progress: {
    number,
    since,
    callableIds: [3],
    game: { case: "catDogFish", value: { writing: { doneIds } } },
  },
});

test("progress says who is done and who can be called, and leaves the rest", () => {
  const { room } = sit(writing);
  socket().tell(done(8, 5, 2));
  expect(room.state).toMatchObject({
    number: 8,
    seats: [{ canCall: false }, { canCall: false }, { canCall: true }],
    game: { value: { letter: "C", phase: { value: { doneIds: [2] } } } },
  });
  expect(socket().commands).toEqual([]);
});

test("progress in a reveal keeps its answers", () => {
  const categories = [{ answers: [{ text: "Cat" }] }];
  const phase = { case: "reveal" as const, value: { categories } };
  const { room } = sit({ game: { case: "catDogFish", value: { phase } } });
  const value = { nextIds: [2], motions: [{ voted: 7 }] };
  socket().tell({ progress: { number: 2, since: 1, game: { case: "catDogFish", value } } });
  expect(room.state.game.value?.phase.value).toMatchObject({ categories, ...value });
});

test("progress that was overtaken is ignored", () => {
  const { room } = sit(writing);
  socket().tell(done(8, 5, 2, 3));
  socket().tell(done(7, 5, 2));
  expect(room.state.game.value?.phase.value).toMatchObject({ doneIds: [2, 3] });
  expect(socket().commands).toEqual([]);
});

test("progress after a missed snapshot is not applied, and the snapshot is asked for", () => {
  const { room } = sit(writing);
  socket().tell(done(8, 6, 2));
  expect(room.state.number).toBe(5);
  expect(socket().sent).toMatchObject([{ command: { case: "nudge" }, snapshotNumber: 5 }]);
});
