/** A round as plain data, which needs no word list to be read. */
import type { GameId } from '../rules/presets';
import type { Guess, Move, Outcome, Setup } from '../rules/setup';
import type { Words } from '../words/words';

/** `archive` is a daily begun after its date; `challenge` is a custom round that brings its rules; a `replay` is never recorded. */
export const ROUND_KINDS = ['daily', 'archive', 'practice', 'custom', 'challenge', 'replay'] as const;
export type RoundKind = (typeof ROUND_KINDS)[number];

/** The three tallies of a game. Each kind of round is filed under one. */
export const MODES = ['daily', 'practice', 'custom'] as const;
export type Mode = (typeof MODES)[number];

export const MODE_OF: Record<RoundKind, Mode> = {
  daily: 'daily',
  archive: 'daily',
  practice: 'practice',
  custom: 'custom',
  challenge: 'custom',
  replay: 'custom',
};

/** A round that gets this long is lost, so that whatever is played can be stored and imported. */
export const MOST_MOVES = 10_000;

export interface Result {
  outcome: Outcome;
  won: boolean;
  /** Rows on the board. */
  guesses: number;
  /** Every answer met, in order. */
  answers: string[];
  /** Words won, in a run. */
  words?: number;
  score?: number;
  /** Milliseconds since 1970. */
  finished: number;
  /** A daily finished later than the next date, which makes no streak. */
  late?: true;
}

export interface Played extends Setup {
  id: string;
  game: GameId;
  /** What the player calls a game of their own. */
  name?: string;
  kind: RoundKind;
  /** The daily's number, or 0. */
  day: number;
  words: Words;
  moves: Move[];
  /** Milliseconds of play. */
  elapsed: number;
  assisted: boolean;
}

export interface FinishedRound extends Played {
  result: Result;
}

export interface SavedRound extends Played {
  result: Result | null;
  /** The keys of the row being typed, with a space for each empty slot. */
  draft: string;
  /** Tiles flagged as suspect, numbered along the rows and then across the boards. */
  suspects: number[];
}

export function unplayed(setup: Omit<Played, 'moves' | 'elapsed' | 'assisted'>): SavedRound {
  return { ...setup, moves: [], elapsed: 0, assisted: false, result: null, draft: '', suspects: [] };
}

export function reopened(round: Omit<SavedRound, 'draft' | 'suspects'>): SavedRound {
  return { ...round, draft: '', suspects: [] };
}

export function toFinished(round: SavedRound): FinishedRound | null {
  const finished: Partial<SavedRound> = { ...round };
  delete finished.draft;
  delete finished.suspects;
  return round.result && (finished as FinishedRound);
}

/** The guesses that the player made, taken back or not. */
export function guessesOf({ moves }: Pick<Played, 'moves'>): Guess[] {
  return moves.filter((move) => move.type === 'guess');
}

/** The fewest words that a guess left to play. Infinity where they are not counted. */
export function narrowestOf(round: Pick<Played, 'moves'>): number {
  return Math.min(...guessesOf(round).map(({ left }) => left ?? Infinity));
}

/** A round with a clock begins with its first letter, and any other with its first move. */
export function isBegun({ moves, elapsed, spec }: Pick<Played, 'moves' | 'elapsed' | 'spec'>): boolean {
  return moves.length > 0 || (elapsed > 0 && spec.clock !== 'none');
}

/** Whether it ended by the player's own choice. */
export function wasGivenUp({ moves }: Pick<Played, 'moves'>): boolean {
  return moves.at(-1)?.type === 'give-up';
}
