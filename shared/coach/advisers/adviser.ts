/** What every way of thinking about a position has in common. */
import type { Spec } from '../../rules/spec';
import type { Terms } from '../../rules/terms';
import type { Pattern } from '../../words/marking';
import type { PatternTable } from '../patterns';
import type { Position } from '../position';
import type { Sieve } from '../sieve';
import type { Reach, Vocabulary } from '../vocabulary';

/** A review has a player waiting, who wants words that people know. The simulator wants the best. */
export type Effort = 'review' | 'thorough';

export interface Tools {
  table: PatternTable;
  sieve: Sieve;
  vocabulary: Vocabulary;
  spec: Spec;
  terms: Terms;
  effort: Effort;
}

/** How a round goes on from a guess. The chance of winning comes first, and then the fewest guesses. */
export interface Outlook {
  win: number;
  /** On average, this guess included. In surviving, where all take as many, the chance of needing a take-back. */
  guesses: number;
}

/** Thinking about one position. It keeps nothing from any other, so the same position gets the same advice. */
export interface Thought {
  /** Whether `win` is a chance that was played out, rather than an estimate that only orders guesses. */
  isPlayedOut: boolean;
  /** `shunned` is a word not to choose while there is any other, where the goal is to survive. */
  best(reach: Reach, shunned?: number): number;
  rate(guess: number): Outlook;
  /** How good each pattern would be for the player. Without it, one that leaves fewer answers is better. */
  merits?: (guess: number) => Map<Pattern, number>;
  /** The chance of winning by taking a guess back instead, where that is allowed and played out. */
  takingBack?: () => number;
}

export type Adviser = (tools: Tools, position: Position) => Thought;

/** A position with more possible answers on a board than this is judged on a sample of them. */
export const MOST_SUSPECTS = 4000;

/** Searches add this to a total of guesses for each answer lost. It outweighs any such total. */
export const LOSS = 2 ** 20;

/** The outlook behind a search's cost, which is summed over `count` equally likely cases. */
export function outlookOf(cost: number, count: number): Outlook {
  return { win: 1 - Math.floor(cost / LOSS) / count, guesses: (cost % LOSS) / count };
}

/** One number that orders outlooks, lowest first. */
export function costOf({ win, guesses }: Outlook): number {
  return (1 - win) * LOSS + guesses;
}
