import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { range } from '../../basics/collections';
import { isWrittenIn, toCapitals, toKey } from '../alphabet';
import { decodeList, listToCsv, listToText, parseList } from './parser';
import { alphabetOf } from '../words';

const WORDS = ['apple', 'planet', 'because', 'frog'];
const CLUES = ['a red, round fruit', 'Mars; or Venus', 'it "gives" a reason', 'it jumps'];
const quoted = (clue) => `"${clue.replaceAll('"', '""')}"`;
const lines = (write) => WORDS.map((word, at) => write(word, CLUES[at], at + 1)).join('\n');
const wordsOf = (text, language = 'en') => parseList(text, language).entries.map(({ word }) => word);
const lettersOf = (text, language = 'en') => alphabetOf(parseList(text, language)).letters;

test.each([
  ['a byte-order mark and CRLF', `\ufeff${WORDS.join('\r\n')}\r\n`],
  ['CR alone', WORDS.join('\r')],
  ['a heading', `Word\n${WORDS.join('\n')}`],
  ['a title', `Week 3 spelling words\n\n${WORDS.join('\n')}`],
  ['blank rows and padding', `\n;;\n${WORDS.join(' ;;\n;;\n\u00a0')}`],
  ['any case, and repeats', 'APPLE\nPlanet\napple\nbecause\nFROG\nfrog'],
  ['numbered lines', lines((word, _, number) => `${number}. ${word}`)],
  ['numbers in brackets', lines((word, _, number) => `${number})${word}`)],
  ['a column of numbers', lines((word, _, number) => `${number}\t${word}`)],
  ['bullets', lines((word) => `• ${word}`)],
  ['one line with spaces', WORDS.join(' ')],
  ['one line with commas', `${WORDS.join(', ')}.`],
  ['one numbered line', lines((word, _, number) => `${number}. ${word}`).replaceAll('\n', ' ')],
  ['one line with tabs', WORDS.join('\t')],
  ['one line after a label', `Week 3: ${WORDS.join(', ')}`],
  ['a fence around them', `\`\`\`text\n${WORDS.join('\n')}\n\`\`\``],
  ['a wrapped line', 'Animals:\napple, planet, because,\nfrog'],
])('words with %s', (_, text) => {
  expect(parseList(text, 'en')).toMatchObject({ script: { language: 'en' }, problems: [] });
  expect(parseList(text, 'en').entries).toEqual(WORDS.map((word) => ({ word })));
});

test.each([
  ['commas', lines((word, clue) => `${word},${quoted(clue)}`)],
  ['semicolons', `Palavra;Dica\n${lines((word, clue) => `${word};${quoted(clue)}`)}`],
  ['tabs', lines((word, clue) => `${word}\t${clue}`)],
  ['a named delimiter', `sep=|\n${lines((word, clue) => `${word}|${clue}`)}`],
  ['typed commas', lines((word, clue) => `${word}, ${clue}`)],
  ['dashes', lines((word, clue, number) => `${number}. ${word} – ${clue}`)],
  ['bold words', lines((word, clue) => `- **${word}:** ${clue}`)],
  ['a chat’s table', `| Word | Clue |\n|---|:--|\n${lines((word, clue) => `| ${word} | ${clue} |`)}`],
  ['two rows of heading', `Lesson,\nword,clue\n${lines((word, clue) => `${word},${quoted(clue)}`)}`],
  ['colons', lines((word, clue) => `${word}: ${clue}`)],
  ['line breaks in them', lines((word, clue) => `${word},${quoted(clue.replace(' ', '\r\n'))}`)],
  [
    'a title and more columns',
    `Class 4B,,,\nNo.,Clue,Level,Word\n${lines((word, clue, number) => `${number},${quoted(clue)},easy,${word}`)}`,
  ],
])('clues with %s', (_, text) => {
  const entries = WORDS.map((word, at) => ({ word, clue: CLUES[at] }));
  expect(parseList(text, 'en')).toMatchObject({ entries, problems: [] });
});

test('a first word is not taken for a heading, nor short clues for words', () => {
  expect(wordsOf('answer\nname\nword')).toEqual(['answer', 'name', 'word']);
  expect(wordsOf('word,a unit of language\nhint,a small clue')).toEqual(['word', 'hint']);
  expect(wordsOf('apple: red, round, sweet\nlemon: sour, yellow, oval')).toEqual(['apple', 'lemon']);
  expect(parseList('mile, 1,760 yards\nyard', 'en').entries[0].clue).toBe('1,760 yards');
  expect(wordsOf('gato,cat\nperro,dog\nvaca,cow')).toEqual(['gato', 'perro', 'vaca']);
});

test('what cannot be played is named with its line, and the rest is kept', () => {
  const text = `word,clue\napple,"two\nlines"\ncat\n\nelephants\nice cream\nкнига\npêra\npera\nlemon,"sour\nmango,${'x'.repeat(201)}`;
  const { entries, problems } = parseList(text, 'pt');
  expect(problems.map(({ line, code, value }) => [line, code, value])).toEqual([
    [4, 'too-short', 'cat'],
    [6, 'too-long', 'elephants'],
    [7, 'not-a-word', 'ice cream'],
    [8, 'other-alphabet', 'книга'],
    [10, 'same-letters', 'pera'],
    [11, 'open-quote', 'lemon'],
    [12, 'long-clue', 'mango'],
  ]);
  expect(entries).toEqual([
    { word: 'apple', clue: 'two lines' },
    { word: 'pêra' },
    { word: 'mango', clue: 'x'.repeat(200) },
  ]);
});

