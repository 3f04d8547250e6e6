/**
 * An evasive word dodges into a large group of the answers that it hides among. Not knowing which those
 * are, the coach takes each group to be chosen in proportion to the cube of its size.
 */
import { bySize } from '../patterns';
import { lowest, thinned } from '../shortlist';
import { MOST_SUSPECTS, type Adviser } from './adviser';

/** A guess that could be the answer wins only if nothing else is alive, so its group counts for half. */
const WIN_WEIGHT = 0.5;
const SIFTED = 200;

/** Guesses that it takes to corner a word among this many. Exact for one and two, and fitted beyond. */
function guessesFor(size: number): number {
  return 1 + (2 / 3) * Math.log2(size) ** 0.62;
}

const WEIGHTS = bySize(MOST_SUSPECTS, (size) => size ** 3);
const COSTS = bySize(MOST_SUSPECTS, (size) => size ** 3 * guessesFor(size));

export const cornering: Adviser = ({ table, sieve, vocabulary }, { boards: [board] }) => {
  const possible = thinned(board.possible, MOST_SUSPECTS);
  const sifted = (words: readonly number[]): readonly number[] =>
    sieve.telling(words, [{ possible }], SIFTED);
  const guessesWith = (guess: number): number =>
    1 +
    table.sumOverGroups(guess, possible, COSTS) /
      (table.sumOverGroups(guess, possible, WEIGHTS) + (possible.includes(guess) ? WIN_WEIGHT : 0));
  return {
    isPlayedOut: false,
    best: (reach) => lowest([...sifted(possible), ...sifted(vocabulary.within(reach))], guessesWith),
    rate: (guess) => ({ win: 1, guesses: guessesWith(guess) }),
  };
};
