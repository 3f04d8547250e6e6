import { describe, expect, test } from 'vitest';
import { range, sum } from '../basics/collections';
import { random } from '../basics/random';
import { lexicons, plainMarks, play, roundOf, WITH_AIDS } from '../testing/harness';
import { toMarks } from '../words/marking';
import { falsify, lieChance } from './lie-odds';
import { Play } from './play';
import { PRESETS } from './presets';
import { lossScore, runWordScore, winScore } from './scores';
import { termsOf } from './terms';

const liesIn = (table, row) => table.view.boards[0].rows[row].tiles.filter((tile) => tile.lie).length;
const seedThatLies = range(50).find(
  (seed) => play('liar', 'slice', { seed }).guess('crane').marks(0) !== 'PAAAC',
);

describe('lies', () => {
  test.each([
    ['liar', [40, 44, 15, 0, 0, 1]],
    ['liar-hard', [20, 64, 15, 0, 0, 1]],
  ] as const)('come at their odds over 200,000 guesses of %s, and never look like a win', (game, odds) => {
    const lexicon = lexicons('en');
    const counts = [0, 0, 0, 0, 0, 0];
    let fakeWins = 0;
    for (let seed = 0; seed < 50_000; seed++) {
      const id = seed % (lexicon.answerCount - 4);
      const words = lexicon.keys.slice(id + 1, id + 5);
      const round = words.reduce(
        (before, word) => before.guess(word, 0),
        Play.start(roundOf(game, lexicon.keys[id], { seed }), lexicon),
      );
      for (const { key: word, marks } of round.show().boards[0].rows) {
        counts[plainMarks(word, lexicon.keys[id]).filter((mark, slot) => mark !== marks[slot]).length]++;
        if (marks.every((mark) => mark === 'correct')) fakeWins++;
      }
    }
    counts.forEach((count, lies) => expect(Math.abs(count / 2000 - odds[lies])).toBeLessThan(0.5));
    expect([fakeWins, counts[3], counts[4]]).toEqual([0, 0, 0]);
  });

  test.each([[[0, 1, 2, 3, 4]], [[0, 3]]])('have the chances that the coach assumes, in slots %j', (open) => {
    const truth = ['correct', 'correct', 'absent', 'correct', 'correct'] as const;
    const { odds } = termsOf(PRESETS.liar, 5);
    const seen = new Map();
    for (const seed of range(100_000)) {
      const shown = falsify(truth, open, odds, random(seed, 'test')).join();
      seen.set(shown, (seen.get(shown) ?? 0) + 1e-5);
    }
    const chances = [...seen].map(([shown, share]) => [
      lieChance(truth, shown.split(','), open, odds),
      share,
    ]);
    for (const [chance, share] of chances) expect(chance).toBeCloseTo(share, 2);
    const reachable = range(243)
      .map((pattern) => toMarks(pattern, 5))
      .filter((shown) => shown.every((mark, slot) => open.includes(slot) || mark === truth[slot]));
    expect(sum(reachable.map((shown) => lieChance(truth, shown, open, odds)))).toBeCloseTo(1, 9);
  });

  test('never touch a winning guess, or a vowel under Abjad', () => {
    for (const seed of range(60)) {
      expect(play('liar-hard', 'slice', { seed }).guess('slice').marks(0)).toBe('CCCCC');
      const { tiles } = play('liar-hard', 'slice', { seed, modifiers: ['abjad'] })
        .guess('audio')
        .do({ type: 'give-up' }).view.boards[0].rows[0];
      expect(tiles.filter((tile) => tile.mark === 'vowel' && !tile.lie)).toHaveLength(4);
    }
  });

  test.each([
    ['liar', 45],
    ['liar-hard', 30],
  ] as const)('in %s correct themselves after %i s, with keys and pool', (game, seconds) => {
    const table = play(game, 'slice', { seed: seedThatLies }, WITH_AIDS)
      .guess('crane')
      .wait(seconds - 0.001);
    expect(table.marks(0)).not.toBe('PAAAC');
    expect([liesIn(table, 0), table.view.counts[0].count]).toEqual([0, lexicons('en').size]);
    table.wait(0.001);
    expect(table.marks(0)).toBe('PAAAC');
    expect([...'crane'].map((letter) => table.key(letter)[0])).toEqual(plainMarks('crane', 'slice'));
    expect(table.cues.filter((cue) => cue.type === 'correction')).toHaveLength(liesIn(table, 0));
    expect(table.view.counts[0].count).toBeLessThan(200);
  });

  test('are not moved by a hint or a restart', () => {
    const plain = play('liar', 'slice', { seed: 3 }).guess('crane').wait(21).guess('stomp build');
    const busy = play('liar', 'slice', { seed: 3 })
      .guess('crane')
      .wait(21)
      .do({ type: 'hint' })
      .restart()
      .do({ type: 'pause', paused: false })
      .guess('stomp build');
    expect(range(3).map((row) => busy.marks(row))).toEqual(range(3).map((row) => plain.marks(row)));
    expect(busy.view.figures.hintsReady).toBe(0);
  });

  test('can be flagged while they may still be lies', () => {
    const table = play('liar', 'slice')
      .guess('crane stomp')
      .do({ type: 'suspect', row: -1, slot: 1 }, { type: 'suspect', row: 0, slot: 4 });
    const flags = () =>
      table.view.boards[0].rows
        .flatMap((row) => row.tiles)
        .flatMap((tile, index) => (tile.suspect ? [index] : []));
    expect(flags()).toEqual([4, 6]);
    table.do({ type: 'suspect', row: 0, slot: 4 });
    expect(flags()).toEqual([6]);
  });
});

