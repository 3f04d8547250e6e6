import { describe, expect, test } from 'vitest';
import { STRINGS } from '../i18n';
import { GAME_IDS, LANGUAGES } from '../ids';
import { sum } from '../lists';
import { lexicons, play, WITH_AIDS } from '../testing/harness';
import { examplesOf } from './examples';
import { speechFor } from './phrases';
import { listPool } from './pool';
import { shareText } from './share';

const en = lexicons('en');
const share = ({ view }, contrast = false) => shareText(view, view.result, contrast, STRINGS[view.language]);
const words = (section) => section.ids.map((id) => en.keys[id]);

describe('the pool', () => {
  test('lists live words first, then the struck ones by guess, latest first', () => {
    const [pool] = play('reverse', 'crane').guess('fuzzy mimic').view.pools;
    const sections = listPool(en, pool, '');
    expect(sections.map(({ word }) => word)).toEqual([null, 'mimic', 'fuzzy']);
    expect(sum(sections.map(({ size }) => size))).toBe(en.size);
    expect(pool).toMatchObject({ count: sections[0].size, change: -sections[1].size, band: 1 });
  });

  test('files every word once when a new amber brings words back', () => {
    const [pool] = play('reverse', 'crane', { rules: [] }).guess('mimic reach').view.pools;
    const listed = listPool(en, pool, '').flatMap(words);
    expect(new Set(listed).size).toBe(listed.length);
    expect(sum(pool.groups.map(({ size }) => size))).toBe(en.size);
  });

  test('is in dictionary order, so answers do not stand out, and holds no slurs', () => {
    const listed = words(listPool(en, play('reverse', 'crane').view.pools[0], '')[0]);
    expect(listed).toEqual(listed.toSorted());
    expect(listed).not.toContain('gypsy');
  });

  test.each([
    ['ÚÍCK', ['quick']],
    ['qu_ck', ['quack', 'quick']],
    ['(', []],
  ])('filters by %s', (filter, expected) => {
    const found = words(listPool(en, play('reverse', 'crane').view.pools[0], filter)[0]);
    expect(found).toEqual(expected);
  });

  test('does not name a guess that Flashlight has hidden', () => {
    const [pool] = play('classic', 'slice', { modifiers: ['flashlight'] }, WITH_AIDS).guess(
      'fuzzy mimic crane',
    ).view.pools;
    expect(pool.groups.map(({ word }) => word)).toEqual([null, 'crane', 'mimic', null]);
  });
});

describe('share text', () => {
  test('says X/6 after six misses', () => {
    const table = play('classic', 'slice', { kind: 'daily', day: 12 }).guess(
      'crane crane crane crane crane crane',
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
      'Letrap Classic · Challenge (EN) 2/6\nKeep found letters · Abjad · Assisted\n\n🟦⬛🟪⬛🟪\n🟧🟧🟪🟧🟪',
    );
  });

  test('sets boards side by side', () => {
    expect(share(play('duo', 'slice crane').guess('slice crane'))).toBe(
      'Letrap Duo · Challenge (EN) 1·2/7\n\n🟩🟩🟩🟩🟩 ⬛⬛⬛🟨🟩\n⬜⬜⬜⬜⬜ 🟩🟩🟩🟩🟩',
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
  const table = play('classic', 'slice').guess('crane');
  expect(speechFor(table.cues[0], table.view, STRINGS.en)).toBe(
    'C, elsewhere; R, absent; A, absent; N, absent; E, correct.',
  );
});

test.each(LANGUAGES)(
  'every example on the rules screens shows its mark, with real words (%s)',
  (language) => {
    const { answer, guesses } = STRINGS[language].help.example;
    expect([answer, ...Object.values(guesses)].filter((word) => lexicons(language).idOf(word) < 0)).toEqual(
      [],
    );
    for (const game of GAME_IDS) {
      for (const { mark, tiles, slot } of examplesOf(game, lexicons(language), answer, guesses))
        expect(tiles[slot].mark).toBe(mark);
    }
  },
);
