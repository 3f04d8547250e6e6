/** Typing around the letters that the game gives. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../basics/collections';
import { lexicons, play, roundOf, SEEDED, Table } from '../testing/harness';

function hinted(answer, slots) {
  const moves = slots.map((slot) => ({ type: 'hint', board: 0, slot, at: 0 }));
  return new Table().open({ ...roundOf('classic', answer, { kind: 'practice' }), moves });
}

/** Its lock is the fourth letter, M, and C, R and A are dead. */
const locked = () => play('reverse', 'plumb').guess('crams');

test.each(['plub', 'plumb', 'plu b'])('“%s” makes PLUMB over a hint and over a lock alike', (keys) => {
  expect(hinted('plumb', [3]).type(keys).do({ type: 'submit' }).view.result.outcome).toBe('won');
  expect(locked().type(keys).do({ type: 'submit' }).view.result.outcome).toBe('found');
});

test('any word can be typed whole over any hints', () => {
  const word = fc.constantFrom(...lexicons('en').keys.slice(0, 2000));
  fc.assert(
    fc.property(word, word, fc.subarray(range(5)), (answer, typed, slots) => {
      expect(hinted(answer, slots).type(typed).text(0)).toBe(typed);
    }),
    SEEDED,
  );
});

test('Backspace steps back over a given letter', () => {
  expect(hinted('plumb', [3]).type('plub').do({ type: 'erase' }, { type: 'erase' }).text(0)).toBe('pl_m_');
});

test('a word typed against a lock is refused by name, and Enter does not play what was left of it', () => {
  const table = locked().type('thuph');
  expect(table.refusal).toEqual({ code: 'locked', letter: 'm', slot: 3 });
  expect([table.do({ type: 'submit' }).refusal.code, table.view.guesses]).toEqual(['locked', 1]);
});

test('the first cause stays when Enter follows a dead letter, and a mended word plays', () => {
  expect(locked().type('tramp').do({ type: 'submit' }).said).toBe('R is dead: pick another 2nd letter');
  expect(locked().type('trhump').do({ type: 'submit' }).view.guesses).toBe(2);
});
