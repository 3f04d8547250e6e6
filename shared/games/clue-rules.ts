/** The two rules that hold a guess to earlier clues: Keep found letters and Every clue binds. */
import type { RuleId } from '../ids';
import { demandsOf, firstBroken, fitting, isFinding, meeting } from '../words/demands';
import type { Lexicon } from '../words/lexicon';
import type { Clue } from '../words/marking';
import type { WordSet } from '../words/word-set';
import type { Refusal } from './game';

export function bindsClues(rules: readonly RuleId[]): boolean {
  return rules.includes('every-clue') || rules.includes('keep-found');
}

/** Those of `words` that the rules still allow after a clue. */
export function allowedAfter(
  lexicon: Lexicon,
  rules: readonly RuleId[],
  words: WordSet,
  clue: Clue,
): WordSet {
  if (rules.includes('every-clue')) return fitting(lexicon, words, clue);
  return rules.includes('keep-found') ? meeting(lexicon, words, demandsOf(clue).filter(isFinding)) : words;
}

export function refuseByClues(
  lexicon: Lexicon,
  rules: readonly RuleId[],
  clues: readonly Clue[],
  word: string,
): Refusal | null {
  if (!bindsClues(rules)) return null;
  const demands = clues.flatMap(demandsOf);
  if (!rules.includes('every-clue')) return firstBroken(lexicon, word, demands.filter(isFinding));
  return clues.some((clue) => clue.word === word)
    ? { code: 'repeated' }
    : firstBroken(lexicon, word, demands);
}
