// A second tap is an accident. It would undo the first, or land on whatever slid under the finger.

const TOO_SOON_MS = 350;
const SAME_PLACE_PX = 32;
const TYPED_IN = "textarea, input:not([type=checkbox])"; // Where a double tap selects a word.

export function ignoreDoubleTaps(): void {
  let tap: { x: number; y: number; ms: number } | undefined;
  let enterMs = -Infinity;
  let repeated = false;

  const within = (event: Event, selector: string) =>
    event.target instanceof Element && event.target.closest(selector) !== null;
  const swallow = (event: Event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  function press(event: PointerEvent) {
    enterMs = -Infinity;
    repeated =
      tap !== undefined &&
      event.timeStamp - tap.ms < TOO_SOON_MS &&
      Math.hypot(event.clientX - tap.x, event.clientY - tap.y) < SAME_PLACE_PX;
  }

  function click(event: MouseEvent) {
    if (event.detail === 0) return; // By a key, or by a screen reader.
    if (repeated) swallow(event);
    else if (within(event, TYPED_IN)) tap = undefined;
    else tap = { x: event.clientX, y: event.clientY, ms: event.timeStamp };
  }

  function keyDown(event: KeyboardEvent) {
    const onButton = event.key === "Enter" && within(event, "button, a, summary");
    const soon = event.timeStamp - enterMs < TOO_SOON_MS;
    if (onButton && (soon || event.repeat)) swallow(event);
    else enterMs = onButton ? event.timeStamp : -Infinity;
  }

  window.addEventListener("pointerdown", press, true);
  window.addEventListener("mousedown", (event) => repeated && swallow(event), true);
  window.addEventListener("click", click, true);
  window.addEventListener("keydown", keyDown, true);
}
