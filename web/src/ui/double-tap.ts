// A second tap is an accident. It would undo the first, or land on whatever slid under the finger.

const TOO_SOON_MS = 350;
const SAME_PLACE_PX = 32;
const TYPED_IN = "textarea, input:not([type=checkbox])"; // Where a double tap selects a word.

export function ignoreDoubleTaps(): void {
  let tap: MouseEvent | undefined;
  let enter: KeyboardEvent | undefined;
  let repeated = false;

  const within = (event: Event, selector: string) =>
    event.target instanceof Element && event.target.closest(selector) !== null;
  const swallow = (event: Event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  function press(event: PointerEvent) {
    enter = undefined;
    repeated =
      tap !== undefined &&
      event.timeStamp - tap.timeStamp < TOO_SOON_MS &&
      Math.hypot(event.clientX - tap.clientX, event.clientY - tap.clientY) < SAME_PLACE_PX;
  }

  function click(event: MouseEvent) {
    if (event.detail === 0) return; // By a key, or by a screen reader.
    if (repeated) swallow(event);
    else tap = within(event, TYPED_IN) ? undefined : event;
  }

  function keyDown(event: KeyboardEvent) {
    const onButton = event.key === "Enter" && within(event, "button, a, summary");
    const soon = enter !== undefined && event.timeStamp - enter.timeStamp < TOO_SOON_MS;
    if (onButton && (soon || event.repeat)) swallow(event);
    else enter = onButton ? event : undefined;
  }

  window.addEventListener("pointerdown", press, true);
  window.addEventListener("mousedown", (event) => repeated && swallow(event), true);
  window.addEventListener("click", click, true);
  window.addEventListener("keydown", keyDown, true);
}
