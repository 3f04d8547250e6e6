/** The languages that have word lists, and the lengths that each is played at. */
import { keysOf } from '../basics/collections';
import type { Alphabet } from './alphabet';
import { LAYOUTS } from './keyboards';

interface LanguageFacts {
  /** In the language itself. */
  name: string;
  alphabet: Alphabet;
  /** Whether its words have accents that are not typed. */
  hasAccents: boolean;
  /** A word's dictionary page is at this address followed by the word. */
  dictionary: string;
}

export const A_TO_Z = 'abcdefghijklmnopqrstuvwxyz';

function language(name: string, locale: string, own: Partial<Alphabet> = {}): LanguageFacts {
  return {
    name,
    hasAccents: true,
    alphabet: { locale, letters: A_TO_Z, vowels: 'aeiou', keyboard: LAYOUTS.qwerty, ...own },
    dictionary: `https://${locale}.wiktionary.org/wiki/`,
  };
}

/** Only ever added to at the end: challenge codes rely on the order. */
export const LANGUAGES = {
  pt: language('Português (Brasil)', 'pt'),
  en: { ...language('English (US)', 'en'), hasAccents: false },
  es: language('Español', 'es', {
    letters: 'abcdefghijklmnñopqrstuvwxyz',
    keyboard: ['qwertyuiop', 'asdfghjklñ', 'zxcvbnm'],
  }),
  fr: language('Français', 'fr', { vowels: 'aeiouy', keyboard: LAYOUTS.azerty }),
  it: language('Italiano', 'it'),
  de: {
    ...language('Deutsch', 'de', {
      letters: 'aäbcdefghijklmnoöpqrstuüvwxyz',
      vowels: 'aäeioöuü',
      keyboard: ['qwertzuiopü', 'asdfghjklöä', 'yxcvbnm'],
    }),
    hasAccents: false,
  },
};

export type Language = keyof typeof LANGUAGES;
export const LANGUAGE_IDS = keysOf(LANGUAGES);

export const LENGTHS = [4, 5, 6, 7, 8] as const;
export const USUAL_LENGTH = 5;
