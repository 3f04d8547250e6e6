/** The named games. Only ever added to at the end: codes, shortcuts and the dailies rely on the order. */
import { keysOf } from '../basics/collections';
import type { Parts } from './spec';

const CLASSIC: Parts = {
  goal: 'find',
  boards: 1,
  order: 'together',
  start: 'empty',
  marks: 'honest',
  clock: 'none',
};

export const PRESETS = {
  classic: CLASSIC,
  duo: { ...CLASSIC, boards: 2 },
  quad: { ...CLASSIC, boards: 4 },
  reverse: { ...CLASSIC, goal: 'survive' },
  liar: { ...CLASSIC, marks: 'lying', clock: 'countdown' },
  'liar-hard': { ...CLASSIC, marks: 'lying-hard', clock: 'countdown' },
  endless: { ...CLASSIC, marks: 'lying', clock: 'run' },
  evasive: { ...CLASSIC, marks: 'evasive' },
  octo: { ...CLASSIC, boards: 8 },
  'boards-16': { ...CLASSIC, boards: 16 },
  'boards-32': { ...CLASSIC, boards: 32 },
  sequence: { ...CLASSIC, boards: 4, order: 'in-turn' },
  rescue: { ...CLASSIC, boards: 4, start: 'head-start' },
  sprint: { ...CLASSIC, clock: 'run' },
  /** Each date has its own spec, in `twists.ts`. This one stands for the most answers that any is dealt. */
  twist: { ...CLASSIC, boards: 8 },
} satisfies Record<string, Parts>;

export type PresetId = keyof typeof PRESETS;
export const PRESET_IDS = keysOf(PRESETS);

/** The games of release 1.0. */
export const FIRST_PRESETS = PRESET_IDS.slice(0, 8);

/** A player's own game has an id made from its spec and words. */
export type GameId = PresetId | `own-${string}`;

/** Whether a game's id says what its parts are. The twist and a player's own games bring their spec. */
export function hasFixedParts(id: string): id is Exclude<PresetId, 'twist'> {
  return isPreset(id) && id !== 'twist';
}

export function isPreset(id: string): id is PresetId {
  return Object.hasOwn(PRESETS, id);
}
