/** What a round is made of: the setup that it starts from, and its moves. Words here are spelled as their tiles. */
import type { Spec } from './spec';
import type { Terms } from './terms';

/** Everything that chance decided. It never changes. */
export interface Deal {
  seed: number;
  answers: string[];
  terms: Terms;
  /** The guesses of a head start. */
  opening?: string[];
  /** From a player's own list: one for each answer, empty where it has none. */
  clues?: string[];
  /** Words beyond `answers` are drawn as release 1.0 drew them, from its list. */
  release?: 1;
}

export interface Setup {
  spec: Spec;
  deal: Deal;
  /** Wins in a row before this round. */
  streak: number;
}

/** A guess keeps whatever the game drew from the word lists in reply, so it replays without them. */
export interface Guess {
  type: 'guess';
  word: string;
  /** Milliseconds of play. */
  at: number;
  /** Words still legal, or still hidden among. */
  left?: number;
  /** A word that the evasive answer could then be. */
  hides?: string;
  /** The word that a run drew next. */
  next?: string;
}

export type Move =
  | Guess
  | { type: 'hint'; board: number; slot: number; at: number }
  | { type: 'take-back' | 'give-up'; at: number };

export const OUTCOMES = ['won', 'lost', 'survived', 'found', 'cornered', 'timeout'] as const;
export type Outcome = (typeof OUTCOMES)[number];

export function isWin(outcome: Outcome | null): boolean {
  return outcome === 'won' || outcome === 'survived';
}
