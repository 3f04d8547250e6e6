/** The three simple players. They pick among the legal words in Reverse, and elsewhere among the first open board's answers. */
import { remembered } from '../../shared/basics/collections';
import type { Random } from '../../shared/basics/random';
import type { Coach } from '../../shared/coach/coach';
import type { Moment } from '../../shared/coach/position';
import { shortlist } from '../../shared/coach/shortlist';
import type { Lexicon } from '../../shared/words/lexicon';
import { isHit, patternOf } from '../../shared/words/marking';
import { idsOf, keepOnly, nthId, sizeOf, type WordSet } from '../../shared/words/word-set';

export const SIMPLE_STRATEGIES = ['random', 'rare', 'conserve'] as const;

/** Gives a word's id. `shunned` is a word not to play while there is any other, or -1. */
export type Strategy = (moment: Moment, shunned: number) => number;

const MOST_REMEMBERED = 200_000;

function wordsAt({ observer, tools }: Coach, moment: Moment): WordSet {
  const pool = moment.play.state.trap?.pools.at(-1);
  return pool?.words ?? tools.table.lexicon.setOf(observer.look(moment).boards[0].possible);
}

/** The letters that are known to be in the answer. */
function foundAt({ play, at }: Moment): string[] {
  const obligations = play.state.trap?.obligations;
  if (obligations) return [...obligations.locks, ...obligations.moving];
  const rows = play.show(at).boards.find(({ state }) => state === 'open')?.rows ?? [];
  return rows.flatMap(({ key, marks }) => [...key].filter((_, slot) => isHit(marks[slot])));
}

/** The same for two moments only if they look the same. Reverse has a shorter way than drawing its board. */
function pathTo({ observer }: Coach, moment: Moment): string {
  const { trap, rows, answers } = moment.play.state;
  if (!trap) return observer.keyOf(moment);
  return rows.reduce((path, { key }) => path + key + patternOf(key, answers[0].key), '');
}

/**
 * Picks the earliest word whose distinct letters cost least. A position is worked out once, with a second
 * choice in hand. `pricesAt` follows the order of the alphabet.
 */
function cheapest(coach: Coach, pricesAt: (moment: Moment) => readonly number[]): Strategy {
  const { parts, partsOf, lexicon } = coach.tools.table;
  const { length } = lexicon;
  const letters = Uint8Array.from(partsOf, (part) => (part === 0 ? 0 : parts[part].letter + 1));
  const known = new Map<string, number[]>();
  return (moment, shunned) => {
    if (known.size > MOST_REMEMBERED) known.clear();
    const choices = remembered(known, pathTo(coach, moment), () => {
      const prices = [0, ...pricesAt(moment)];
      return shortlist(idsOf(wordsAt(coach, moment)), 2, (id) => {
        let total = 0;
        for (let at = id * length, end = at + length; at < end; at++) total += prices[letters[at]];
        return total;
      });
    });
    return choices[0] === shunned ? (choices.at(1) ?? shunned) : choices[0];
  };
}

function answersWith(lexicon: Lexicon, letter: string): number {
  const words = lexicon.answers.slice();
  keepOnly(words, lexicon.withCopies(letter, 1));
  return sizeOf(words);
}

export function simpleStrategy(
  name: (typeof SIMPLE_STRATEGIES)[number],
  coach: Coach,
  next: Random,
): Strategy {
  const { lexicon } = coach.tools.table;
  const letters = [...lexicon.alphabet.letters];
  if (name === 'conserve')
    return cheapest(coach, (moment) => {
      const found = foundAt(moment);
      return letters.map((letter) => Number(!found.includes(letter)));
    });
  if (name === 'rare') {
    const prices = letters.map((letter) => answersWith(lexicon, letter));
    return cheapest(coach, () => prices);
  }
  return (moment, shunned) => {
    const words = wordsAt(coach, moment);
    const size = moment.play.state.trap?.pools.at(-1)?.count ?? sizeOf(words);
    for (;;) {
      const id = nthId(words, Math.floor(next() * size));
      if (id !== shunned || size === 1) return id;
    }
  };
}
