/** The three simple players. Each picks among the words that it may play. */
import { remembered } from '../../shared/basics/collections';
import type { Random } from '../../shared/basics/random';
import { PatternTable } from '../../shared/coach/patterns';
import { shortlist } from '../../shared/coach/shortlist';
import type { Lexicon } from '../../shared/words/lexicon';
import { idsOf, keepOnly, nthId, sizeOf, type WordSet } from '../../shared/words/word-set';

export const SIMPLE_STRATEGIES = ['random', 'rare', 'conserve'] as const;

export interface Turn {
  words: WordSet;
  /** The letters that are known to be in the answer, in any number of lists. */
  found: readonly (readonly string[])[];
  /** The same for two turns only if they have the same guesses and marks behind them. */
  path: string;
  /** A word not to play while there is any other, or -1. */
  shunned: number;
}

export type Strategy = (turn: Turn) => number;

const MOST_REMEMBERED = 200_000;

/**
 * Picks the earliest word whose distinct letters cost least. A position is worked out once, with a second
 * choice in hand. Prices follow the order of the alphabet.
 */
function cheapest(lexicon: Lexicon, pricesAt: (turn: Turn) => number[]): Strategy {
  const { parts, partsOf } = new PatternTable(lexicon);
  const { length } = lexicon;
  const letters = partsOf.map((part) => (part === 0 ? 0 : parts[part].letter + 1));
  const known = new Map<string, number[]>();
  return (turn) => {
    if (known.size > MOST_REMEMBERED) known.clear();
    const choices = remembered(known, turn.path, () => {
      const prices = Int32Array.of(0, ...pricesAt(turn));
      return shortlist(idsOf(turn.words), 2, (id, bar) => {
        let total = 0;
        for (let at = id * length, end = at + length; at < end && total < bar; at++)
          total += prices[letters[at]];
        return total;
      });
    });
    return choices[choices[0] === turn.shunned ? choices.length - 1 : 0];
  };
}

function answersWith(lexicon: Lexicon, letter: string): number {
  const words = lexicon.answers.slice();
  keepOnly(words, lexicon.withCopies(letter, 1));
  return sizeOf(words);
}

export function simpleStrategy(
  name: (typeof SIMPLE_STRATEGIES)[number],
  lexicon: Lexicon,
  next: Random,
): Strategy {
  const letters = [...lexicon.alphabet.letters];
  if (name === 'conserve')
    return cheapest(lexicon, ({ found }) =>
      letters.map((letter) => Number(!found.some((list) => list.includes(letter)))),
    );
  if (name === 'rare') {
    const prices = letters.map((letter) => answersWith(lexicon, letter));
    return cheapest(lexicon, () => prices);
  }
  return ({ words, shunned }) => {
    const size = sizeOf(words);
    for (;;) {
      const id = nthId(words, Math.floor(next() * size));
      if (id !== shunned || size === 1) return id;
    }
  };
}
