/** Statistics are worked out from finished rounds, in the order they were played. Nothing is tallied on disk. */
import { range, sum } from '../basics/collections';
import type { FinishedRound, Mode } from '../round/stored';
import type { Parts } from '../rules/spec';
import { termsOf } from '../rules/terms';
import { traitsOf } from '../rules/traits';
import type { Balance } from './balance';

/** The rounds of one tally. */
export type Log = readonly FinishedRound[];

export interface Bar {
  /** Guesses or words, or null for the rounds that ended the other way. */
  value: number | null;
  /** It also counts every higher value. */
  orMore: boolean;
  count: number;
}

export interface Statistics {
  played: number;
  /** Dailies that were begun and then left, until it was too late for their streak. Not among `played`. */
  unfinished: number;
  wins: number;
  currentStreak: number;
  longestStreak: number;
  /** Guesses in an average win. */
  meanGuesses: number | null;
  distribution: Bar[];
  openers: { word: string; count: number }[];
  /** How each finished daily ended, by day. A late win makes no streak. */
  days: Record<number, 'won' | 'lost' | 'won-late'>;
  /** `high` is the highest that the running total has been, and `best` the best single round. */
  scores: { total: number; high: number; best: number; latest: number[] } | null;
  /** What was brought in from another game, which the figures above include. */
  balance?: Balance;
}

/** The day on which a tally is looked at, and the days whose dailies are begun and not finished. */
export interface Viewpoint {
  mode: Mode;
  day: number;
  begun: readonly number[];
  balance?: Balance;
}

type Streaks = [current: number, longest: number];

const BARS_WITHOUT_LIMIT = 9;
const OPENERS = 5;
const LATEST_SCORES = 60;

/** A daily finished twice, on two computers, counts the first time. */
export function countedRounds(rounds: readonly FinishedRound[], mode: Mode): readonly FinishedRound[] {
  if (mode !== 'daily' || rounds.every(({ day }, index) => index === 0 || day > rounds[index - 1].day))
    return rounds;
  const seen = new Set<number>();
  return rounds.filter(({ day }) => !seen.has(day) && seen.add(day));
}

export function isOnTime({ kind, result }: FinishedRound): boolean {
  return kind === 'daily' && !result.late;
}

function dailyStreaks(rounds: readonly FinishedRound[], { day: today, begun, balance }: Viewpoint): Streaks {
  const runs = new Map<number, number>();
  // Yesterday's daily can still be won, so while it is open the streak passes over it.
  const isYesterdayOpen = begun.includes(today - 1) && !rounds.some(({ day }) => day === today - 1);
  const brought = (day: number): number =>
    balance && (day === balance.from - 1 || (day === balance.day && !runs.has(day))) ? balance.streak : 0;
  const runOn = (day: number): number => Math.max(runs.get(day) ?? 0, brought(day));
  const runBefore = (day: number): number => runOn(day - (day === today && isYesterdayOpen ? 2 : 1));
  for (const { day, result } of rounds.filter(isOnTime).sort((a, b) => a.day - b.day))
    runs.set(day, result.won ? runBefore(day) + 1 : 0);
  const longest = [...runs.values()].reduce((a, b) => Math.max(a, b), balance?.longest ?? 0);
  return [runs.has(today) ? runOn(today) : runBefore(today), longest];
}

function practiceStreaks(rounds: readonly FinishedRound[]): Streaks {
  let [current, longest] = [0, 0];
  for (const { result } of rounds) {
    current = result.won ? current + 1 : 0;
    longest = Math.max(longest, current);
  }
  return [current, longest];
}

export function streaksOf(rounds: readonly FinishedRound[], from: Viewpoint): Streaks {
  return from.mode === 'daily' ? dailyStreaks(countedRounds(rounds, 'daily'), from) : practiceStreaks(rounds);
}

function distributionOf(
  rounds: readonly FinishedRound[],
  parts: Parts,
  length: number,
  balance?: Balance,
): Bar[] {
  const { measure } = traitsOf(parts);
  const rows = measure === 'words' ? undefined : termsOf(parts, length).rows;
  const [first, last] = [measure === 'words' ? 0 : parts.boards, rows ?? BARS_WITHOUT_LIMIT];
  const bars = range(last - first + 1).map((index): Bar => ({
    value: first + index,
    orMore: rows === undefined && first + index === last,
    count: balance?.bars.at(index) ?? 0,
  }));
  const others: Bar = { value: null, orMore: false, count: balance ? balance.played - sum(balance.bars) : 0 };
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
    const first = moves.find((move) => move.type === 'guess');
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

function endingOf(round: FinishedRound): Statistics['days'][number] {
  if (!round.result.won) return 'lost';
  return isOnTime(round) ? 'won' : 'won-late';
}

export function statisticsOf(
  all: readonly FinishedRound[],
  query: Viewpoint & { parts: Parts; length: number },
): Statistics {
  const { mode, day: today, parts, length, balance } = query;
  const rounds = countedRounds(all, mode);
  const won = rounds.filter(({ result }) => result.won);
  const bars = balance?.bars ?? [];
  const wins = won.length + sum(bars);
  const guesses =
    sum(won.map(({ result }) => result.guesses)) +
    sum(bars.map((count, bar) => count * (parts.boards + bar)));
  const [currentStreak, longestStreak] = streaksOf(rounds, query);
  const days = Object.fromEntries(
    mode === 'daily' ? rounds.map((round) => [round.day, endingOf(round)]) : [],
  );
  const begun = mode === 'daily' ? [...new Set(query.begun)] : [];
  return {
    played: rounds.length + (balance?.played ?? 0),
    unfinished: begun.filter((day) => day < today - 1 && !(day in days)).length,
    wins,
    currentStreak,
    longestStreak,
    meanGuesses: wins > 0 ? guesses / wins : null,
    distribution: distributionOf(rounds, parts, length, balance),
    openers: openersOf(rounds),
    days,
    scores: traitsOf(parts).scoring ? scoresOf(rounds) : null,
    ...(balance && { balance }),
  };
}

/** Each answer once, the one met longest ago first. */
export function answersMet(rounds: readonly FinishedRound[]): string[] {
  const latestFirst = new Set<string>();
  for (let index = rounds.length - 1; index >= 0; index--) {
    for (const word of rounds[index].result.answers) latestFirst.add(word);
  }
  return [...latestFirst].reverse();
}
