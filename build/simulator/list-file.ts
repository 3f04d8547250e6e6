/** Word lists from files, read with the game's own parser. */
import { readFileSync } from 'node:fs';
import { isWrittenIn, toKey } from '../../shared/words/alphabet';
import type { Language } from '../../shared/words/languages';
import { Lexicon } from '../../shared/words/lexicon';
import { LIST_LIMIT_MB } from '../../shared/words/lists/bytes';
import { MOST_WORDS, type LineProblem } from '../../shared/words/lists/entries';
import { decodeList, parseList, type ParsedList } from '../../shared/words/lists/parser';
import { alphabetOf, type Script } from '../../shared/words/words';

/** A mistake in the command or its files, to be reported without a stack trace. */
export class UsageError extends Error {}

/** The problems that stop a run. The others lose no word that could be played. */
const PROBLEMS: Partial<Record<LineProblem['code'], string>> = {
  'not-a-word': 'is not a word',
  'open-quote': 'has a quote that is not closed',
  'other-alphabet': 'is in another alphabet',
  'too-short': 'is too short',
  'too-long': 'is too long',
  'too-many': `is past the limit of ${MOST_WORDS} words`,
};

function bytesOf(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    throw new UsageError(`Cannot read ${path} (${(error as NodeJS.ErrnoException).code}).`);
  }
}

function readList(path: string, language: Language, script?: Script): ParsedList {
  const file = decodeList(bytesOf(path), path);
  if ('problem' in file) {
    const isLarge = file.problem.code === 'list-too-large';
    throw new UsageError(
      `${path} is ${isLarge ? `over the limit of ${LIST_LIMIT_MB} MB` : 'not UTF-8 text'}.`,
    );
  }
  const list = parseList(file.text, language, script);
  const problem = list.problems.find(({ code }) => PROBLEMS[code]);
  if (!problem) return list;
  const { line, code, value } = problem;
  throw new UsageError(`${path}, line ${line}, ${PROBLEMS[code]}: ${JSON.stringify(value.slice(0, 40))}.`);
}

/**
 * The guess file may repeat the answers or leave them out. Only words of one length are used: `length`,
 * or else that of the first answer.
 */
export function readLexicon(
  answersPath: string,
  guessesPath: string,
  language: Language,
  length?: number,
): Lexicon {
  const listed = readList(answersPath, language);
  const others = readList(guessesPath, language, listed.script);
  const alphabet = alphabetOf(listed);
  const keysIn = ({ entries }: ParsedList): string[] => entries.map(({ word }) => toKey(alphabet, word));
  const letters = length ?? keysIn(listed).at(0)?.length ?? 0;
  const [answers, guesses] = [listed, others].map((list) =>
    keysIn(list).filter((key) => key.length === letters),
  );
  if (answers.length === 0)
    throw new UsageError(`${answersPath} has no words${length ? ` of ${length} letters` : ''}.`);
  const stray = guesses.find((key) => !isWrittenIn(alphabet, key));
  if (stray)
    throw new UsageError(`${guessesPath} has a word in another alphabet than the answers: "${stray}".`);
  return new Lexicon({ id: 'files', alphabet, length: letters, answers, guesses });
}
