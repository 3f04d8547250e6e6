import { describe, expect, test } from 'vitest';
import { sum } from '../basics/collections';
import { shareText } from '../i18n/share';
import { PRESETS } from '../rules/presets';
import { lexicons, play, WITH_AIDS } from '../testing/harness';
import { STRINGS } from '../testing/strings';
import { LANGUAGE_IDS, LENGTHS } from '../words/languages';
import { sizeOf } from '../words/word-set';
import { examplesOf } from './examples';

const en = lexicons('en');
const listable = en.size - sizeOf(en.unlisted);
const share = ({ view }, contrast = false) =>
  shareText(view, view.result, { contrast }, STRINGS[view.words.script.language]);
const words = (section) => section.ids.map((id) => en.keys[id]);

describe('the pool', () => {
  test('lists live words first, then the struck ones by guess, latest first', () => {
    const table = play('reverse', 'crane').guess('fuzzy');
    const [before] = table.view.counts;
    const { pool, counts } = table.guess('mimic').view;
    const sections = pool.sections('');
    expect(sections.map(({ kind, word }) => word ?? kind)).toEqual(['live', 'rare', 'mimic', 'fuzzy']);
    expect(sum(sections.map(({ ids }) => ids.length))).toBe(listable);
    expect(counts).toEqual([{ count: pool.count, change: pool.count - before.count, band: 1 }]);
  });

  test('files every word once when a new yellow brings words back', () => {
    const listed = play('reverse', 'crane', { rules: [] })
      .guess('mimic reach')
      .view.pool.sections('')
      .flatMap(words);
    expect([listed.length, new Set(listed).size]).toEqual([listable, listable]);
  });

  test('has everyday words before rare ones, each in dictionary order so that answers do not stand out, and no slurs', () => {
    const [everyday, rare] = play('reverse', 'crane').view.pool.sections('').map(words);
    expect([everyday, rare]).toEqual([everyday.toSorted(), rare.toSorted()]);
    expect([everyday.includes('books'), rare.includes('aalii')]).toEqual([true, true]);
    expect([...everyday, ...rare]).not.toContain('gypsy');
  });

  test.each([
    ['ÚÍCK', ['quick']],
    ['uic', ['juice', 'juicy', 'quick', 'quich']],
    ['qu_ck', ['quack', 'quick']],
    ['quicks', []],
    ['(', []],
  ])('filters by %s', (filter, expected) => {
    expect(play('reverse', 'crane').view.pool.sections(filter).flatMap(words)).toEqual(expected);
  });

  test('does not name a guess that Flashlight has hidden', () => {
    const { pool } = play('classic', 'slice', { modifiers: ['flashlight'] }, WITH_AIDS).guess(
      'fuzzy mimic crane',
    ).view;
    expect(
      pool
        .sections('')
        .filter(({ kind }) => kind === 'struck')
        .map(({ word }) => word),
    ).toEqual(['crane', 'mimic', null]);
  });
});

describe('share text', () => {
  test('says X/6 after six misses', () => {
    const table = play('classic', 'slice', { kind: 'daily', day: 12 }).guess(
      'crane crate crave craze crake crare',
    );
    expect(share(table)).toBe(
      `Letrap Classic · Daily #12 (EN) X/6\n\n${Array(6).fill('🟨⬛⬛⬛🟩').join('\n')}`,
    );
  });

  test('names modifiers and assistance, in the colour-blind palette', () => {
    const table = play('classic', 'slice', { modifiers: ['abjad'], rules: ['keep-found'] }, WITH_AIDS).guess(
      'crane slice',
    );
    expect(share(table, true)).toBe(
      'Letrap Classic · Challenge (EN) 2/6\nHard mode · Abjad · Assisted\n\n🟦⬛🟪⬛🟪\n🟧🟧🟪🟧🟪',
    );
  });

  test('sets boards side by side', () => {
    expect(share(play('duo', 'slice crane').guess('slice crane'))).toBe(
      'Letrap Duo · Challenge (EN) 1·2/7\n\n🟩🟩🟩🟩🟩 ⬛⬛⬛🟨🟩\n⬜⬜⬜⬜⬜ 🟩🟩🟩🟩🟩',
    );
  });

  test('gives many boards as the guess that solved each, and names the length', () => {
    const answers = lexicons('en', 6).keys.slice(0, 8);
    const table = play('octo', answers.join(' '))
      .guess(answers.slice(1).reverse().join(' '))
      .do({ type: 'give-up' });
    expect(share(table)).toBe(
      'Letrap Octo · Challenge (EN, 6 letters) X/13 · 7 of 8 solved\n\n🟥🟥 0️⃣7️⃣ 0️⃣6️⃣ 0️⃣5️⃣\n0️⃣4️⃣ 0️⃣3️⃣ 0️⃣2️⃣ 0️⃣1️⃣',
    );
  });

  test('leaves out the row that the trap spelled', () => {
    const table = play('reverse', 'noite', { language: 'pt', rules: ['common-only', 'ambers-move'] }).guess(
      'norte',
    );
    expect(share(table)).toBe('Letrap OMRET · Desafio (PT) Sem saída 1/5\nSó palavras comuns\n\n🟥🟥⬛🟥🟥');
  });

  test('gives an Endless run in words and points', () => {
    expect(share(play('endless', 'slice').guess('slice').wait(200))).toBe(
      'Letrap Liar Endless · Challenge (EN) 1 word · 750 points\n\n🟩🟩🟩🟩🟩',
    );
  });
});

test('a guess is spoken letter by letter with its marks', () => {
  expect(play('classic', 'slice').guess('crane').said).toBe(
    'C, elsewhere; R, absent; A, absent; N, absent; E, correct.',
  );
});

test.each(LANGUAGE_IDS)(
  'the rules screen has a real word to show each mark, at every length (%s)',
  (language) => {
    for (const length of LENGTHS) {
      const examples = examplesOf(PRESETS.reverse, lexicons(language, length));
      expect(examples.map(({ tiles, slot }) => tiles[slot].mark)).toEqual([
        'correct',
        'present',
        'absent',
        'spent',
      ]);
    }
  },
);
