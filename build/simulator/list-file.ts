import { readFileSync } from 'node:fs';
import { Lexicon } from '../../shared/words/lexicon';
import { toKey } from '../../shared/words/spelling';

/** A mistake in the command or its files, to be reported without a stack trace. */
export class UsageError extends Error {}

/** The coach keeps a byte for every pair of answer and word, so the lists have limits. */
const LIMITS = { answers: 10_000, words: 50_000 };
const LONGEST_FILE = 2_000_000;

/** The keys of a file of one word a line, once each. Blank lines, letter case and accents do not matter. */
export function parseList(bytes: Uint8Array, name: string): string[] {
  if (bytes.length > LONGEST_FILE)
    throw new UsageError(`${name} is over the limit of ${LONGEST_FILE / 1e6} MB.`);
  const keys = new TextDecoder()
    .decode(bytes)
    .split(/\r\n?|\n/)
    .map((line, index) => {
      const key = toKey(line.trim());
      if (/^([a-z]{5})?$/.test(key)) return key;
      const problem = /[\0\uFFFD]/.test(line)
        ? 'is not UTF-8 text'
        : `is not a five-letter word: ${JSON.stringify(line.slice(0, 40))}`;
      throw new UsageError(`${name}, line ${index + 1}, ${problem}.`);
    });
  return [...new Set(keys.filter(Boolean))];
}

function readList(path: string): string[] {
  try {
    return parseList(readFileSync(path), path);
  } catch (error) {
    throw error instanceof UsageError
      ? error
      : new UsageError(`Cannot read ${path} (${(error as NodeJS.ErrnoException).code}).`);
  }
}

/** The guess file may repeat the answers or leave them out. */
export function readLexicon(answersPath: string, guessesPath: string): Lexicon {
  const answers = readList(answersPath);
  const isAnswer = new Set(answers);
  const guesses = readList(guessesPath).filter((key) => !isAnswer.has(key));
  if (answers.length === 0) throw new UsageError(`${answersPath} has no words.`);
  if (answers.length > LIMITS.answers || answers.length + guesses.length > LIMITS.words) {
    throw new UsageError(
      `The lists are over the limit of ${LIMITS.answers} answers and ${LIMITS.words} words in all.`,
    );
  }
  return new Lexicon({ answers, guesses });
}
