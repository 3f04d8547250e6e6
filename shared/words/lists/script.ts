/** Which alphabet, and which dictionary if any, a player's own words are written for. */
import { sortedBy } from '../../basics/collections';
import { isWrittenIn, MOST_LETTERS, toKey, type Alphabet } from '../alphabet';
import { A_TO_Z, LANGUAGE_IDS, LANGUAGES, type Language } from '../languages';
import { isAlphabet, localeOf, OTHER_ALPHABETS } from '../other-alphabets';
import { alphabetOf, languageOf, type Script } from '../words';

/** By locale: what its words are spelled with besides the letters of its alphabet. */
const MARKED: Partial<Record<string, string>> = {
  pt: 'áàâãçéêíóôõúü',
  es: 'áéíóúü',
  fr: 'àâæçéèêëîïôœùûüÿ',
  it: 'àèéìíòóùú',
  de: 'ß',
  tr: 'âîû',
  ru: 'ё\u0301',
  el: 'άέήίόύώϊϋΐΰς',
};
/** A list stays in the preferred language if only about this share of it is like café or Björn. */
const LOANS = 0.1;
const WRITING_SYSTEMS = [/^[\p{sc=Latn}\p{M}]+$/u, /^[\p{sc=Cyrl}\p{M}]+$/u, /^[\p{sc=Grek}\p{M}]+$/u];
const ANOTHER_SYSTEM = /^[^\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}]+$/u;

function isNative({ locale, letters }: Alphabet, word: string): boolean {
  const known = letters + (MARKED[locale] ?? '');
  return [...word.toLocaleLowerCase(locale)].every((character) => known.includes(character));
}

/** The words of the writing system that has the most. A stray from another must not decide the alphabet. */
function mainWords(words: readonly string[]): string[] {
  const groups = [...WRITING_SYSTEMS, ANOTHER_SYSTEM].map((system) =>
    words.filter((word) => system.test(word)),
  );
  return sortedBy(groups, (group) => -group.length)[0];
}

/** The words' own letters, the commonest first if there are too many, and A to Z around Latin ones. */
function lettersOf(words: readonly string[]): string {
  const text = words.join(' ');
  const turkish = /[ıİ]/.test(text) ? 'ı' : '';
  const uses = new Map<string, number>();
  for (const letter of text.toLocaleLowerCase(localeOf(turkish)))
    uses.set(letter, (uses.get(letter) ?? 0) + 1);
  const used = sortedBy([...uses.keys()].filter(isAlphabet), (letter) => -(uses.get(letter) ?? 0));
  const latin = words.length === 0 || WRITING_SYSTEMS[0].test(words[0]) ? A_TO_Z : '';
  const letters = [...new Set([...turkish, ...used, ...latin])].slice(0, MOST_LETTERS);
  return letters.sort(new Intl.Collator(localeOf(turkish)).compare).join('');
}

/** Every script that the words can be played in, the likeliest first. The last resort has just their letters. */
export function scriptsFor(allWords: readonly string[], preferred: Language): Script[] {
  const words = mainWords(allWords);
  const languages = [...new Set([preferred, ...LANGUAGE_IDS])].map((language) => ({ language }));
  const own = lettersOf(words);
  const bare = [...new Set([...OTHER_ALPHABETS.map(({ letters }) => letters), own])];
  const marked = words.filter((word) => !/^[a-z]+$/.test(word));
  const isLoan = (word: string): boolean => LANGUAGE_IDS.some((id) => isNative(LANGUAGES[id].alphabet, word));

  function isLikely(script: Script): boolean {
    const alphabet = alphabetOf({ script });
    if (languageOf({ script }) !== preferred) return marked.every((word) => isNative(alphabet, word));
    const foreign = marked.filter((word) => !isNative(alphabet, word));
    return foreign.length <= Math.round(words.length * LOANS) && foreign.every(isLoan);
  }

  const characters = [...new Set(words.join(''))].join('');
  const possible = [...languages, ...bare.map((letters) => ({ letters }))].filter((script: Script) => {
    const alphabet = alphabetOf({ script });
    return alphabet.letters === own || isWrittenIn(alphabet, toKey(alphabet, characters));
  });
  const likeliest = possible.find(isLikely) ?? possible[possible.length - 1];
  return [likeliest, ...possible.filter((script) => script !== likeliest)];
}
