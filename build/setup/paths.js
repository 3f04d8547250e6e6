import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The checkout. It ends in no separator: on Windows, a last backslash would escape an argument's closing quote. */
export const root = resolve(fileURLToPath(new URL('../..', import.meta.url)));
