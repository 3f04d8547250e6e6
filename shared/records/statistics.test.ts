import { expect, test } from 'vitest';
import { setupOf } from '../testing/harness';
import { statisticsOf } from './statistics';

const round = (kind, day, won, result = {}) => ({
  setup: setupOf('classic', 'slice', { kind, day }),
  moves: [{ word: won ? 'crane' : 'stomp', at: 0 }],
  result: { outcome: won ? 'won' : 'lost', won, guesses: won ? 3 : 6, finished: 0, ...result },
});
const daily = (rounds, today) => statisticsOf(rounds, 'classic', 'daily', today);
const threeWins = [10, 11, 12].map((day) => round('daily', day, true));

test('a daily streak is consecutive dates won, and lasts until a date is missed', () => {
  expect([12, 13, 14].map((today) => daily(threeWins, today))).toMatchObject([
    { currentStreak: 3 },
    { currentStreak: 3 },
    { currentStreak: 0, longestStreak: 3 },
  ]);
  expect(daily([...threeWins, round('daily', 13, false)], 13)).toMatchObject({
    currentStreak: 0,
    longestStreak: 3,
  });
});

test('the archive is recorded but makes no streak', () => {
  const statistics = daily([...threeWins, round('archive', 13, true), round('daily', 14, true)], 14);
  expect(statistics).toMatchObject({ played: 5, currentStreak: 1, longestStreak: 3, days: { 13: true } });
});

test('a daily finished twice counts the first time', () => {
  expect(daily([round('daily', 5, false), round('daily', 5, true)], 5)).toMatchObject({
    played: 1,
    wins: 0,
    days: { 5: false },
  });
});

test('a daily played with the clock set forward does not break the streak', () => {
  expect(daily([threeWins[0], round('daily', 900, false), ...threeWins.slice(1)], 12).currentStreak).toBe(3);
});

test('a practice streak is consecutive wins', () => {
  const statistics = statisticsOf(
    [true, true, true, false, true].map((won) => round('practice', 0, won)),
    'classic',
    'practice',
    1,
  );
  expect(statistics).toMatchObject({
    currentStreak: 1,
    longestStreak: 3,
    meanGuesses: 3,
    openers: [
      { word: 'crane', count: 4 },
      { word: 'stomp', count: 1 },
    ],
  });
  expect(statistics.distribution.map(({ count }) => count)).toEqual([0, 0, 4, 0, 0, 0, 1]);
});

test('Liar’s running total never goes below zero', () => {
  const rounds = [-250, 900, 700, -2000, 300].map((score) => round('practice', 0, score > 0, { score }));
  expect(statisticsOf(rounds, 'liar', 'practice', 1).scores).toMatchObject({
    total: 300,
    high: 1600,
    best: 900,
  });
});
