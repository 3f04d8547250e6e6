/** Every interface language at once, which only tests need. */
import { loadStrings } from '../i18n';
import { LOCALES } from '../records/saved';

export const STRINGS = Object.fromEntries(
  await Promise.all(LOCALES.map(async (locale) => [locale, await loadStrings(locale)])),
);
