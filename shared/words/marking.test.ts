import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lexicons, plainMarks, play, SEEDED } from '../testing/harness';
import { veil } from '../modifiers';
import { fitting } from './demands';
import { markGuess } from './marking';
import { toKey } from './spelling';
import { idsOf, nthId, sizeOf } from './word-set';

test('repeated letters claim one copy each', () => {
  expect(play('classic', 'elder').guess('error').marks(0)).toBe('CAAAC');
  const speed = play('classic', 'abide').guess('speed');
  expect(speed.marks(0)).toBe('AAPAP');
  expect(speed.view.keys.e).toEqual(['present']);
});

test('packed marking equals plain marking, at any word length', () => {
  const pair = fc.integer({ min: 3, max: 6 }).chain((length) => {
    const word = fc.string({ unit: fc.constantFrom(...'abpqz'), minLength: length, maxLength: length });
    return fc.tuple(word, word);
  });
  fc.assert(
    fc.property(pair, ([guess, answer]) => {
      expect(markGuess(guess, answer).marks).toEqual(plainMarks(guess, answer));
    }),
    { ...SEEDED, numRuns: 5000 },
  );
});

test('keys drop accents and case', () => {
  expect(['AÇÕES', 'áudio', 'ac\u0327o\u0303es'].map(toKey)).toEqual(['acoes', 'audio', 'acoes']);
});

test.each(['en', 'pt'] as const)(
  'the bit-set pool is the words that give the same marks (%s)',
  (language) => {
    const lexicon = lexicons(language);
    const word = fc.constantFrom(...lexicon.keys.slice(0, 3000));
    fc.assert(
      fc.property(word, word, fc.boolean(), (guess, answer, isAbjad) => {
        const shown = (other) => veil(isAbjad ? ['abjad'] : [], markGuess(guess, other));
        const wanted = shown(answer).marks.join();
        const pool = fitting(lexicon, lexicon.everyWord, shown(answer));
        const ids = idsOf(pool);
        expect(ids.map((id) => lexicon.keys[id])).toEqual(
          lexicon.keys.filter((key) => key !== guess && shown(key).marks.join() === wanted),
        );
        expect(sizeOf(pool)).toBe(ids.length);
        if (ids.length > 0) expect(nthId(pool, ids.length - 1)).toBe(ids.at(-1));
      }),
      { ...SEEDED, numRuns: 40 },
    );
  },
);
