import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../setup/paths.js';

/** The path of a file inside an installed package, whether or not the package exports it. */
export function packageFile(path: string): string {
  return join(root, 'node_modules', path);
}

export function packageList(path: string): string[] {
  return JSON.parse(readFileSync(packageFile(path), 'utf8')) as string[];
}

/** The lines of one of our own lists, where `#` starts a comment. */
export function curatedLines(name: string): string[] {
  const text = readFileSync(join(root, 'build/words/curated', `${name}.txt`), 'utf8');
  return text.split('\n').filter((line) => line !== '' && !line.startsWith('#'));
}

export function curated(name: string): string[] {
  return curatedLines(name).flatMap((line) => line.split(' '));
}

export interface Vocabulary {
  /** Every accepted word, one spelling for each key. */
  accepted: string[];
  answers: string[];
}
