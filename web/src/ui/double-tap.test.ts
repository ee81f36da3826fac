import { beforeEach, expect, test } from "vitest";
import { ignoreDoubleTaps } from "./double-tap";

ignoreDoubleTaps();
const button = document.body.appendChild(document.createElement("button"));
const box = document.body.appendChild(document.createElement("input"));
let nowMs = 0;

/** True if the page gets to act on it. */
function send(target: Element, event: Event): boolean {
  return target.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: nowMs }));
}

function tap(afterMs: number, { target = button as Element, clientX = 0, detail = 1 } = {}) {
  nowMs += afterMs;
  const init = { bubbles: true, cancelable: true, clientX, detail };
  if (detail) send(target, new MouseEvent("pointerdown", init));
  return send(target, new MouseEvent("click", init));
}

function key(afterMs: number, key: string, repeat = false) {
  nowMs += afterMs;
  return send(button, new KeyboardEvent("keydown", { cancelable: true, key, repeat }));
}

beforeEach(() => void (nowMs += 10_000));

test("a second tap at one place is ignored, whatever is there by then", () => {
  expect([tap(0), tap(150), tap(150, { target: box }), tap(150)]).toEqual([
    true,
    false,
    false,
    true,
  ]);
});

test("a quick tap somewhere else counts", () => {
  expect([tap(0), tap(150, { clientX: 44 })]).toEqual([true, true]);
});

test("a double tap in a text box still selects a word", () => {
  expect([tap(0, { target: box }), tap(150, { target: box })]).toEqual([true, true]);
});

test("a screen reader's click is never taken for a second tap", () => {
  expect([tap(0), tap(100), tap(100, { detail: 0 })]).toEqual([true, false, true]);
});

test("Enter presses a button once, whether it bounces or is held", () => {
  expect([key(0, "Enter"), key(150, "Enter"), key(500, "Enter", true)]).toEqual([
    true,
    false,
    false,
  ]);
});

test("Enter on the next button counts, however quick", () => {
  expect([key(0, "Enter"), key(50, "Tab"), key(50, "Enter")]).toEqual([true, true, true]);
});
