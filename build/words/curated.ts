/** Our own model-labelled lists, in `curated/<language>/`. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from '../../shared/words/languages';
import { root } from '../setup/paths.js';

type List = 'added' | 'removed' | 'more-answers' | 'not-answers' | 'not-everyday' | 'unlisted' | 'irregular';

function folder(language: Language): string {
  return join(root, 'build/words/curated', language);
}

export function curatedFiles(language: Language): string[] {
  return readdirSync(folder(language)).sort();
}

export function curatedText(language: Language, file: string): string {
  const path = join(folder(language), file);
  return existsSync(path) ? readFileSync(path, 'utf8').normalize() : '';
}

/** Words between spaces, where `#` starts a comment. */
export function curated(language: Language, list: List): string[] {
  return curatedText(language, `${list}.txt`).replace(/#.*/g, '').match(/\S+/g) ?? [];
}
