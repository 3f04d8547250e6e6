import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { shippedLexicons } from '../../shared/words/shipped';
import { root } from '../setup/paths.js';

/** The shipped word lists, for scripts and tests. */
export const lexicons = shippedLexicons((language, list) =>
  readFileSync(join(root, 'assets/words', language, `${list}.txt`), 'utf8'),
);
