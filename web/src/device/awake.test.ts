import { expect, onTestFinished, test, vi } from "vitest";
import { keepAwake } from "./awake";

const settle = () => new Promise((resolve) => setTimeout(resolve));

/** A browser that, like WebKit, grants a lock only during a tap. */
function iPhone() {
  const locks: (EventTarget & { release(): void })[] = [];
  let tapping = false;
  async function request() {
    if (!tapping) throw new DOMException("", "NotAllowedError");
    locks.push(Object.assign(new EventTarget(), { release: vi.fn() }));
    return locks.at(-1);
  }
  async function tap() {
    await settle();
    tapping = true;
    for (const name of ["touchend", "click"]) document.body.dispatchEvent(new Event(name));
    tapping = false;
    await settle();
  }
  vi.stubGlobal("navigator", { wakeLock: { request } });
  const stop = keepAwake();
  onTestFinished(stop);
  return { locks, tap, stop };
}

test("a lock that was refused is taken in the next tap, and again once it is dropped", async () => {
  const { locks, tap } = iPhone();
  await tap();
  await tap();
  expect(locks).toHaveLength(1);
  locks[0]?.dispatchEvent(new Event("release"));
  await tap();
  expect(locks).toHaveLength(2);
});

test("stopping gives the lock up, and takes no other", async () => {
  const { locks, tap, stop } = iPhone();
  await tap();
  stop();
  locks[0]?.dispatchEvent(new Event("release"));
  await tap();
  expect(locks).toHaveLength(1);
  expect(locks[0]?.release).toHaveBeenCalled();
});
