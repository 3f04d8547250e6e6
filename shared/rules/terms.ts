/** The numbers that a spec stands for. A round stores its own, so retuning a game changes no past round. */
import { range } from '../basics/collections';
import { isLying, type Parts } from './spec';

export interface Terms {
  /** Guesses allowed, a head start included. Left out where there is no limit. */
  rows?: number;
  seconds?: number;
  /** Seconds gained for each word of a run. */
  bonus?: number;
  /** The chance of each number of false tiles in a wrong guess, indexed by that number. */
  odds?: number[];
  /** Seconds until a lie corrects itself. Without it, lies stand until their word is solved. */
  lasting?: number;
  /** How many of a word's guesses score for their lies, if not all. */
  paid?: number;
  /** Hints that are there from the start, the seconds of play at which more unlock, and a period for ever more. */
  hints?: { free: number; at: number[]; every?: number };
  /** In force under the rule of that name. */
  takebacks?: number;
}

const NORMAL = { seconds: 90, odds: [0.4, 0.44, 0.15], lasting: 45, hintsAt: [20, 45, 70] };
const HARD = { seconds: 45, odds: [0.2, 0.64, 0.15], lasting: 30, hintsAt: [30] };
const EVERY_TILE_LIES = 0.01;
const RUN = { bonus: 45, hintEvery: 36, paid: 6, answers: 8 };

function rowsFor({ goal, boards, order, marks, clock }: Parts, length: number): number | undefined {
  const forShortWords = length === 4 ? 1 : 0;
  if (goal === 'survive') return 5 + forShortWords;
  if (marks === 'evasive' || clock === 'run') return undefined;
  const forOrder = order === 'together' ? 0 : boards < 8 ? 1 : 2;
  return boards + 5 + forShortWords + forOrder + (marks === 'lying' ? 1 : 0);
}

/** Practice without a clock has hints for the asking. */
export function termsOf(parts: Parts, length: number, isPractice = false): Terms {
  const { goal, boards, marks, clock } = parts;
  const level = marks === 'lying-hard' ? HARD : NORMAL;
  // Each further board adds a third to the time.
  const stretched = (seconds: number): number => Math.round((seconds * (boards + 2)) / 3);
  const terms: Terms = {};
  const rows = rowsFor(parts, length);
  if (rows !== undefined) terms.rows = rows;
  if (goal === 'survive') terms.takebacks = 3;
  if (clock !== 'none') terms.seconds = stretched(level.seconds);
  if (clock === 'run') terms.bonus = RUN.bonus;
  if (clock === 'none' && isPractice && goal === 'find' && marks !== 'evasive')
    terms.hints = { free: boards + 2, at: [] };
  if (!isLying(parts)) return terms;

  terms.odds = range(length + 1).map(
    (lies) => level.odds.at(lies) ?? (lies === length ? EVERY_TILE_LIES : 0),
  );
  if (clock !== 'none') terms.lasting = level.lasting;
  if (clock === 'countdown') terms.hints = { free: 0, at: level.hintsAt.map(stretched) };
  if (clock === 'run')
    Object.assign(terms, { paid: RUN.paid, hints: { free: 0, at: [], every: RUN.hintEvery } });
  return terms;
}

/** How many answers a round is dealt. A run draws more as it needs them, and an evasive word has none. */
export function answersDealt({ boards, marks, clock }: Parts): number {
  return marks === 'evasive' ? 0 : clock === 'run' ? RUN.answers : boards;
}

/** How many answers a custom round can name. */
export function answersNamed({ boards, clock }: Parts): { least: number; most: number } {
  return { least: boards, most: clock === 'run' ? RUN.answers : boards };
}

/** Whether a round can start from these answers. */
export function takesAnswers(parts: Parts, keys: readonly string[]): boolean {
  const { least, most } = answersNamed(parts);
  const count = keys.length;
  const isInRange = count === answersDealt(parts) || (count >= least && count <= most);
  return isInRange && new Set(keys).size === count;
}
