import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { shippedFiles } from '../../build/words/lexicons';
import { lexicons } from '../testing/harness';
import { isWrittenIn, toKey } from './alphabet';
import { LANGUAGE_IDS, LANGUAGES, LENGTHS } from './languages';
import { idsOf } from './word-set';

const CASES = {
  en: {
    neverDrawn: 'gypsy slave idiot obese aider dully eying wooer',
    answers: 'laser squid oasis',
    accepted: 'admin queso janky fibre agora pupal flowy rando',
  },
  pt: {
    neverDrawn:
      'porra cuzao bicha vadia maria paris irmos rirem poria odiei danem chega inves recem gorda burro',
    answers: 'samba capim urubu pulga régua mágoa faraó março',
    accepted: 'tchau doces áudio pesto lycra deque deprê comeu',
  },
  es: { neverDrawn: 'puta carla coger', answers: 'niño árbol', accepted: 'tenía perros' },
  fr: { neverDrawn: 'merde jacques doit', answers: 'cœur école', accepted: 'mangeons chats' },
  it: { neverDrawn: 'culo stupro nessun', answers: 'città gatto', accepted: 'però gatti' },
  de: { neverDrawn: 'king token entweder', answers: 'Straße Käse', accepted: 'nicht ging Häuser' },
};

describe.each(LANGUAGE_IDS)('%s', (language) => {
  const { alphabet } = LANGUAGES[language];
  const lookUp = (words) =>
    words
      .split(' ')
      .map((word) => toKey(alphabet, word))
      .map((key) => ({ key, lexicon: lexicons(language, key.length) }));

  test.each(LENGTHS)('has enough answers at %i letters, all in its alphabet, each key once', (length) => {
    const lexicon = lexicons(language, length);
    const { answers, guesses } = shippedFiles(language, length);
    const floor = length === 4 ? 300 : (length === 5 && { en: 2200, pt: 1500 }[language]) || 700;
    expect(lexicon.answerCount).toBeGreaterThanOrEqual(floor);
    expect(lexicon.keys.filter((key) => key.length !== length || !isWrittenIn(alphabet, key))).toEqual([]);
    expect(lexicon.size).toBe((answers + guesses).match(/\n/g).length);
    expect(idsOf(lexicon.unlisted).filter((id) => id < lexicon.everydayCount)).toEqual([]);
    expect(new Set(lexicon.schedule).size).toBeGreaterThanOrEqual(floor);
  });

  test('draws everyday words, properly spelled, and no name, insult or verb form', () => {
    const { neverDrawn, answers, accepted } = CASES[language];
    const spelled = (words, limit) =>
      lookUp(words).map(({ key, lexicon }) => lexicon.spellings.slice(0, lexicon[limit])[lexicon.idOf(key)]);
    expect(spelled(neverDrawn, 'answerCount').filter(Boolean)).toEqual([]);
    expect(spelled(answers, 'answerCount').join(' ')).toBe(answers);
    expect(spelled(accepted, 'size').join(' ')).toBe(accepted);
  });
});

test.each(['en', 'pt'] as const)(
  'every five-letter answer in %s has a definition of one short line',
  (language) => {
    const { spellings, answerCount, firstSchedule, alphabet } = lexicons(language);
    const lines = new Map(
      readFileSync(`assets/words/${language}/5/definitions.tsv`, 'utf8')
        .trim()
        .split('\n')
        .map((line) => line.split('\t'))
        .map(([word, line]) => [toKey(alphabet, word), line]),
    );
    const isDefined = (word) => /^.{3,100}$/.test(lines.get(toKey(alphabet, word)) ?? '');
    expect([...spellings.slice(0, answerCount), ...firstSchedule].filter((word) => !isDefined(word))).toEqual(
      [],
    );
  },
);
