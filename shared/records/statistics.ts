/** Statistics are worked out from finished rounds, in the order they were played. Nothing is tallied on disk. */
import { range } from '../basics/collections';
import type { FinishedRound, Mode } from '../round/stored';
import type { Parts } from '../rules/spec';
import { termsOf } from '../rules/terms';
import { traitsOf } from '../rules/traits';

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
}

/** The day on which a tally is looked at, and the days whose dailies are begun and not finished. */
interface Viewpoint {
  mode: Mode;
  day: number;
  begun: readonly number[];
}

type Streaks = [current: number, longest: number];

const BARS_WITHOUT_LIMIT = 9;
const OPENERS = 5;
const LATEST_SCORES = 60;

/** A daily finished twice, on two computers, counts the first time. */
function countedRounds(rounds: readonly FinishedRound[], mode: Mode): readonly FinishedRound[] {
  if (mode !== 'daily') return rounds;
  const seen = new Set<number>();
  return rounds.filter(({ day }) => !seen.has(day) && seen.add(day));
}

function isOnTime({ kind, result }: FinishedRound): boolean {
  return kind === 'daily' && !result.late;
}

function dailyStreaks(rounds: readonly FinishedRound[], { day: today, begun }: Viewpoint): Streaks {
  const runs = new Map<number, number>();
  // Yesterday's daily can still be won, so while it is open the streak passes over it.
  const isYesterdayOpen = begun.includes(today - 1) && !rounds.some(({ day }) => day === today - 1);
  const runBefore = (day: number): number => runs.get(day - (day === today && isYesterdayOpen ? 2 : 1)) ?? 0;
  for (const { day, result } of rounds.filter(isOnTime).sort((a, b) => a.day - b.day))
    runs.set(day, result.won ? runBefore(day) + 1 : 0);
  return [runs.get(today) ?? runBefore(today), [...runs.values()].reduce((a, b) => Math.max(a, b), 0)];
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

function distributionOf(rounds: readonly FinishedRound[], parts: Parts, length: number): Bar[] {
  const { measure } = traitsOf(parts);
  const rows = measure === 'words' ? undefined : termsOf(parts, length).rows;
  const [first, last] = [measure === 'words' ? 0 : parts.boards, rows ?? BARS_WITHOUT_LIMIT];
  const bars = range(last - first + 1).map((index): Bar => ({
    value: first + index,
    orMore: rows === undefined && first + index === last,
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
  const { mode, day: today, parts, length } = query;
  const rounds = countedRounds(all, mode);
  const wins = rounds.filter(({ result }) => result.won);
  const [currentStreak, longestStreak] = streaksOf(rounds, query);
  const days = Object.fromEntries(
    mode === 'daily' ? rounds.map((round) => [round.day, endingOf(round)]) : [],
  );
  const begun = mode === 'daily' ? [...new Set(query.begun)] : [];
  return {
    played: rounds.length,
    unfinished: begun.filter((day) => day < today - 1 && !(day in days)).length,
    wins: wins.length,
    currentStreak,
    longestStreak,
    meanGuesses:
      wins.length > 0 ? wins.reduce((total, { result }) => total + result.guesses, 0) / wins.length : null,
    distribution: distributionOf(rounds, parts, length),
    openers: openersOf(rounds),
    days,
    scores: traitsOf(parts).scoring ? scoresOf(rounds) : null,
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