describe('the clock', () => {
  test('starts with the first letter and goes through its stages', () => {
    const table = play('liar', 'slice').wait(500);
    expect(table.view.clock).toMatchObject({ seconds: 90, started: false });
    expect(table.type('c').wait(64).view.clock).toMatchObject({ seconds: 26, stage: 'calm' });
    expect(table.wait(1).view.clock).toMatchObject({ seconds: 25, stage: 'warning' });
    expect(table.wait(15).view.clock).toMatchObject({ seconds: 10, stage: 'critical' });
    expect(table.wait(10).view).toMatchObject({
      clock: { seconds: 0, stage: 'zero' },
      result: { outcome: 'timeout', score: -250 },
    });
    expect(table.guess('slice').view.guesses).toBe(0);
  });

  test.each([
    { type: 'pause', paused: true },
    { type: 'dialog', dialog: 'statistics' },
  ] as const)('stops, with the board covered, on %o', (action) => {
    const table = play('liar', 'slice', {}, WITH_AIDS).guess('crane').do(action).wait(200).guess('stomp');
    expect(table.view).toMatchObject({
      covered: true,
      guesses: 1,
      clock: { seconds: 90 },
      counts: [],
      pool: null,
    });
    expect([table.text(0), table.key('c')]).toEqual(['_____', [null]]);
  });

  test('is paused after a restart', () => {
    expect(play('liar', 'slice').guess('crane').wait(30).restart().view).toMatchObject({
      covered: true,
      clock: { seconds: 60 },
    });
  });
});

describe('hints', () => {
  test.each([
    ['liar', [20, 45, 70]],
    ['liar-hard', [30]],
    ['endless', [36, 72]],
  ] as const)('in %s unlock after %j s', (game, moments) => {
    const table = play(game, 'slice').type('c');
    expect(
      range(89).flatMap((second) =>
        table.wait(1).cues.some((cue) => cue.type === 'hint-ready') ? [second + 1] : [],
      ),
    ).toEqual(moments);
  });

  test('fill an empty slot, stay for later rows, and are not spent without one', () => {
    const table = play('liar', 'slice').type('crane').wait(46).do({ type: 'hint' });
    expect([table.refusal, table.view.figures.hintsReady]).toEqual([{ code: 'no-hint-slot' }, 2]);
    table.do({ type: 'erase' }, { type: 'hint' });
    expect([table.text(0), table.view.figures.hintsReady, table.cues[0]]).toEqual([
      'crane',
      1,
      { type: 'hint', slot: 4, letter: 'e' },
    ]);
    expect(table.do({ type: 'submit' }).text(1)).toBe('____e');
    expect(table.type('slic').do({ type: 'hint' }).refusal).toEqual({ code: 'no-hint-slot' });
  });

  test('never give a letter that a row too old to lie has placed', () => {
    for (const seed of range(30)) {
      const [cue] = play('liar', 'lumpy', { seed }).guess('happy').wait(46).do({ type: 'hint' }).cues;
      expect('lum').toContain(cue.letter);
    }
  });

  test('let a word be typed whole over them', () => {
    expect(
      play('liar', 'slice')
        .guess('crane')
        .wait(71)
        .do({ type: 'hint' }, { type: 'hint' })
        .type('stomp')
        .text(1),
    ).toBe('stomp');
  });
});

describe('scores', () => {
  test('follow the three formulas', () => {
    expect(winScore({ guesses: 4, lies: 3, hints: 1, streak: 2 }, 30).points).toBe(1482);
    expect(lossScore(2).points).toBe(-810);
    expect(runWordScore({ guesses: 3, lies: 2, hints: 1, streak: 3 }).points).toBe(1192);
  });

  test('stay exact whole numbers at a streak of 5,000', () => {
    const solve = { guesses: 1, lies: 0, hints: 0, streak: 5000 };
    expect(
      [winScore(solve, 90), lossScore(5000), runWordScore(solve)].map(({ points }) =>
        Number.isSafeInteger(points),
      ),
    ).toEqual([true, true, true]);
  });

  test('count the round as it was played', () => {
    const table = play('liar', 'slice', { seed: seedThatLies, streak: 2 })
      .guess('crane')
      .wait(59.5)
      .do({ type: 'hint' })
      .guess('slice');
    expect(table.view.result.score).toBe(
      Math.round((1000 - 200 + 150 + 50 * liesIn(table, 0)) * 0.84 * 1.96),
    );
  });
});

test('in Endless, only the lies of a word’s first six guesses score', () => {
  const pointsAfter = (wasted, seed) =>
    play('endless', 'slice', { seed }).guess([...Array(wasted).fill('crane'), 'slice'].join(' ')).view.points;
  for (const seed of range(5)) expect(pointsAfter(40, seed)).toBe(pointsAfter(6, seed));
});

test('every tile can lie, at any length', () => {
  expect([4, 8].map((length) => termsOf(PRESETS.liar, length).odds)).toEqual([
    [0.4, 0.44, 0.15, 0, 0.01],
    [0.4, 0.44, 0.15, 0, 0, 0, 0, 0, 0.01],
  ]);
});

test('Endless adds time, moves on, shows six rows and ends with the clock', () => {
  const table = play('endless', 'slice crane').guess('slice');
  expect(table.view).toMatchObject({
    clock: { seconds: 135 },
    figures: { words: 1 },
    points: 750,
    keyboard: { marks: { s: [null] } },
  });
  table.guess('crane fuzzy fuzzy fuzzy fuzzy fuzzy fuzzy');
  expect(table.view.boards[0].rows.map((row) => row.index)).toEqual([2, 3, 4, 5, 6, 7, 8]);
  const { result } = table.wait(180).view;
  expect(result).toMatchObject({ outcome: 'timeout', won: true, words: 2, score: 750 + 900 });
  expect(new Set(result.record.result.answers).size).toBe(3);
});
