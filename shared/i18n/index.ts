/** The interface's strings. Each language is a folder here, and is loaded only when it is spoken. */
import { LOCALES, type Locale, type Settings } from '../records/saved';
import type { Language } from '../words/languages';
import type { en } from './en';

/** English sets the shape. A string missing from another language fails the type check. */
export type Strings = typeof en;

/** The player's choice, or else the system's language if the interface speaks it. */
export function localeOf(settings: Settings | undefined, systemLanguage: Language): Locale {
  return settings?.locale ?? LOCALES.find((id) => id === systemLanguage) ?? 'en';
}

const kept = new Map<Locale, Strings>();

/**
 * For the strings that come with the page, which `build/locale-pages.ts` hands over.
 * @public
 */
export function keepStrings(locale: Locale, strings: Strings): void {
  kept.set(locale, strings);
}

/** A folder's `index.ts` exports its table under the language's id. */
export async function loadStrings(locale: Locale): Promise<Strings> {
  return kept.get(locale) ?? ((await import(`./${locale}/index.ts`)) as Record<Locale, Strings>)[locale];
}
