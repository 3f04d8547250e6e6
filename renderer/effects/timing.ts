/** The beats that motion and sound share, in milliseconds. */

/** From the first tile of a guess to its last, however many there are. */
const SWEEP_MS = 440;
export const FLIP_MS = 300;
/** From a guess until its last tile has settled. */
export const REVEAL_MS = SWEEP_MS + FLIP_MS;
/** The held breath before a narrow escape is cheered. */
export const HEARTBEAT_MS = 480;
/** From the winning guess until a record has its own cheer. */
export const FANFARE_AT_MS = REVEAL_MS + 1400;
/** How long the trap takes to spell its word. */
export const SPELLING_MS = 1300;
/** From one flash of the alarm to the next. Never under 500: that is two flashes a second. */
export const FLASH_MS = 640;
export const FLASHES = 3;

/** From one tile of a guess to the next. */
export function staggerFor(length: number): number {
  return SWEEP_MS / Math.max(1, length - 1);
}
