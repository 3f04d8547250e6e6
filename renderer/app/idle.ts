/** Long enough for the first screen to have been painted. */
const SETTLE_MS = 250;

/** Runs work that can wait, at a moment when it delays neither start-up nor a frame. */
export function whenSettled(work: () => void): void {
  setTimeout(() => requestIdleCallback(work), SETTLE_MS);
}

/** Runs work once the coming frame has been drawn. */
export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}
