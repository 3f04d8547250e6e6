import fc from 'fast-check';
import { expect, test } from 'vitest';
import { lexicons, plainMarks, play, SEEDED } from '../testing/harness';
import { veil } from '../rules/modifiers';
import { toKey, toTiles } from './alphabet';
import { demandsOf, firstBroken, fitting } from './demands';
import { keyboardFor, LAYOUT_IDS } from './keyboards';
import { LANGUAGES } from './languages';
import { markGuess } from './marking';
import { OTHER_ALPHABETS } from './other-alphabets';
import { idsOf, nthId, sizeOf } from './word-set';

test('repeated letters claim one copy each', () => {
  expect(play('classic', 'elder').guess('error').marks(0)).toBe('CAAAC');
  const speed = play('classic', 'abide').guess('speed');
  expect(speed.marks(0)).toBe('AAPAP');
  expect(speed.key('e')).toEqual(['present']);
});

test('marking equals plain marking, at any length and in any alphabet', () => {
  const pair = fc.integer({ min: 4, max: 8 }).chain((length) => {
    const word = fc.string({ unit: fc.constantFrom(...'abñйя'), minLength: length, maxLength: length });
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
  const keys = (language, ...words) => words.map((word) => toKey(LANGUAGES[language].alphabet, word));
  expect(keys('pt', 'AÇÕES', 'áudio', 'ac\u0327o\u0303es')).toEqual(['acoes', 'audio', 'acoes']);
  expect([keys('es', 'AÑO', 'an\u0303o', 'pingüino'), keys('de', 'Größe'), keys('fr', 'Œuvre')]).toEqual([
    ['año', 'año', 'pinguino'],
    ['grösse'],
    ['oeuvre'],
  ]);
  expect(toTiles(LANGUAGES.fr.alphabet, 'écœuré').join(' ')).toBe('é c o e u r é');
});

test('every keyboard has each letter of its alphabet once', () => {
  for (const alphabet of [
    ...Object.values(LANGUAGES).map((language) => language.alphabet),
    ...OTHER_ALPHABETS,
  ])
    for (const layout of LAYOUT_IDS)
      expect([...keyboardFor(alphabet, layout).join('')].sort()).toEqual([...alphabet.letters].sort());
});

test.each([
  ['en', 5],
  ['pt', 4],
  ['de', 6],
  ['it', 7],
  ['de', 8],
] as const)('the bit-set pool is the words that give the same marks (%s, %i)', (language, length) => {
  const lexicon = lexicons(language, length);
  const word = fc.constantFrom(...lexicon.keys.slice(0, 3000));
  fc.assert(
    fc.property(word, word, fc.boolean(), (guess, answer, isAbjad) => {
      const shown = (other) => veil(isAbjad ? lexicon.alphabet.vowels : '', markGuess(guess, other));
      const wanted = shown(answer).marks.join();
      const pool = fitting(lexicon, lexicon.everyWord, shown(answer));
      const ids = idsOf(pool);
      expect(ids.map((id) => lexicon.keys[id])).toEqual(
        lexicon.keys.filter((key) => key !== guess && shown(key).marks.join() === wanted),
      );
      const demands = demandsOf(shown(answer));
      expect(lexicon.keys.filter((key) => key !== guess && !firstBroken(key, demands))).toHaveLength(
        ids.length,
      );
      expect(sizeOf(pool)).toBe(ids.length);
      if (ids.length > 0) expect(nthId(pool, ids.length - 1)).toBe(ids.at(-1));
    }),
    { ...SEEDED, numRuns: 15 },
  );
});
