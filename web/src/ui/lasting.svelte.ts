/** A condition that shows only once it has lasted `onMs`, and goes only `offMs` after it ends. */
export function lasting(condition: () => boolean, onMs: number, offMs = 0) {
  const holds = $derived.by(condition);
  let shown = $state(false);
  $effect(() => {
    const wanted = holds;
    const timer = setTimeout(() => (shown = wanted), wanted ? onMs : offMs);
    return () => clearTimeout(timer);
  });
  return {
    get shown() {
      return shown;
    },
  };
}
