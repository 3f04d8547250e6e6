import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../basics/collections';
import { toKey } from './alphabet';
import { LANGUAGES } from './languages';
import { Lexicon } from './lexicon';
import { idsOf } from './word-set';

const { alphabet } = LANGUAGES.de;

test('words are numbered, found and indexed as plain lists would have them, however they are written', () => {
  const word = fc
    .array(fc.constantFrom('a', 'A', 'ä', 'é', 'e\u0301', 'e', 's', 'ß'), { minLength: 2, maxLength: 4 })
    .map((letters) => letters.join(''))
    .filter((spelling) => toKey(alphabet, spelling).length === 4);
  const words = fc.array(word, { maxLength: 60, size: 'max' });
  const check = (answers, everyday, guesses, other) => {
    const lexicon = new Lexicon({
      id: 'test',
      alphabet,
      length: 4,
      answers,
      everyday: [everyday.join('\r\n')],
      guesses: ['', ` ${guesses.join('\n')}\n`],
    });
    const keysOf = (spellings) => [...new Set(spellings.map((spelling) => toKey(alphabet, spelling)))];
    const all = [...answers, ...everyday, ...guesses];
    const keys = keysOf(all);
    const where = (test) => range(keys.length).filter((id) => test(keys[id]));

    expect(lexicon.keys).toEqual(keys);
    expect(lexicon.spellings).toEqual(
      keys.map((key) => all.find((spelling) => toKey(alphabet, spelling) === key).normalize()),
    );
    expect(idsOf(lexicon.answers)).toEqual(range(keysOf(answers).length));
    expect(idsOf(lexicon.everyday)).toEqual(range(keysOf([...answers, ...everyday]).length));
    for (const key of [...keys, toKey(alphabet, other), 'ss', 'sssss', 'ss?s'])
      expect(lexicon.idOf(key)).toBe(keys.indexOf(key));
    for (const letter of 'aesz')
      for (const slot of range(5)) {
        expect(idsOf(lexicon.withCopies(letter, slot + 1))).toEqual(
          where((key) => key.split(letter).length > slot + 1),
        );
        if (slot < 4)
          expect(idsOf(lexicon.withLetterAt(letter, slot))).toEqual(where((key) => key[slot] === letter));
      }
  };
  fc.assert(fc.property(words, words, words, word, check), { seed: 1 });
});
