const SMALLEST = 0.6;

/**
 * For a block that holds names: shrinks its text so that no word need break, and past that cuts it.
 * It takes the text only so that it runs again when that changes.
 */
export function fitWords(text: string) {
  return (block: HTMLElement) => {
    if (!text) return;
    Object.assign(block.style, {
      overflowWrap: "normal",
      overflowX: "clip",
      textOverflow: "ellipsis",
    });
    function fit() {
      block.style.fontSize = "";
      const scale = block.clientWidth / block.scrollWidth;
      if (!(scale < 1)) return;
      const sizePx = parseFloat(getComputedStyle(block).fontSize);
      block.style.fontSize = `${sizePx * Math.max(SMALLEST, scale - 0.03)}px`;
    }
    // In the next frame, because changing a size while it is being observed is an error.
    const resized = new ResizeObserver(() => requestAnimationFrame(fit));
    resized.observe(block);
    void document.fonts.ready.then(fit);
    return () => resized.disconnect();
  };
}
