import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { everyVariant, GAMES } from '../games';
import { lexicons, setupOf } from '../testing/harness';
import { toKey } from './spelling';
import { idsOf } from './word-set';

const CASES = {
  en: { neverDrawn: 'gypsy slave', accepted: 'admin queso janky' },
  pt: {
    neverDrawn: 'porra cuzao bicha vadia maria paris aires andre',
    accepted: 'tchau doces podre letal áudio',
  },
};

describe.each(['en', 'pt'] as const)('%s', (language) => {
  const lexicon = lexicons(language);

  test('has five-letter lower-case words, one spelling a key', () => {
    expect(lexicon.spellings.filter((word) => !/^\p{Ll}{5}$/u.test(word))).toEqual([]);
    expect(lexicon.keys.filter((key) => !/^[a-z]{5}$/.test(key))).toEqual([]);
    expect(new Set(lexicon.keys).size).toBe(lexicon.size);
  });

  test('never draws offensive words or names', () => {
    const banned = [
      ...CASES[language].neverDrawn.split(' '),
      ...idsOf(lexicon.unlisted).map((id) => lexicon.keys[id]),
    ];
    expect(banned.filter((word) => lexicon.isAnswer(word) || lexicon.schedule.includes(word))).toEqual([]);
  });

  test('accepts everyday words', () => {
    const words = CASES[language].accepted.split(' ');
    expect(words.map((word) => lexicon.spellings[lexicon.idOf(toKey(word))])).toEqual(words);
  });

  test('accepts every answer under every rule, before and after a miss', () => {
    const variants = everyVariant().filter(
      ({ rules, modifiers }) => rules.length > 0 && modifiers.every((id) => id === 'abjad'),
    );
    const refused = variants.flatMap(({ game, ...options }) =>
      lexicon.keys.slice(0, lexicon.answerCount).filter((answer, id) => {
        const start = GAMES[game].start(setupOf(game, answer, options), lexicon);
        return (
          start.refuse(answer) ?? start.guess(lexicon.keys[(id + 7) % lexicon.answerCount], 0).refuse(answer)
        );
      }),
    );
    expect(refused).toEqual([]);
  });
});

test('Portuguese has 2,000 answers, verb forms and plurals, and no pronoun stems', () => {
  const pt = lexicons('pt');
  expect(pt.answerCount).toBe(2000);
  expect(pt.size).toBeGreaterThan(8000);
  expect(
    ['aulas', 'reage', 'comeu', 'amamo', 'dispô', 'https'].map((word) => pt.spellings.includes(word)),
  ).toEqual([true, true, true, false, false, false]);
});

test('every English answer has a short definition', () => {
  const en = lexicons('en');
  const lines = readFileSync('assets/words/en/definitions.tsv', 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  expect(lines.map(([word]) => word)).toEqual(en.keys.slice(0, en.answerCount));
  expect(lines.filter(([, , gloss]) => gloss.length < 3 || gloss.length > 111)).toEqual([]);
});
