/** The three simple players. Each picks among the words that it may play. */
import { range } from '../../shared/lists';
import type { Random } from '../../shared/random';
import type { Lexicon } from '../../shared/words/lexicon';
import type { LetterSet } from '../../shared/words/spelling';
import { countBits, lowestBit, nthId, sizeOf, type WordSet } from '../../shared/words/word-set';

export const SIMPLE_STRATEGIES = ['random', 'rare', 'conserve'] as const;

export interface Turn {
  words: WordSet;
  /** The letters that are known to be in the answer. */
  found: LetterSet;
  /** The same for two turns only if they have the same guesses and marks behind them. */
  path: string;
  /** A word not to play while there is any other, or -1. */
  shunned: number;
}

export type Strategy = (turn: Turn) => number;

/** Picks the earliest of the cheapest words. A position is worked out once, with a second choice in hand. */
function cheapest(cost: (id: number, found: LetterSet) => number): Strategy {
  const known = new Map<string, [first: number, second: number]>();
  return ({ words, found, path, shunned }) => {
    let choices = known.get(path);
    if (!choices) {
      let [first, second, firstCost, secondCost] = [-1, -1, Infinity, Infinity];
      for (let block = 0; block < words.length; block++) {
        for (let bits = words[block]; bits !== 0; bits &= bits - 1) {
          const id = block * 32 + lowestBit(bits);
          const price = cost(id, found);
          if (price >= secondCost) continue;
          if (price < firstCost) [second, secondCost, first, firstCost] = [first, firstCost, id, price];
          else [second, secondCost] = [id, price];
        }
      }
      known.set(path, (choices = [first, second < 0 ? first : second]));
    }
    return choices[choices[0] === shunned ? 1 : 0];
  };
}

/** For each word, the sum over its distinct letters of the answers that contain the letter. */
function commonness({ letters, answerCount }: Lexicon): Int32Array {
  const answersWith = range(32).map((code) =>
    letters.subarray(0, answerCount).reduce((count, set) => count + ((set >>> code) & 1), 0),
  );
  return letters.map((set) => {
    let total = 0;
    for (let rest = set; rest !== 0; rest &= rest - 1) total += answersWith[lowestBit(rest)];
    return total;
  });
}

export function simpleStrategy(
  name: (typeof SIMPLE_STRATEGIES)[number],
  lexicon: Lexicon,
  next: Random,
): Strategy {
  if (name === 'conserve') return cheapest((id, found) => countBits(lexicon.letters[id] & ~found));
  if (name === 'rare') {
    const costs = commonness(lexicon);
    return cheapest((id) => costs[id]);
  }
  return ({ words, shunned }) => {
    const size = sizeOf(words);
    for (;;) {
      const id = nthId(words, Math.floor(next() * size));
      if (id !== shunned || size === 1) return id;
    }
  };
}
