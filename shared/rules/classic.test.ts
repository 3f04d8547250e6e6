import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lexicons, plainMarks, play, SEEDED } from '../testing/harness';

test('six misses lose', () => {
  expect(play('classic', 'slice').guess('crane stomp build fuzzy mimic vodka').view.result).toMatchObject({
    outcome: 'lost',
    won: false,
  });
});

test('a word already played is refused, and costs nothing', () => {
  const table = play('classic', 'slice').guess('crane crane');
  expect([table.refusal, table.view.guesses]).toEqual([{ code: 'repeated' }, 1]);
  expect(play('liar', 'slice').guess('crane crane').view.guesses).toBe(2);
});

test('Hard mode counts copies, names the slot, and holds after a restart', () => {
  const table = play('classic', 'cynic', { rules: ['keep-found'] })
    .guess('cecum')
    .restart();
  expect(table.guess('candy').refusal).toEqual({ code: 'at-least', letter: 'c', count: 2 });
  expect(table.text(1)).toBe('candy');
  expect(table.guess('occur').refusal).toEqual({ code: 'in-slot', letter: 'c', slot: 0 });
  expect(table.guess('comic').view.guesses).toBe(2);
});

test('Every clue binds allows just the words that could be the answer', () => {
  const word = fc.constantFrom(...lexicons('en').keys.slice(0, 300));
  fc.assert(
    fc.property(word, word, word, (answer, first, second) => {
      fc.pre(answer !== first);
      const table = play('classic', answer, { rules: ['every-clue'] }).guess(`${first} ${second}`);
      expect(table.refusal === null).toBe(
        plainMarks(first, second).join() === plainMarks(first, answer).join(),
      );
    }),
    SEEDED,
  );
});

test('clue rules go by the marks on show, so Abjad frees the vowels', () => {
  expect(
    play('classic', 'slice', { rules: ['every-clue'], modifiers: ['abjad'] }).guess('spice slick').refusal,
  ).toBeNull();
});

test('a solved board stops, keys are split, and the last board can be won on the last guess', () => {
  const table = play('duo', 'slice crane').guess('slice stomp');
  expect([table.text(1, 0), table.text(1, 1)]).toEqual(['_____', 'stomp']);
  expect(table.key('c')).toEqual(['correct', 'present']);
  expect(table.guess('build fuzzy mimic vodka crane').view.result).toMatchObject({
    outcome: 'won',
    guesses: 7,
  });
});

test('Quad has nine guesses', () => {
  const table = play('quad', 'slice crane stomp build').guess(
    'slice crane stomp mimic vodka jumbo pixel waltz',
  );
  expect(table.view.result).toBeNull();
  expect(table.guess('fuzzy').view.result.answers.map(({ found }) => found)).toEqual([
    true,
    true,
    true,
    false,
  ]);
});
