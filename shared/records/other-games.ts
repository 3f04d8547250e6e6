/** Reads figures as other games' pages store them, and as a player types them. */
import * as v from 'valibot';
import { range, sum } from '../basics/collections';
import { MOST_BROUGHT, type BalanceFigures } from './balance';
import { parseJson } from './json';

/** In characters. A browser's whole storage for a game is far less. */
export const LONGEST_STATISTICS = 1_000_000;

/** A count, with or without marks between its thousands. Nothing typed is zero, and anything else is null. */
export function readCount(typed: string): number | null {
  const text = typed.normalize('NFKC').trim();
  const count = Number(text.replace(/\D/g, ''));
  return /^(\d*|[1-9]\d{0,2}([.,'’ ]\d{3})+)$/.test(text) && count <= MOST_BROUGHT ? count : null;
}

const count = v.pipe(
  v.union([v.number(), v.string()]),
  v.transform((value) => readCount(String(value))),
  v.number(),
);
const counts = v.pipe(v.array(count), v.maxLength(100));

/** Besides the figures, the wins that the source states. */
type Stated = BalanceFigures & { wins?: number };

const SOURCES: v.GenericSchema<unknown, Stated> = v.union([
  v.pipe(
    v.object({
      gamesPlayed: count,
      gamesWon: v.optional(count),
      currentStreak: count,
      maxStreak: count,
      guesses: v.record(v.string(), count),
    }),
    v.transform(({ gamesPlayed, gamesWon, currentStreak, maxStreak, guesses }): Stated => ({
      played: gamesPlayed,
      wins: gamesWon,
      streak: currentStreak,
      longest: maxStreak,
      bars: range(6).map((bar) => guesses[bar + 1] ?? 0),
    })),
  ),
  v.pipe(
    v.object({ games: count, wins: v.optional(count), curstreak: count, maxstreak: count, histo: counts }),
    v.transform(({ games, wins, curstreak, maxstreak, histo }): Stated => ({
      played: games,
      wins,
      streak: curstreak,
      longest: maxstreak,
      bars: histo,
    })),
  ),
  v.pipe(
    v.object({
      totalGames: count,
      gamesFailed: v.optional(count),
      currentStreak: count,
      bestStreak: count,
      winDistribution: counts,
    }),
    v.transform(({ totalGames, gamesFailed, currentStreak, bestStreak, winDistribution }): Stated => ({
      played: totalGames,
      wins: gamesFailed === undefined ? undefined : totalGames - gamesFailed,
      streak: currentStreak,
      longest: bestStreak,
      bars: winDistribution,
    })),
  ),
]);

/** A browser's storage keeps JSON inside strings, so those are opened too. */
function statedIn(data: unknown): Stated[] {
  if (typeof data === 'string') {
    const parsed = /^\s*["[{]/.test(data) ? parseJson(data) : null;
    return parsed && 'data' in parsed ? statedIn(parsed.data) : [];
  }
  if (typeof data !== 'object' || data === null) return [];
  const read = v.safeParse(SOURCES, data);
  return read.success ? [read.output] : Object.values(data).flatMap(statedIn);
}

export type SourceProblem =
  | { code: 'not-json' | 'no-figures' | 'several' }
  | { code: 'wins-differ'; stated: number; wins: number }
  | { code: 'other-rows'; found: number; wanted: number };

/** Figures may come with a problem, for the player to settle. `bars` is how many the chosen game has. */
export function readOtherGame(
  text: string,
  bars: number,
): { figures?: BalanceFigures; problem?: SourceProblem } {
  // A console prints text between quotes, and a chat may put it between backticks.
  const parsed =
    text.length > LONGEST_STATISTICS ? null : parseJson(text.trim().replace(/^['`]+(?:json)?|['`]+$/g, ''));
  if (!parsed || 'problem' in parsed) return { problem: { code: 'not-json' } };
  const found = new Map(statedIn(parsed.data).map((stated) => [JSON.stringify(stated), stated]));
  if (found.size !== 1) return { problem: { code: found.size === 0 ? 'no-figures' : 'several' } };
  const [{ wins: stated, ...figures }] = found.values();
  if (sum(figures.bars.slice(bars)) > 0)
    return { problem: { code: 'other-rows', found: figures.bars.length, wanted: bars } };
  const wins = sum(figures.bars);
  return (stated ?? wins) === wins
    ? { figures }
    : { figures, problem: { code: 'wins-differ', stated: stated ?? 0, wins } };
}
