/** What an entry of a player's own list may be, whether it comes from a file or a code. */
import { isWrittenIn, toKey, type Alphabet } from '../alphabet';
import { LENGTHS } from '../languages';
import type { OwnList } from '../words';

export type Entry = OwnList['entries'][number];
type WordFault = 'not-a-word' | 'other-alphabet' | 'too-short' | 'too-long';

/** Each leaves its word out, except that a long clue is cut. `too-many` leaves out all that follows too. */
export interface LineProblem {
  code: WordFault | 'open-quote' | 'same-letters' | 'long-clue' | 'too-many';
  /** Counts from one. */
  line: number;
  value: string;
}

export const MOST_WORDS = 20_000;
export const LONGEST_CLUE = 200;

/** Letters of one UTF-16 unit, each with the few accents that it can bear. */
const WORD = /^(?:(?=[^\u{10000}-\u{10ffff}])\p{L}\p{Mn}{0,2})+$/u;
/** Longer than any word, and short enough for any pattern. */
const LONGEST_TEXT = 100;

/** One line with nothing in it that is invisible or reorders text, cut to `longest` UTF-16 units. */
export function plainText(text: string, longest = Infinity): string {
  return text
    .replace(/(?!\u200d)\p{Cf}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize()
    .slice(0, longest)
    .replace(/\p{Cs}/gu, '')
    .trimEnd();
}

export function isWord(text: string): boolean {
  return text.length <= LONGEST_TEXT && WORD.test(text);
}

/** Why a word cannot be played, or null if it can. */
export function faultIn(alphabet: Alphabet, word: string): WordFault | null {
  if (!isWord(word)) return 'not-a-word';
  const key = toKey(alphabet, word);
  if (!isWrittenIn(alphabet, key)) return 'other-alphabet';
  if (key.length < Math.min(...LENGTHS)) return 'too-short';
  return key.length > Math.max(...LENGTHS) ? 'too-long' : null;
}

export function entryOf(word: string, writtenClue = ''): Entry {
  const clue = plainText(writtenClue, LONGEST_CLUE);
  return clue ? { word, clue } : { word };
}
