import { describe, expect, test } from 'vitest';
import { madeUpRounds } from '../../build/driver/profiles';
import { PRESETS } from '../rules/presets';
import { problemsWith } from './balance';
import { readCount, readOtherGame } from './other-games';
import { statisticsOf } from './statistics';

const FIGURES = { played: 100, bars: [1, 5, 30, 40, 15, 4], streak: 12, longest: 30 };
const WORDLE = {
  gamesPlayed: 100,
  gamesWon: 95,
  currentStreak: 12,
  maxStreak: 30,
  guesses: { 1: 1, 2: 5, 3: 30, 4: 40, 5: 15, 6: 4, fail: 5 },
};
const TERMO = { stats: { games: 100, wins: 95, curstreak: 12, maxstreak: 30, histo: FIGURES.bars } };
const CLONE = {
  totalGames: 100,
  gamesFailed: 5,
  currentStreak: 12,
  bestStreak: 30,
  winDistribution: FIGURES.bars,
};
const json = JSON.stringify;

describe('another game’s JSON', () => {
  test.each([
    json(WORDLE),
    json({ statistics: WORDLE }, null, 2),
    json({ game_data: { setLegacyStats: WORDLE }, legacyStats: WORDLE }),
    json({ 'nyt-wordle-statistics': json(WORDLE) }),
    json(json(TERMO)),
    `\uFEFF '${json(TERMO)}'\r\n`,
    `\`\`\`json\n${json(CLONE)}\n\`\`\``,
    json({ ...CLONE, totalGames: '100' }),
  ])('is read from %s', (text) => expect(readOtherGame(text, 6)).toEqual({ figures: FIGURES }));

  test.each([
    ['{"games":', 'not-json'],
    ['['.repeat(5000), 'not-json'],
    [json({ ...WORDLE, gamesPlayed: -3 }), 'no-figures'],
    [json({ ...WORDLE, maxStreak: 2.5 }), 'no-figures'],
    [json([WORDLE, { ...CLONE, totalGames: 101 }]), 'several'],
    [json({ ...CLONE, winDistribution: [...FIGURES.bars, 1] }), 'other-rows'],
  ])('is refused with its cause (%#)', (text, code) =>
    expect(readOtherGame(text, 6)).toEqual({ problem: expect.objectContaining({ code }) }),
  );

  test('fills the form even when its wins do not add up, and says so', () => {
    expect(readOtherGame(json({ ...WORDLE, gamesWon: 97 }), 6)).toEqual({
      figures: FIGURES,
      problem: { code: 'wins-differ', stated: 97, wins: 95 },
    });
  });
});

test('a count may be typed with marks between its thousands, and with nothing else', () => {
  expect(['1,204', '1.204', '1\u00A0204', ' 12 ', '１２', ''].map(readCount)).toEqual([
    1204, 1204, 1204, 12, 12, 0,
  ]);
  expect(['1.5', '-1', '97%', '1e3', '100001'].map(readCount)).toEqual(Array(5).fill(null));
});

test('figures that do not add up are each named', () => {
  expect(problemsWith(FIGURES)).toEqual([]);
  expect(problemsWith({ ...FIGURES, played: 90, streak: 99, longest: 96 })).toEqual([
    { code: 'wins-over-played', wins: 95, played: 90 },
    { code: 'longest-over-wins', longest: 96, wins: 95 },
    { code: 'streak-over-longest', streak: 99, longest: 96 },
  ]);
});

describe('a balance brought in on day 10', () => {
  const [round] = madeUpRounds(1, { game: 'classic', language: 'en', kind: 'daily' });
  /** A negative day was lost. */
  const statistics = (days, day, from = 10) =>
    statisticsOf(
      days.map((own) => ({
        ...round,
        day: Math.abs(own),
        result: { ...round.result, won: own > 0, guesses: 3 },
      })),
      {
        mode: 'daily',
        day,
        begun: [],
        parts: PRESETS.classic,
        length: 5,
        balance: { ...FIGURES, day: 10, from },
      },
    );

  test.each([
    ['stands at once', [], 10, 10, 12],
    ['grows with that day’s daily', [10], 10, 10, 13],
    ['waits for the next day’s', [11, 12], 12, 10, 14],
    ['ends when both are missed', [12], 12, 10, 1],
    ['ends with a loss', [-10, 11], 11, 10, 1],
    ['is not ended by a loss from before it came', [-10, 11], 11, 11, 13],
    ['does not count twice the days that were played in both games', [8, 9, 10], 10, 10, 13],
  ])('%s', (_, days, today, from, streak) =>
    expect(statistics(days, today, from).currentStreak).toBe(streak),
  );

  test('is part of every figure', () => {
    const { distribution, ...figures } = statistics([10, -11], 11);
    expect(figures).toMatchObject({ played: 102, wins: 96, longestStreak: 30, meanGuesses: 363 / 96 });
    expect(distribution.map(({ count }) => count)).toEqual([1, 5, 31, 40, 15, 4, 6]);
  });
});
