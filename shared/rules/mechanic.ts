/** The contract of a mechanic: one small piece of a game's rules, which stacks with the others. */
import type { Lexicon, Word } from '../words/lexicon';
import type { Bind } from './obligations';
import type { Pool, Refusal, Scene } from './scene';
import type { Guess, Move, Outcome, Setup } from './setup';

interface Row extends Word {
  at: number;
  isHeadStart: boolean;
}

/** The guesses and hints spent on one set of answers. Only a run has more than one attempt. */
export interface Attempt {
  answers: readonly Word[];
  rows: readonly Row[];
  hints: readonly { board: number; slot: number }[];
}

/** Where a player stands who must survive. */
interface Trap extends Omit<Bind, 'legal'> {
  /** The legal words before the first guess and after each. */
  pools: readonly Pool[];
}

/** All that is true of a round, hidden or not. */
export interface State extends Attempt {
  earlier: readonly Attempt[];
  /** Null until the moves have decided the round. Running out of time is the clock's to say. */
  outcome: Outcome | null;
  /** The words that an evasive answer hides among, and how many the player is told they are. */
  hiding: { words: readonly Word[]; count: number } | null;
  trap: Trap | null;
  /** What a take-back would return to, and how many have been used. */
  undo: State | null;
  takenBack: number;
}

interface Moment {
  /** Milliseconds of play. */
  elapsed: number;
  /** How the round ended, once it has. */
  outcome: Outcome | null;
  deadline: number;
}

export interface Context extends Setup {
  lexicon: Lexicon;
  /** Makes a state ready for a new attempt, through every mechanic. */
  begin(state: State): void;
}

/** Hooks that change something are handed a fresh copy of it. They replace its fields, and never edit those. */
export interface Mechanic {
  begin?(state: State): void;
  refuseLetter?(state: State, letter: string, slot: number): Refusal | null;
  refuseWord?(state: State, key: string): Refusal | null;
  /** The guess is already the last row. What is drawn from the lists is read from it, or else noted in it. */
  guess?(state: State, guess: Guess, before: State): void;
  /** Any move but a guess. */
  act?(state: State, move: Exclude<Move, Guess>): void;
  show?(scene: Scene, state: State, moment: Moment): void;
}

/** Gives its mechanic to the games that have it. */
export type MechanicFor = (context: Context) => Mechanic | null;

export function attemptsOf(state: State): Attempt[] {
  return [...state.earlier, state];
}

export function hasPlayed({ rows }: Attempt, key: string): boolean {
  return rows.some((row) => row.key === key);
}
