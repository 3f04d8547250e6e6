/** The twist is another game each date. The dates go round this list, so changing it changes their games. */
import { keysOf } from '../basics/collections';
import { PRESETS } from './presets';
import { specKey, specOf, type Spec } from './spec';

const { classic, duo, quad, octo, sequence, reverse, liar, evasive, sprint } = PRESETS;
const TIMED = { clock: 'countdown' } as const;
const BEGUN = { start: 'head-start' } as const;
const IN_TURN = { order: 'in-turn' } as const;

export const TWISTS = {
  'quick-draw': specOf({ ...classic, ...TIMED }),
  relay: specOf({ ...duo, ...IN_TURN }),
  'night-hunt': specOf(evasive, { modifiers: ['flashlight'] }),
  'bare-bones': specOf(classic, { modifiers: ['abjad'] }),
  'rush-hour': specOf({ ...quad, ...TIMED }),
  'smoke-screen': specOf(liar, { modifiers: ['flashlight'] }),
  'hot-potato': specOf({ ...reverse, ...TIMED }),
  'wrong-foot': specOf({ ...classic, ...BEGUN }),
  'night-shift': specOf(duo, { modifiers: ['flashlight'] }),
  hurdles: specOf(sprint, { rules: ['keep-found'] }),
  dominoes: specOf({ ...octo, ...IN_TURN }),
  'by-the-book': specOf(classic, { rules: ['every-clue'] }),
  'bad-tip': specOf({ ...liar, ...BEGUN }),
  'hot-pursuit': specOf({ ...evasive, ...TIMED }),
  blackout: specOf(classic, { modifiers: ['flashlight'] }),
  baton: specOf({ ...duo, ...IN_TURN, ...TIMED }),
  'assembly-line': specOf({ ...sequence, ...TIMED }),
  'hand-me-down': specOf({ ...classic, ...BEGUN }, { rules: ['keep-found'] }),
  'night-run': specOf(sprint, { modifiers: ['flashlight'] }),
  'double-trouble': specOf({ ...duo, ...BEGUN }),
  sleepwalker: specOf(reverse, { modifiers: ['flashlight'] }),
  telegram: specOf({ ...classic, ...TIMED }, { modifiers: ['abjad'] }),
  'cold-trail': specOf({ ...evasive, ...BEGUN }),
  'double-time': specOf({ ...duo, ...TIMED }),
  shipwreck: specOf({ ...octo, ...BEGUN }),
  'pressure-cooker': specOf({ ...classic, ...TIMED }, { rules: ['keep-found'] }),
  'night-watch': specOf(sequence, { modifiers: ['flashlight'] }),
  'round-up': specOf({ ...evasive, clock: 'run' }),
  'two-faced': specOf({ ...liar, boards: 2 }),
  'cave-painting': specOf(classic, { modifiers: ['flashlight', 'abjad'] }),
  backlog: specOf({ ...sequence, ...BEGUN }),
  'speed-reading': specOf(sprint, { modifiers: ['abjad'] }),
  'fire-drill': specOf({ ...duo, ...BEGUN, ...TIMED }),
  'plate-spinner': specOf({ ...octo, ...TIMED }),
  'power-cut': specOf(quad, { modifiers: ['flashlight'] }),
  'last-minute': specOf({ ...classic, ...BEGUN, ...TIMED }),
  'short-leash': specOf({ ...classic, ...TIMED }, { rules: ['every-clue'] }),
} satisfies Record<string, Spec>;

export type TwistId = keyof typeof TWISTS;
export const TWIST_IDS = keysOf(TWISTS);

export function twistOn(day: number): Spec {
  return TWISTS[TWIST_IDS[(day - 1) % TWIST_IDS.length]];
}

const IDS = new Map(TWIST_IDS.map((id) => [specKey(TWISTS[id]), id]));

/** Which twist a round or a game is, if it is one that this release knows. */
export function twistOf(game: string, spec: Spec): TwistId | undefined {
  return game === 'twist' ? IDS.get(specKey(spec)) : undefined;
}
