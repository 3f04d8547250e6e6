/**
 * Evasive: the word dodges into the largest group of a hidden half of the answers. Not knowing the
 * half, the coach takes each group to be chosen in proportion to the cube of its size.
 */
import type { PatternTable } from '../patterns';
import { lowest } from '../shortlist';
import { sayableIds, type Adviser } from './adviser';

/** A guess that could be the answer wins only if nothing else is alive, so its group counts for half. */
const WIN_WEIGHT = 0.5;

/** Guesses that it takes to corner a word among this many. Exact for one and two, and fitted beyond. */
function guessesFor(size: number): number {
  return 1 + (2 / 3) * Math.log2(size) ** 0.62;
}

export function corneringAdviser(table: PatternTable): Adviser {
  const everyId = sayableIds(table.lexicon);

  function values(guesses: readonly number[], possible: readonly number[]): number[] {
    const weights = table.sumOverGroups(guesses, possible, (size) => size ** 3);
    const costs = table.sumOverGroups(guesses, possible, (size) => size ** 3 * guessesFor(size));
    const isPossible = new Set(possible);
    return guesses.map((guess, index) => {
      const win = Number(isPossible.has(guess));
      return 1 + (costs[index] - win) / (weights[index] - win * (1 - WIN_WEIGHT));
    });
  }

  return {
    unit: 'guesses',
    best({ boards: [{ possible }] }) {
      const guesses = possible.concat(everyId);
      const all = values(guesses, possible);
      const { item, score } = lowest(guesses, (_, index) => all[index]);
      return { guess: item, value: score };
    },
    weigh: ({ boards: [{ possible }] }, guess) => ({ value: values([guess], possible)[0] }),
    explain({ boards: [{ possible }] }, { guess }) {
      const largest = Math.max(...[...table.split(guess, possible).values()].map((group) => group.length));
      return possible.length === 1 ? { code: 'only' } : { code: 'corners', largest };
    },
  };
}
