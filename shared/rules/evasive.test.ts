import { expect, test } from 'vitest';
import { range } from '../basics/collections';
import { random } from '../basics/random';
import { lexicons, plainMarks, play } from '../testing/harness';
import { evade } from './mechanics/evasive';

const evaded = (words, guess, next) =>
  evade(
    words.split(' ').map((key) => ({ key })),
    guess,
    next,
  )
    .map(({ key }) => key)
    .join(' ');

test('a guess keeps the largest group, and ties go to fewest correct, then fewest present', () => {
  expect(evaded('crane crate craze moist', 'crack')).toBe('crane crate craze');
  expect(evaded('crane crate react', 'crane')).toBe('react');
  expect(evaded('react sober', 'crumb')).toBe('react');
  expect(evaded('react sober tiger', 'crumb')).toBe('tiger');
});

test('by chance it takes any group that is nearly as large, but never the guess while there is another', () => {
  const outcomes = (words, guess) => new Set(range(30).map((seed) => evaded(words, guess, random(seed, ''))));
  expect(outcomes('crane crate craze crave moist foist hoist joist slice', 'crack')).toEqual(
    new Set(['crane crate craze crave', 'moist foist hoist joist']),
  );
  expect(outcomes('crane crate', 'crane')).toEqual(new Set(['crate']));
});

test('the marks never lie, the chase is on show, and it ends only when one word is left', () => {
  const table = play('evasive', '', { seed: 9 });
  const counts = [table.view.figures.hiding];
  const said = [];
  while (!table.view.result) {
    said.push(table.guess(table.answers[0]).said);
    counts.push(table.view.figures.hiding);
  }
  const [answer] = table.answers;
  for (const row of range(table.view.guesses))
    expect(table.view.boards[0].rows[row].tiles.map(({ mark }) => mark)).toEqual(
      plainMarks(table.text(row), answer),
    );
  expect(counts.slice(-2)).toEqual([1, 1]);
  expect(counts[0]).toBeGreaterThan(200);
  expect([said[0], said.at(-2)]).toEqual([
    expect.stringContaining(`It dodged: from ${counts[0]} words to ${counts[1]}.`),
    expect.stringContaining('Cornered!'),
  ]);
});

test('guesses are unlimited', () => {
  const { keys } = lexicons('en');
  expect(play('evasive', '').guess(keys.slice(-40).join(' ')).view).toMatchObject({
    guesses: 40,
    result: null,
  });
});
