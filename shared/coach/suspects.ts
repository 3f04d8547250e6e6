/** The words that a round's answers are taken to be among. */
import { range } from '../basics/collections';
import type { FinishedRound } from '../round/stored';
import type { Deal } from '../rules/setup';
import type { Lexicon, WordLists } from '../words/lexicon';
import { has } from '../words/word-set';
import { listsFor, wordsId, type WordSource } from '../words/words';
import { Vocabulary } from './vocabulary';

/** A player's own list with more words than this, of one length, is as good as a dictionary. */
const MOST_WITHHELD = 500;

/**
 * A short list of a player's own is kept from the coach wherever there is a dictionary, so that a review
 * gives away none of the words to come, and judges a guess by what the player could know.
 */
export function listsToReview({ words, files, own }: WordSource, { result }: FinishedRound): WordLists {
  const lists = listsFor(words, files, own);
  if (!own || !files || lists.answers.length > MOST_WITHHELD) return lists;
  const usual = listsFor({ script: words.script, length: words.length }, files);
  return { ...usual, everyday: [...(usual.everyday ?? []), ...result.answers] };
}

export function isWithheld({ words }: FinishedRound, lexicon: Lexicon): boolean {
  return words.list !== undefined && lexicon.id !== wordsId(words);
}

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
