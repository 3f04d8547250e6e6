/** Judges from frequencies whether a spelling is used as the word that a dictionary says it is. */
import { toKey } from '../../shared/words/alphabet';
import { LANGUAGE_IDS, LANGUAGES, type Language } from '../../shared/words/languages';
import { caseless, spoken, written, zxcvbn, type Frequency } from './frequency';
import { append, type Entry, type Source } from './source';

/** A noun or adjective that is really in use has inflections at least this share as common as itself. */
const INFLECTED_SHARE = 0.04;
/** A word this many times commoner in English than in its own language owes its count to English text. */
const ENGLISH_EXCESS = 15;

/** Per million words. */
const COMMONEST_NAME = 250;
/** A name is also a plain word if writing leads speech by less than this, and English by more than this. */
const SPOKEN_SHORTFALL = 5;
const LOCAL_LEAD = 8;
/** Rarer surnames lend too little to matter. */
const SURNAMES = 2000;

function peopleOf(language: Language): string[] {
  return [...zxcvbn(language, 'firstnames'), ...zxcvbn(language, 'lastnames').slice(0, SURNAMES)];
}

export class Usage {
  readonly written: Frequency;
  readonly spoken: Frequency;
  readonly #english: Frequency;
  readonly #isName: (word: string) => boolean;
  readonly #entries = new Map<string, Entry[]>();

  constructor(language: Language, source: Source) {
    this.written = written(language);
    this.spoken = spoken(language);
    this.#english = written('en');
    const key = (word: string): string => toKey(LANGUAGES[language].alphabet, word);
    const names = new Set(source.names.map(caseless));
    const people = new Set(peopleOf(language));
    const abroad = new Set(LANGUAGE_IDS.flatMap(peopleOf));
    const isListed = (word: string): boolean =>
      names.has(caseless(word)) ||
      people.has(key(word)) ||
      (abroad.has(key(word)) && this.isInternational(word));
    // Films are mostly translated, so they seldom have local names, and the names they do have are in English too.
    const isPlainWord = (word: string): boolean =>
      this.written(word) < SPOKEN_SHORTFALL * this.spoken(word) &&
      this.written(word) > LOCAL_LEAD * this.#english(key(word));
    this.#isName = (word) => this.written(word) < COMMONEST_NAME && isListed(word) && !isPlainWord(word);
    for (const entry of source.entries) {
      for (const form of new Set(entry.forms.map(caseless))) {
        if (this.written(form) > 0) append(this.#entries, form, entry);
      }
    }
  }

  /** Every entry that has a form spelled like this, capitals aside. */
  entriesOf(word: string): Entry[] {
    return this.#entries.get(caseless(word)) ?? [];
  }

  /** The frequency of the commonest of these words. */
  most(words: readonly string[]): number {
    return Math.max(0, ...words.map(this.written));
  }

  /** How common an entry is, going by the forms that it shares with no other base form. */
  ofItsOwn(entry: Entry): number {
    const isOwn = (form: string): boolean => this.entriesOf(form).every(({ base }) => base === entry.base);
    return this.most(entry.forms.filter(isOwn));
  }

  /** Whether English uses the spelling more than this language does, as it does most names and loans. */
  isInternational(word: string): boolean {
    return this.#english(word) > this.written(word);
  }

  /** Whether the word's frequency may belong to a name or to English. */
  isSuspect(word: string): boolean {
    return this.#isName(word) || this.#english(word) > ENGLISH_EXCESS * this.written(word);
  }

  /** Whether other forms of the entry, which nothing else explains, show that `word` is in use as one of them. */
  isBorneOut(word: string, entry: Entry, isExplained: (form: string) => boolean = () => false): boolean {
    const others = entry.forms.filter(
      (form) => caseless(form) !== caseless(word) && !this.isSuspect(form) && !isExplained(form),
    );
    return this.most(others) >= INFLECTED_SHARE * this.written(word);
  }
}
