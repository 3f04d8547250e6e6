import { expect, test } from 'vitest';
import { recordedFile, recordedRounds } from '../../build/driver/old-profiles';
import { MODE_OF } from '../round/stored';
import { PRESETS } from '../rules/presets';
import { toKey } from '../words/alphabet';
import { LANGUAGES } from '../words/languages';
import { migrateRound } from './format-1/migrate';
import { answersMet, statisticsOf } from './statistics';

const round = (kind, day, won, result = {}) => ({
  kind,
  day,
  moves: [{ type: 'guess', word: won ? 'crane' : 'stomp', at: 0 }],
  result: { outcome: won ? 'won' : 'lost', won, guesses: won ? 3 : 6, finished: 0, ...result },
});
const daily = (rounds, day, begun = []) =>
  statisticsOf(rounds, { mode: 'daily', day, begun, parts: PRESETS.classic, length: 5 });
const practice = (rounds, game = 'classic', length = 5) =>
  statisticsOf(rounds, { mode: 'practice', day: 1, begun: [], parts: PRESETS[game], length });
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

test.each([
  ['played from the archive', round('archive', 13, true)],
  ['finished days after it was begun', round('daily', 13, true, { late: true })],
])('a daily %s is recorded but makes no streak', (_, late) => {
  expect(daily([...threeWins, round('daily', 14, true), late], 14)).toMatchObject({
    played: 5,
    currentStreak: 1,
    longestStreak: 3,
    days: { 12: 'won', 13: 'won-late' },
  });
});

test('while yesterday’s daily is open the streak stands, and its end decides', () => {
  const streak = (...later) => daily([...threeWins, ...later], 14, [13]).currentStreak;
  const today = round('daily', 14, true);
  expect([streak(), streak(round('daily', 13, true)), streak(round('daily', 13, false))]).toEqual([3, 4, 0]);
  expect([streak(today), streak(today, round('daily', 13, true))]).toEqual([4, 5]);
  expect(daily(threeWins, 15, [13]).currentStreak).toBe(0);
});

test('an abandoned daily counts as unfinished from the day after next', () => {
  const unfinished = (today) => daily(threeWins, today, [12, 13]).unfinished;
  expect([13, 14, 15].map(unfinished)).toEqual([0, 0, 1]);
});

test('a daily finished twice counts the first time', () => {
  expect(daily([round('daily', 5, false), round('daily', 5, true)], 5)).toMatchObject({
    played: 1,
    wins: 0,
    days: { 5: 'lost' },
  });
});

test('a daily played with the clock set forward does not break the streak', () => {
  expect(daily([threeWins[0], round('daily', 900, false), ...threeWins.slice(1)], 12).currentStreak).toBe(3);
});

test('a practice streak is consecutive wins', () => {
  const statistics = practice([true, true, true, false, true].map((won) => round('practice', 0, won)));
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

test('the bars run from the fewest guesses that can win to the last row', () => {
  const values = (game, length) => practice([], game, length).distribution.map(({ value }) => value);
  expect(values('classic', 4)).toEqual([1, 2, 3, 4, 5, 6, 7, null]);
  expect(values('boards-32', 5)).toEqual([32, 33, 34, 35, 36, 37, null]);
  expect(values('sprint', 5)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
});

test('Liar’s running total never goes below zero', () => {
  const rounds = [-250, 900, 700, -2000, 300].map((score) => round('practice', 0, score > 0, { score }));
  expect(practice(rounds, 'liar').scores).toMatchObject({ total: 300, high: 1600, best: 900 });
});

test('each answer is met once, at its latest', () => {
  const rounds = [['crane'], ['slice', 'plumb'], ['crane']].map((answers) => ({ result: { answers } }));
  expect(answersMet(rounds).at(-1)).toBe('crane');
  expect(answersMet(rounds).toSorted()).toEqual(['crane', 'plumb', 'slice']);
});

const shown = JSON.parse(recordedFile('shown.json'));
const migrated = recordedRounds().map(migrateRound);

test.each(Object.entries(shown.statistics))(
  '%s has the figures that release 1.0 showed',
  (tally, figures) => {
    const [language, game, mode] = tally.split('/');
    const rounds = migrated.filter(
      (one) => one.words.script.language === language && one.game === game && MODE_OF[one.kind] === mode,
    );
    const now = statisticsOf(rounds, { mode, day: shown.today, begun: [], parts: PRESETS[game], length: 5 });
    expect({
      ...now,
      openers: now.openers.map(({ word, count }) => ({ word: toKey(LANGUAGES.pt.alphabet, word), count })),
      days: Object.fromEntries(Object.entries(now.days).map(([day, ending]) => [day, ending !== 'lost'])),
    }).toEqual({ ...figures, unfinished: 0 });
  },
);
