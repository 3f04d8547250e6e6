import type { Locale } from '../records/saved';
import { en } from './en';
import { pt } from './pt';

/** English sets the shape. A string missing from another language fails the type check. */
export type Strings = typeof en;

export const STRINGS: Record<Locale, Strings> = { en, pt };
