/** Every string and sentence of every interface language, held to sense beside the English one. */
import { describe, expect, test } from 'vitest';
import { LOCALES } from '../records/saved';
import { PRESETS } from '../rules/presets';
import { SENSELESS, STRINGS } from '../testing/strings';

/** Holds the details of any coded sentence. */
function detailWith(count: number) {
  const counts =
    'added among balances found guess guesses known largest least length limit longest most needed played round rounds stated streak wanted wins words';
  return {
    ...Object.fromEntries(counts.split(' ').map((name) => [name, count])),
    ...{ count, board: 2, row: 3, slot: 7, slots: [0, 7], counts: [1, 2, 4], chance: 0.08, best: 0.81 },
    ...{ value: 'QVX', file: 'QFILE', field: 'QFIELD', word: 'QWORD', pattern: 'Q_PAT', letter: 'Ж' },
    ...{ letters: ['Ж', 'Ю'].slice(0, count || 1), options: ['QONE', 'QTWO'], mightBe: count === 1 },
    ...{ language: 'it', game: 'duo', problem: { code: 'mistyped' }, reason: { code: 'short' } },
  };
}

const listOf = (count: number) => ['QONE', 'QTWO', 'QTHREE'].slice(0, count || 1);

/** What the functions at each path are given. All others take numbers. */
const ARGUMENTS: [RegExp, (count: number) => unknown[]][] = [
  [/^review\.costs\./, (count) => [{ ...detailWith(count), played: count / 100 }]],
  [/(refusals|[pP]roblems|transfers|reasons|training\.hints|slips)\./, (count) => [detailWith(count)]],
  [
    /^(result\.(answers|missed)|speech\.(solved|gained)|training\.(possible|likely))$/,
    (count) => [listOf(count)],
  ],
  [/^training\.onBoard$/, (count) => [2, listOf(count)]],
  [/^boards\.loose$/, () => ['Ж', [0, 7]]],
  [/^help\.parts\.hintsAt$/, (count) => [[70, 45, 20].slice(0, count || 1)]],
  [/^maker\.summary$/, () => [PRESETS.liar, 8, { rows: 7, seconds: 90 }]],
  [/^race\.coach$/, () => ['master']],
  [/^race\.(invitation|reply)$/, (count) => [count ? 'QNAME' : '', 'QROUND', 'QSCORE']],
  [/^(review\.answerChance|percent)$/, (count) => [count / 100]],
];

/** Each text of a table by its path, with `count` wherever a sentence counts something. */
function textsOf(node, count: number, path = ''): [string, string][] {
  if (typeof node === 'string') return [[path, node]];
  if (typeof node === 'function') {
    const given = ARGUMENTS.find(([paths]) => paths.test(path))?.[1](count) ?? [
      count,
      count + 20,
      count + 40,
    ];
    return [[path, node(...given)]];
  }
  return Object.entries(node).flatMap(([key, child]) => textsOf(child, count, path ? `${path}.${key}` : key));
}

const COUNTS = [0, 1, 2, 37];
const ENGLISH = /(?<!\p{L})(the|and|you|your|with|guess(es)?|words?|boards?|tiles?)(?!\p{L})/iu;
/** The names and the words that were handed in, and the count where it is too large to be spelled out. */
const givenIn = (text: string) => text.match(/\bQ[A-Z_]+|[ЖЮ]|\b[357]7\b/g) ?? [];

describe.each(LOCALES)('%s', (locale) => {
  const texts = COUNTS.flatMap((count) => {
    const english = new Map(textsOf(STRINGS.en, count));
    return textsOf(STRINGS[locale], count).map(([path, text]) => ({
      path,
      text,
      english: english.get(path) ?? '',
    }));
  });

  test('no text has a hole, a stray space or a straight quotation mark', () => {
    expect(texts.length).toBeGreaterThan(2000);
    expect(texts.filter(({ text, english }) => SENSELESS.test(text) || (english && !text))).toEqual([]);
  });

  if (locale === 'en') return;

  test('no English is left', () => {
    const isCopied = ({ text, english }) => text === english && /\p{L}{2} \p{Ll}{2}/u.test(text);
    const prose = texts.filter(({ path }) => path !== 'about.credits');
    expect(prose.filter((one) => ENGLISH.test(one.text) || isCopied(one))).toEqual([]);
  });

  test('a sentence tells all that the English one does', () => {
    expect(
      texts.filter(({ text, english }) => givenIn(english).some((part) => !text.includes(part))),
    ).toEqual([]);
  });

  test('no two games, twists or milestones share a name', () => {
    const { games, twists, milestones } = STRINGS[locale];
    const names = [games, twists, milestones].flatMap(Object.values).map(({ name }) => name);
    expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
  });
});
