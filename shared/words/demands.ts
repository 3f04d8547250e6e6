import type { Lexicon } from './lexicon';
import { isHit, type Clue } from './marking';
import { codeOf } from './spelling';
import { has, keepOnly, remove, removeAll, type WordSet } from './word-set';

/** One thing that a clue says about the answer. A refusal quotes the demand that a guess broke. */
export type Demand =
  | { code: 'in-slot' | 'not-in-slot'; letter: string; slot: number }
  | { code: 'at-least' | 'at-most'; letter: string; count: number };

/** Everything a clue says. A `vowel` mark says nothing. */
export function demandsOf({ word, marks }: Clue): Demand[] {
  const told = marks.flatMap((mark, slot) => (mark === 'vowel' ? [] : [{ letter: word[slot], mark, slot }]));
  const demands: Demand[] = [];
  for (const { letter, mark, slot } of told) {
    if (mark === 'correct') demands.push({ code: 'in-slot', letter, slot });
  }
  for (const letter of new Set(told.map((tile) => tile.letter))) {
    const copies = told.filter((tile) => tile.letter === letter);
    const count = copies.filter((tile) => isHit(tile.mark)).length;
    if (count > 0) demands.push({ code: 'at-least', letter, count });
    if (count < copies.length) demands.push({ code: 'at-most', letter, count });
  }
  for (const { letter, mark, slot } of told) {
    if (mark !== 'correct') demands.push({ code: 'not-in-slot', letter, slot });
  }
  return demands;
}

/** Whether a demand asks for a letter, rather than forbidding one. */
export function isFinding({ code }: Demand): boolean {
  return code === 'in-slot' || code === 'at-least';
}

/** The words that a finding asks for, or that any other demand forbids. */
function subjectOf(lexicon: Lexicon, demand: Demand): WordSet {
  const code = codeOf(demand.letter);
  if ('slot' in demand) return lexicon.withLetterAt(code, demand.slot);
  return lexicon.withCopies(code, demand.code === 'at-least' ? demand.count : demand.count + 1);
}

export function meeting(lexicon: Lexicon, words: WordSet, demands: readonly Demand[]): number[] {
  const result = words.slice();
  for (const demand of demands)
    (isFinding(demand) ? keepOnly : removeAll)(result, subjectOf(lexicon, demand));
  return result;
}

/** Those of `words` that could still be the answer after a wrong guess. */
export function fitting(lexicon: Lexicon, words: WordSet, clue: Clue): WordSet {
  const result = meeting(lexicon, words, demandsOf(clue));
  remove(result, lexicon.idOf(clue.word));
  return result;
}

export function firstBroken(lexicon: Lexicon, word: string, demands: readonly Demand[]): Demand | null {
  const id = lexicon.idOf(word);
  return demands.find((demand) => has(subjectOf(lexicon, demand), id) !== isFinding(demand)) ?? null;
}
