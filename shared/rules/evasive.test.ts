import { expect, test } from 'vitest';
import { lexicons, plainMarks, play } from '../testing/harness';
import { evade } from './evasive';

test('a guess keeps the largest group, and ties go to fewest correct, then fewest present', () => {
  expect(evade(['crane', 'crate', 'craze', 'moist'], 'crack')).toEqual(['crane', 'crate', 'craze']);
  expect(evade(['crane', 'crate', 'react'], 'crane')).toEqual(['react']);
  expect(evade(['react', 'sober'], 'crumb')).toEqual(['react']);
  expect(evade(['react', 'sober', 'tiger'], 'crumb')).toEqual(['tiger']);
});

test('it starts from a seeded half, and ends only when one word is left', () => {
  const lexicon = lexicons('en');
  let alive = lexicon.shuffledAnswers(9).slice(0, lexicon.answerCount / 2);
  const table = play('evasive', '', { seed: 9 });
  for (let row = 0; !table.view.result; row++) {
    const [guess] = alive.toSorted();
    const groups = Object.values(
      alive.reduce(
        (all, word) => ({
          ...all,
          [plainMarks(guess, word).join()]: [...(all[plainMarks(guess, word).join()] ?? []), word],
        }),
        {},
      ),
    );
    const shown = table
      .guess(guess)
      .view.boards[0].rows[row].tiles.map((tile) => tile.mark)
      .join();
    alive = alive.filter((word) => plainMarks(guess, word).join() === shown);
    expect(alive.length).toBe(Math.max(...groups.map((group) => group.length)));
  }
  expect(table.view.result.answers.map(({ key }) => key)).toEqual(alive);
  expect(lexicon.shuffledAnswers(10).slice(0, 20)).not.toEqual(lexicon.shuffledAnswers(9).slice(0, 20));
});

test('guesses are unlimited', () => {
  expect(play('evasive', '').guess(Array(40).fill('fuzzy').join(' ')).view).toMatchObject({
    guesses: 40,
    result: null,
  });
});
