/** The games of release 1.0 in format 2's words. Frozen, so that retuning a game changes no old round. */
import type { Spec } from '../../rules/spec';
import type { Terms } from '../../rules/terms';
import type { OldRound } from './schemas';

/** Each spec has every rule and modifier that the game offered. */
const PLAIN: Spec = {
  goal: 'find',
  boards: 1,
  order: 'together',
  start: 'empty',
  marks: 'honest',
  clock: 'none',
  rules: [],
  modifiers: ['flashlight', 'scramble', 'abjad'],
};
const WITHOUT_ABJAD: Spec = { ...PLAIN, modifiers: ['flashlight', 'scramble'] };
const LIES: Terms = { seconds: 90, odds: [0.4, 0.44, 0.15, 0, 0, 0.01], lasting: 45 };

export const OLD_GAMES: Record<OldRound['setup']['game'], { spec: Spec; terms: Terms }> = {
  classic: { spec: { ...PLAIN, rules: ['keep-found', 'every-clue'] }, terms: { rows: 6 } },
  duo: { spec: { ...PLAIN, boards: 2 }, terms: { rows: 7 } },
  quad: { spec: { ...PLAIN, boards: 4 }, terms: { rows: 9 } },
  reverse: {
    spec: { ...WITHOUT_ABJAD, goal: 'survive', rules: ['every-clue', 'common-only', 'ambers-move'] },
    terms: { rows: 5 },
  },
  liar: {
    spec: { ...PLAIN, marks: 'lying', clock: 'countdown' },
    terms: { rows: 7, ...LIES, hints: { free: 0, at: [20, 45, 70] } },
  },
  'liar-hard': {
    spec: { ...PLAIN, marks: 'lying-hard', clock: 'countdown' },
    terms: {
      rows: 6,
      seconds: 45,
      odds: [0.2, 0.64, 0.15, 0, 0, 0.01],
      lasting: 30,
      hints: { free: 0, at: [30] },
    },
  },
  endless: {
    spec: { ...PLAIN, marks: 'lying', clock: 'run' },
    terms: { ...LIES, bonus: 45, hints: { free: 0, at: [], every: 36 } },
  },
  evasive: { spec: { ...WITHOUT_ABJAD, marks: 'evasive' }, terms: {} },
};
