/** The beats that motion and sound share, in milliseconds. */

/** From one tile of a guess to the next. */
export const STAGGER_MS = 110;
export const FLIP_MS = 300;
/** From a guess until its last tile has settled. */
export const REVEAL_MS = 4 * STAGGER_MS + FLIP_MS;
/** From one letter to the next, when the trap spells its word. */
export const SPELL_MS = 260;
/** From one flash of the alarm to the next. Never under 500: that is two flashes a second. */
export const FLASH_MS = 640;
export const FLASHES = 3;
