import { flushSync, mount, unmount } from "svelte";
import { expect, onTestFinished, test } from "vitest";
import { sit, socket, type Snapshot } from "../testing/table";
import Seats from "./Seats.svelte";

function draw(state: Snapshot): HTMLElement {
  const target = document.body.appendChild(document.createElement("div"));
  const seats = mount(Seats, { target, props: { room: sit(state).room } });
  flushSync();
  onTestFinished(() => unmount(seats));
  return target;
}

test("a seat is drawn by the server's avatar number, and not by its id", () => {
  const face = (id: number, avatar: number) =>
    draw({ seats: [{ id, avatar }] }).querySelector("li svg")?.outerHTML;
  expect(face(90, 2)).toBe(face(2, 2));
  expect(face(90, 2)).not.toBe(face(90, 3));
});

test("the host can choose to run the game without playing, and a guest cannot", () => {
  expect(draw({ ownerId: 2 }).querySelector("input")).toBeNull();
  draw({ ownerId: 1 }).querySelector("input")?.click();
  expect(socket().sent).toMatchObject([
    { command: { case: "setPlaying", value: { playing: false } } },
  ]);
});
