/** What clues say about the answer, in a form that one word or a whole set can be held to. */
import { remembered } from '../basics/collections';
import type { WordIndex } from './lexicon';
import { isHit, type Clue } from './marking';
import { keepOnly, remove, removeAll, type MutableWordSet, type WordSet } from './word-set';

/** One thing that a clue says. A refusal quotes the demand that a guess broke. */
export type Demand =
  | { code: 'in-slot' | 'not-in-slot'; letter: string; slot: number }
  | { code: 'at-least' | 'at-most'; letter: string; count: number };

/** Everything a clue says. A `vowel` mark says nothing. */
export function demandsOf({ key, marks }: Clue): Demand[] {
  const demands: Demand[] = [];
  const letters = new Map<string, { copies: number; count: number }>();
  marks.forEach((mark, slot) => {
    if (mark === 'vowel') return;
    const letter = key[slot];
    const told = remembered(letters, letter, () => ({ copies: 0, count: 0 }));
    told.copies++;
    if (isHit(mark)) told.count++;
    if (mark === 'correct') demands.push({ code: 'in-slot', letter, slot });
  });
  letters.forEach(({ copies, count }, letter) => {
    if (count > 0) demands.push({ code: 'at-least', letter, count });
    if (count < copies) demands.push({ code: 'at-most', letter, count });
  });
  marks.forEach((mark, slot) => {
    if (mark !== 'correct' && mark !== 'vowel')
      demands.push({ code: 'not-in-slot', letter: key[slot], slot });
  });
  return demands;
}

/** Whether a demand asks for a letter, rather than forbidding one. */
export function isFinding({ code }: Demand): boolean {
  return code === 'in-slot' || code === 'at-least';
}

/** The fewest copies of its letter that a finding asks for, or that a limit forbids. */
function copiesIn(demand: Demand & { count: number }): number {
  return isFinding(demand) ? demand.count : demand.count + 1;
}

export function meeting(lexicon: WordIndex, words: WordSet, demands: readonly Demand[]): MutableWordSet {
  const result = words.slice();
  for (const demand of demands) {
    const subject =
      'slot' in demand
        ? lexicon.withLetterAt(demand.letter, demand.slot)
        : lexicon.withCopies(demand.letter, copiesIn(demand));
    (isFinding(demand) ? keepOnly : removeAll)(result, subject);
  }
  return result;
}

/** Those of `words` that could still be the answer after a wrong guess. */
export function fitting(lexicon: WordIndex, words: WordSet, clue: Clue): MutableWordSet {
  const result = meeting(lexicon, words, demandsOf(clue));
  remove(result, lexicon.idOf(clue.key));
  return result;
}

export function firstBroken(key: string, demands: readonly Demand[]): Demand | null {
  const isSubject = (demand: Demand): boolean =>
    'slot' in demand
      ? key[demand.slot] === demand.letter
      : key.split(demand.letter).length > copiesIn(demand);
  return demands.find((demand) => isSubject(demand) !== isFinding(demand)) ?? null;
}
