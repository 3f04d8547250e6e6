/** The words that a round's answers are taken to be among. */
import { range } from '../basics/collections';
import type { Deal } from '../rules/setup';
import type { Lexicon } from '../words/lexicon';
import { has } from '../words/word-set';
import { Vocabulary } from './vocabulary';

/** The ids of those of some spelled words that are in the lexicon. */
export function idsOfWords(words: readonly string[], lexicon: Lexicon): number[] {
  return words.map((word) => lexicon.idOf(lexicon.read(word).key)).filter((id) => id >= 0);
}

/** The list that a deal was drawn from. */
export function listOf({ release }: Deal, lexicon: Lexicon): readonly number[] {
  if (!release || lexicon.firstSchedule.length === 0) return range(lexicon.answerCount);
  return idsOfWords(lexicon.firstSchedule, lexicon)
    .filter((id) => !has(lexicon.unlisted, id))
    .sort((a, b) => a - b);
}

/** A friend's word may be off the list. A guess is then judged among the everyday words, or among all. */
export function widened(
  list: readonly number[],
  answers: readonly string[],
  lexicon: Lexicon,
): readonly number[] {
  const ids = idsOfWords(answers, lexicon);
  if (ids.every((id) => list.includes(id))) return list;
  return new Vocabulary(lexicon).within(Math.max(...ids) < lexicon.everydayCount ? 'everyday' : 'any');
}
