/** The files in `assets/words`. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '../../shared/words/languages';
import { root } from '../setup/paths.js';

function folder(language: Language, length: number): string {
  return join(root, 'assets/words', language, String(length));
}

export function readList(language: Language, length: number, file: string): string[] {
  return readFileSync(join(folder(language, length), file), 'utf8').match(/.+/g) ?? [];
}

export function writeList(language: Language, length: number, file: string, lines: readonly string[]): void {
  mkdirSync(folder(language, length), { recursive: true });
  writeFileSync(join(folder(language, length), file), lines.map((line) => `${line}\n`).join(''));
}
