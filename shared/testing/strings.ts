/** Every interface language at once, which only tests need. */
import { loadStrings } from '../i18n';
import { LOCALES } from '../records/saved';

export const STRINGS = Object.fromEntries(
  await Promise.all(LOCALES.map(async (locale) => [locale, await loadStrings(locale)])),
);

/** A value that was missing or never put into words, a stray space, or a typewriter's quotation mark. */
export const SENSELESS = /undefined|NaN|Infinity|\[object| {2}| [,.](?!\w)|^ | $|['"]/;
