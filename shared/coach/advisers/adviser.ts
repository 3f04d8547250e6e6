import type { Pattern } from '../../words/marking';
import { idsOf, removeAll, type WordSet } from '../../words/word-set';
import type { Lexicon } from '../../words/lexicon';
import type { Position } from '../position';
import type { Reason } from '../report';

export interface Choice {
  guess: number;
  /** Expected guesses to finish, or the chance of surviving. */
  value: number;
}

/** One set of marks that a guess could get on a board. A higher merit is better for the player. */
export interface Chance {
  pattern: Pattern;
  share: number;
  merit: number;
}

/** One way of thinking about a position. */
export interface Adviser {
  /** What its values are. A `rating` is on the scale of guesses, but too rough to show. */
  unit: 'guesses' | 'survival' | 'rating';
  /** `shunned` is a word not to choose while there is any other. */
  best(position: Position, shunned?: number): Choice;
  /** Without `chances`, marks that leave fewer answers count as better. */
  weigh(position: Position, guess: number): { value: number; chances?: Chance[] };
  explain(position: Position, choice: Choice): Reason;
  /** How likely each possible answer of the first board is, where they are not all equal. */
  beliefs?(position: Position): Map<number, number>;
}

/** A review has a player waiting. The simulator and the opening table can take longer. */
export type Effort = 'review' | 'thorough';

/** The words that the coach is willing to say. */
export function sayable(lexicon: Lexicon): WordSet {
  const result = lexicon.everyWord.slice();
  removeAll(result, lexicon.unlisted);
  return result;
}

export function sayableIds(lexicon: Lexicon): number[] {
  return idsOf(sayable(lexicon));
}

/** With no row to spare, only a possible answer keeps the round alive. */
export function mustHit({ rowsLeft, boards }: Position): boolean {
  return rowsLeft <= boards.length;
}
