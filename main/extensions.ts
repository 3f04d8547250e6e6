/** The kinds of file that the game opens. */
import { extname } from 'node:path';

export const LIST_EXTENSIONS = ['txt', 'csv', 'tsv'];
export const HISTORY_EXTENSIONS = ['json', 'jsonl'];

export function hasExtension(path: string, extensions: readonly string[]): boolean {
  return extensions.includes(extname(path).slice(1).toLowerCase());
}
