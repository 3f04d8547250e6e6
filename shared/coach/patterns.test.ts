import { expect, test } from 'vitest';
import { range } from '../basics/collections';
import { veil } from '../rules/modifiers';
import { LENGTHS } from '../words/languages';
import { markGuess, toPattern } from '../words/marking';
import { alphabetWith } from '../words/other-alphabets';
import { PatternTable } from './patterns';
import { Sieve } from './sieve';
import { lexiconOf, madeUp } from '../testing/coach';

const FORTY = 'aeioubcdfghjklmnpqrstvwxyzабвгдежзиклмня';

test.each(LENGTHS.flatMap((length) => ['', 'aя'].map((veiled) => ({ length, veiled }))))(
  'the table gives the game’s own marks at $length letters, with "$veiled" veiled',
  ({ length, veiled }) => {
    const lexicon = madeUp(length, [20, 40], length, 'aabмня', alphabetWith(FORTY));
    const table = new PatternTable(lexicon, veiled);
    const strangers = ['z'.repeat(length - 1) + 'я', 'bнbнbнzн'.slice(-length)];
    for (const guess of [...lexicon.keys, ...strangers]) {
      const expected = lexicon.keys.map((answer) =>
        answer === guess ? table.win : toPattern(veil(veiled, markGuess(guess, answer)).marks),
      );
      expect([...table.patternsOf(table.idOf(guess), range(lexicon.size)).subarray(0, lexicon.size)]).toEqual(
        expected,
      );
    }
  },
);

test('the sieve keeps the words with the letters that the answers disagree about', () => {
  const lexicon = lexiconOf('batch catch hatch latch match', 'queue blimp fuzzy climb rover');
  const kept = new Sieve(new PatternTable(lexicon)).telling(range(lexicon.size), [{ possible: range(5) }], 2);
  expect(kept.map((id) => lexicon.keys[id])).toEqual(['blimp', 'climb']);
});
