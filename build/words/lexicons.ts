/** The shipped word lists, for the build, scripts and tests. */
import { existsSync, readFileSync } from 'node:fs';
import { remembered } from '../../shared/basics/collections';
import { USUAL_LENGTH, type Language } from '../../shared/words/languages';
import { Lexicon } from '../../shared/words/lexicon';
import { listsFor, wordsIn, type ShippedFiles } from '../../shared/words/words';
import { listPath } from './lists';

const NAMES = ['answers', 'everyday', 'guesses', 'unlisted', 'schedule', 'release-1-schedule'];

export function shippedFiles(language: Language, length: number): ShippedFiles {
  const pathOf = (name: string): string => listPath(language, length, `${name}.txt`);
  const files = NAMES.filter((name) => existsSync(pathOf(name)));
  return Object.fromEntries(files.map((name) => [name, readFileSync(pathOf(name), 'utf8')])) as ShippedFiles;
}

const built = new Map<string, Lexicon>();

export function lexicons(language: Language, length: number = USUAL_LENGTH): Lexicon {
  return remembered(
    built,
    `${language}-${length}`,
    () => new Lexicon(listsFor(wordsIn(language, length), shippedFiles(language, length))),
  );
}
