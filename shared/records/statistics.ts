/** Statistics are worked out from finished rounds, in the order they were played. Nothing is tallied on disk. */
import type { FinishedRound } from '../formats';
import { GAMES } from '../games';
import type { GameId, Mode } from '../ids';
import { range } from '../lists';

export interface Bar {
  /** Guesses or words, or null for the rounds that ended the other way. */
  value: number | null;
  /** It also counts every higher value. */
  orMore: boolean;
  count: number;
}

export interface Statistics {
  played: number;
  wins: number;
  currentStreak: number;
  longestStreak: number;
  /** Guesses in an average win. */
  meanGuesses: number | null;
  distribution: Bar[];
  openers: { word: string; count: number }[];
  /** Whether each finished daily was won, by day. */
  days: Record<number, boolean>;
  /** `high` is the highest that the running total has been, and `best` the best single round. */
  scores: { total: number; high: number; best: number; latest: number[] } | null;
}

const BARS_WITHOUT_LIMIT = 9;
const OPENERS = 5;
const LATEST_SCORES = 60;

/** A daily finished twice, on two computers, counts the first time. */
function countedRounds(rounds: readonly FinishedRound[], mode: Mode): readonly FinishedRound[] {
  if (mode !== 'daily') return rounds;
  const seen = new Set<number>();
  return rounds.filter(({ setup }) => !seen.has(setup.day) && seen.add(setup.day));
}

function dailyStreaks(rounds: readonly FinishedRound[], today: number): [current: number, longest: number] {
  const onTheDay = rounds.filter(({ setup }) => setup.kind === 'daily');
  const runs = new Map(onTheDay.map(({ setup }) => [setup.day, 0]));
  const wonDays = onTheDay.filter(({ result }) => result.won).map(({ setup }) => setup.day);
  for (const day of wonDays.sort((a, b) => a - b)) runs.set(day, (runs.get(day - 1) ?? 0) + 1);
  return [
    runs.get(today) ?? runs.get(today - 1) ?? 0,
    [...runs.values()].reduce((a, b) => Math.max(a, b), 0),
  ];
}

function practiceStreaks(rounds: readonly FinishedRound[]): [current: number, longest: number] {
  let [current, longest] = [0, 0];
  for (const { result } of rounds) {
    current = result.won ? current + 1 : 0;
    longest = Math.max(longest, current);
  }
  return [current, longest];
}

export function streaksOf(
  rounds: readonly FinishedRound[],
  mode: Mode,
  today: number,
): [current: number, longest: number] {
  return mode === 'daily' ? dailyStreaks(countedRounds(rounds, mode), today) : practiceStreaks(rounds);
}

function distributionOf(rounds: readonly FinishedRound[], game: GameId): Bar[] {
  const { measure, rows, boards } = GAMES[game];
  const [first, last] = [measure === 'words' ? 0 : boards, rows ?? BARS_WITHOUT_LIMIT];
  const bars = range(last - first + 1).map((index): Bar => ({
    value: first + index,
    orMore: rows === null && first + index === last,
    count: 0,
  }));
  const others: Bar = { value: null, orMore: false, count: 0 };
  for (const { result } of rounds) {
    // Giving up before the first guess is a loss at no guess.
    if (measure === 'loss' && result.guesses === 0) continue;
    const isMeasured = measure === 'words' || result.won === (measure === 'win');
    const value = Math.max(first, Math.min(last, result.words ?? result.guesses));
    (isMeasured ? bars[value - first] : others).count++;
  }
  return measure === 'words' ? bars : [...bars, others];
}

function openersOf(rounds: readonly FinishedRound[]): Statistics['openers'] {
  const counts = new Map<string, number>();
  for (const { moves } of rounds) {
    const first = moves.find((move) => 'word' in move);
    if (first) counts.set(first.word, (counts.get(first.word) ?? 0) + 1);
  }
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, OPENERS)
    .map(([word, count]) => ({ word, count }));
}

function scoresOf(rounds: readonly FinishedRound[]): Statistics['scores'] {
  let [total, high, best] = [0, 0, 0];
  for (const { result } of rounds) {
    total = Math.max(0, total + (result.score ?? 0));
    high = Math.max(high, total);
    best = Math.max(best, result.score ?? 0);
  }
  return { total, high, best, latest: rounds.slice(-LATEST_SCORES).map(({ result }) => result.score ?? 0) };
}

export function statisticsOf(
  all: readonly FinishedRound[],
  game: GameId,
  mode: Mode,
  today: number,
): Statistics {
  const rounds = countedRounds(all, mode);
  const wins = rounds.filter(({ result }) => result.won);
  const [currentStreak, longestStreak] = streaksOf(rounds, mode, today);
  return {
    played: rounds.length,
    wins: wins.length,
    currentStreak,
    longestStreak,
    meanGuesses:
      wins.length > 0 ? wins.reduce((total, { result }) => total + result.guesses, 0) / wins.length : null,
    distribution: distributionOf(rounds, game),
    openers: openersOf(rounds),
    days: Object.fromEntries(
      mode === 'daily' ? rounds.map(({ setup, result }) => [setup.day, result.won]) : [],
    ),
    scores: GAMES[game].scoring ? scoresOf(rounds) : null,
  };
}

/** Each answer once, the one met longest ago first. */
export function answersMet(rounds: readonly FinishedRound[]): string[] {
  const latestFirst = new Set<string>();
  for (let index = rounds.length - 1; index >= 0; index--) {
    for (const word of rounds[index].setup.answers) latestFirst.add(word);
  }
  return [...latestFirst].reverse();
}
