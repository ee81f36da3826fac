/** Keeps the screen on, where the browser can, until the returned function is called. */
export function keepAwake(): () => void {
  if (!("wakeLock" in navigator)) return () => {};
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const request = () => {
    if (lock || document.hidden) return;
    lock = navigator.wakeLock.request("screen").then(
      (held) => {
        // The browser drops the lock whenever the page is hidden.
        held.addEventListener("release", () => (lock = undefined));
        return held;
      },
      () => (lock = undefined),
    );
  };
  request();
  // WebKit grants its first lock only during a tap, and a touch's pointerdown is not yet one.
  const occasions = ["visibilitychange", "click", "touchend", "keydown"];
  for (const name of occasions) document.addEventListener(name, request, true);
  return () => {
    for (const name of occasions) document.removeEventListener(name, request, true);
    void lock?.then((held) => held?.release());
  };
}