test('a list stops at 20,000 words, and says where', () => {
  const wordAt = (index) => [...String(1e5 + index)].map((digit) => 'abcdefghij'[digit]).join('');
  const { entries, problems } = parseList(range(20_005).map(wordAt).join('\n'), 'en');
  expect([entries.length, problems]).toEqual([20_000, [{ code: 'too-many', line: 20_001, value: 'bcaaaa' }]]);
});

describe('the script', () => {
  test.each([
    ['casa mesa', 'it', 'it'],
    ['ação maçã', 'en', 'pt'],
    ['niño árbol', 'pt', 'es'],
    ['Straße Käse', 'en', 'de'],
    ['cœur élève', 'en', 'fr'],
    ['café apple pear plum lemon', 'en', 'en'],
  ])('of %s, for a player of %s, is %s', (text, preferred, language) => {
    expect(parseList(text, preferred).script).toEqual({ language });
  });

  test.each([
    ['pl', 'żaba źrebię łóżko', 'żaba źrebię łóżko'],
    ['tr', 'ışık İzmir kitap kâğıt', 'ışık izmir kitap kağıt'],
    ['ru', 'чайка ёлка за́мок', 'чайка елка замок'],
    ['el', 'λόγος θάλασσα προϊόν', 'λογοσ θαλασσα προιον'],
  ])('is the alphabet of %s, in either case', (locale, text, keys) => {
    for (const written of [text, text.toLocaleUpperCase(locale), text.normalize('NFD')]) {
      const { entries, script, problems } = parseList(written, 'en');
      const alphabet = alphabetOf({ script });
      expect([alphabet.locale, problems]).toEqual([locale, []]);
      expect(entries.map(({ word }) => toKey(alphabet, word)).join(' ')).toBe(keys);
    }
  });

  test('is built from the words where no known alphabet has them', () => {
    expect(lettersOf('їжак ґанок')).toBe('аґжїкно');
    expect(lettersOf('blåbær søster')).toMatch(/^(?=.*å)(?=.*æ)(?=.*ø).{29}$/);
    const alphabet = alphabetOf(parseList('IŞIK İZMİR WEB', 'en'));
    expect(toCapitals(alphabet, toKey(alphabet, 'IŞIKİW'))).toBe('IŞIKİW');
  });

  test('can be chosen from those that the words fit', () => {
    const { scripts } = parseList('KIRMIZI SARI', 'en');
    const turkish = scripts.find((script) => alphabetOf({ script }).locale === 'tr');
    expect(parseList('KIRMIZI SARI', 'en', turkish).entries).toEqual([{ word: 'kırmızı' }, { word: 'sarı' }]);
    expect(parseList('книга', 'en').scripts.filter((script) => 'language' in script)).toEqual([]);
  });
});

test('any text gives a list that can be played, and that its export gives back', () => {
  const pieces = [
    'word',
    'clue',
    'Apple',
    'żaba',
    'IŞIK',
    'λόγος',
    'Straße',
    '=1+1',
    "'@a",
    '1.',
    '-',
    ':',
    '"',
  ];
  const piece = fc.oneof(
    fc.constantFrom(...pieces),
    fc.constantFrom(...'\n\n\n,;\t '),
    fc.string({ unit: 'binary' }),
  );
  let withClues = 0;
  fc.assert(
    fc.property(fc.array(piece, { size: 'medium' }), (parts) => {
      const { entries, script } = parseList(parts.join(''), 'en');
      const alphabet = alphabetOf({ script });
      expect(alphabet.letters.length).toBeLessThanOrEqual(40);
      for (const { word } of entries) expect(isWrittenIn(alphabet, toKey(alphabet, word))).toBe(true);
      if (entries.length === 0) return;
      for (const text of [listToCsv({ entries }), listToText({ entries, script })])
        expect(parseList(text, 'en', script)).toMatchObject({ entries, problems: [] });
      if (entries.some(({ clue }) => clue)) withClues++;
    }),
    { seed: 2026, numRuns: 2000 },
  );
  expect(withClues).toBeGreaterThan(100);
});

test('an export holds no formula', () => {
  const entries = ['=A1', '+1', '-s', '@x', "'=x"].map((clue, at) => ({ word: `word${'abcde'[at]}`, clue }));
  const csv = listToCsv({ entries });
  expect(csv).not.toMatch(/,"?[-=+@]/);
  expect(parseList(csv, 'en').entries).toEqual(entries);
});

test('a file is UTF-8 text of at most 2 MB', () => {
  expect(decodeList(Buffer.from('\ufeffação'), 'Aula 3.csv')).toEqual({ name: 'Aula 3', text: 'ação' });
  const refused = [
    Buffer.from('ação', 'latin1'),
    Buffer.from('apple', 'utf16le'),
    Buffer.alloc(2e6 + 1, 'a'),
  ];
  expect(refused.map((bytes) => decodeList(bytes, 'a.txt').problem.code)).toEqual([
    'list-not-utf8',
    'list-not-utf8',
    'list-too-large',
  ]);
});
