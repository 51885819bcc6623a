/**
 * Runs `work` once the next frame has been painted, and after what else was waiting for that.
 * @param {() => void} work
 */
export function afterPaint(work) {
  requestAnimationFrame(() => setTimeout(work, 10));
}
