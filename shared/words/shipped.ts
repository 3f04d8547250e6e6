import type { Language } from '../ids';
import { remembered } from '../lists';
import { Lexicon, type WordLists } from './lexicon';

export type Lexicons = (language: Language) => Lexicon;

/** Builds each language's lexicon on first use, from the text of its files in `assets/words`. */
export function shippedLexicons(read: (language: Language, list: keyof WordLists) => string): Lexicons {
  const built = new Map<Language, Lexicon>();
  return (language) =>
    remembered(built, language, () => {
      const words = (list: keyof WordLists): string[] => read(language, list).match(/\S+/g) ?? [];
      return new Lexicon({
        answers: words('answers'),
        guesses: words('guesses'),
        unlisted: words('unlisted'),
        schedule: words('schedule'),
      });
    });
}
