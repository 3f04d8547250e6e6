/** The files in `assets/words`. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Language } from '../../shared/words/languages';
import { root } from '../setup/paths.js';

export function listPath(language: Language, length: number, file: string): string {
  return join(root, 'assets/words', language, String(length), file);
}

export function readList(language: Language, length: number, file: string): string[] {
  return readFileSync(listPath(language, length, file), 'utf8').match(/.+/g) ?? [];
}

export function writeList(language: Language, length: number, file: string, lines: readonly string[]): void {
  const path = listPath(language, length, file);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, lines.map((line) => `${line}\n`).join(''));
}
