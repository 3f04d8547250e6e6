import { expect, test } from 'vitest';
import { keysOf } from '../basics/collections';
import { hasFixedParts, PRESET_IDS, PRESETS } from './presets';
import { PARTS, problemWith, specOf } from './spec';
import { termsOf } from './terms';
import { everyGame, nearestAllowed } from './variants';

test('every preset is allowed, and has the guesses that it promises', () => {
  expect(PRESET_IDS.filter((id) => problemWith(specOf(PRESETS[id])))).toEqual([]);
  expect(
    Object.fromEntries(PRESET_IDS.filter(hasFixedParts).map((id) => [id, termsOf(PRESETS[id], 5).rows])),
  ).toEqual({
    ...{ classic: 6, duo: 7, quad: 9, reverse: 5, liar: 7, 'liar-hard': 6 },
    ...{ octo: 13, 'boards-16': 21, 'boards-32': 37, sequence: 10, rescue: 9 },
  });
  expect([termsOf(PRESETS.classic, 4).rows, termsOf({ ...PRESETS.octo, order: 'in-turn' }, 8).rows]).toEqual([
    7, 15,
  ]);
});

test.each([
  [{ goal: 'survive', clock: 'countdown' }, null],
  [{ boards: 2, marks: 'lying' }, null],
  [{ goal: 'survive', boards: 2 }, 'survive-boards'],
  [{ goal: 'survive', marks: 'lying' }, 'survive-marks'],
  [{ marks: 'evasive', boards: 2 }, 'evasive-boards'],
  [{ marks: 'lying-hard', boards: 8 }, 'lies-boards'],
  [{ clock: 'run', boards: 4 }, 'run-boards'],
  [{ order: 'in-turn' }, 'order-boards'],
  [{ marks: 'evasive', modifiers: ['abjad'] }, 'option-not-offered'],
])('%j: %s', (parts, problem) => {
  expect(problemWith({ ...specOf(PRESETS.classic), ...parts })).toBe(problem);
});

test('any choice can be made room for, by changing as little else as it takes', () => {
  for (const game of everyGame().filter((_, index) => index % 9 === 0)) {
    for (const part of keysOf(PARTS)) {
      for (const choice of PARTS[part]) {
        const nearest = nearestAllowed({ ...game, [part]: choice }, part);
        expect([nearest[part], problemWith(specOf(nearest))]).toEqual([choice, null]);
      }
    }
  }
  expect(nearestAllowed({ ...PRESETS['boards-32'], marks: 'lying' }, 'marks')).toEqual({
    ...PRESETS.quad,
    marks: 'lying',
  });
});
