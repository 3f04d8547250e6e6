import { range, sortedBy } from '../basics/collections';
import { hash } from '../basics/random';
import { MOST_LETTERS, toKey, toTiles, type Alphabet } from './alphabet';
import { add, emptySet, type MutableWordSet, type WordSet } from './word-set';

/** A word in play: the letters that it is typed in, and its tiles, which keep their accents. */
export interface Word {
  key: string;
  spelling: string;
}

/** Properly spelled words of one length. Where a key comes twice, its first place counts. */
export interface WordLists {
  id: string;
  alphabet: Alphabet;
  length: number;
  answers: readonly string[];
  /** Other words that people know. */
  everyday?: readonly string[];
  /** The rest of the accepted words. */
  guesses?: readonly string[];
  /** Accepted when typed, but never put before the player. */
  unlisted?: readonly string[];
  /** The fixed order that dailies are taken from. */
  schedule?: readonly string[];
  /** The answers of release 1.0, in the order of its dailies. */
  firstSchedule?: readonly string[];
  /** There is no dictionary, so any letters make a guess. */
  acceptsAnything?: boolean;
}

/** What it takes to cut sets of words by their letters. */
export type WordIndex = Pick<Lexicon, 'length' | 'idOf' | 'withLetterAt' | 'withCopies'>;

/** Words of one length, numbered by tier (answers, everyday, rare), with the bit sets that pools are cut from. */
export class Lexicon {
  readonly id: string;
  readonly alphabet: Alphabet;
  /** Letters in a word. */
  readonly length: number;
  readonly acceptsAnything: boolean;
  readonly schedule: readonly string[];
  readonly firstSchedule: readonly string[];
  readonly keys: string[] = [];
  /** As a dictionary prints them. */
  readonly spellings: string[] = [];
  /** Ids below each of these are answers, and answers or everyday words. */
  readonly answerCount: number;
  readonly everydayCount: number;
  readonly size: number;
  readonly everyWord: WordSet;
  readonly answers: WordSet;
  /** The answers are among them. */
  readonly everyday: WordSet;
  readonly unlisted: WordSet;

  readonly #ids = new Map<string, number>();
  readonly #none: WordSet;
  /** By a letter's character code: the words that have it in each slot, and in each number of copies. */
  readonly #byLetter: { inSlot: MutableWordSet[]; copies: MutableWordSet[] }[] = [];
  #everydayInOrder: readonly number[] | undefined;

  constructor(lists: WordLists) {
    this.id = lists.id;
    this.alphabet = lists.alphabet;
    this.length = lists.length;
    this.acceptsAnything = lists.acceptsAnything ?? false;
    this.schedule = lists.schedule ?? lists.answers;
    this.firstSchedule = lists.firstSchedule ?? [];
    this.answerCount = this.#number(lists.answers);
    this.everydayCount = this.#number(lists.everyday ?? []);
    this.size = this.#number(lists.guesses ?? []);

    this.#none = emptySet(this.size);
    this.everyWord = this.setOf(range(this.size));
    this.answers = this.setOf(range(this.answerCount));
    this.everyday = this.setOf(range(this.everydayCount));
    const unlisted = (lists.unlisted ?? []).map((word) => this.idOf(toKey(this.alphabet, word)));
    this.unlisted = this.setOf(unlisted.filter((id) => id >= this.answerCount));
    const sets = (): MutableWordSet[] => range(this.length).map(() => this.#none.slice());
    for (const letter of this.alphabet.letters)
      this.#byLetter[letter.charCodeAt(0)] = { inSlot: sets(), copies: sets() };
    this.keys.forEach((key, id) => this.#index(key, id));
  }

  /** Gives the next ids to the words that have none yet, and says how many words there are then. */
  #number(spellings: readonly string[]): number {
    for (const spelling of spellings) {
      const key = toKey(this.alphabet, spelling);
      if (this.#ids.has(key)) continue;
      this.#ids.set(key, this.keys.length);
      this.keys.push(key);
      this.spellings.push(spelling);
    }
    return this.keys.length;
  }

  #index(key: string, id: number): void {
    for (let slot = 0; slot < this.length; slot++) {
      const code = key.charCodeAt(slot);
      let earlier = 0;
      for (let other = 0; other < slot; other++) if (key.charCodeAt(other) === code) earlier++;
      const { inSlot, copies } = this.#byLetter[code];
      add(inSlot[slot], id);
      add(copies[earlier], id);
    }
  }

  setOf(ids: Iterable<number>): MutableWordSet {
    const set = this.#none.slice();
    for (const id of ids) add(set, id);
    return set;
  }

  /** The word's id, or -1 if it is not a word. */
  idOf(key: string): number {
    return this.#ids.get(key) ?? -1;
  }

  isAnswer(key: string): boolean {
    const id = this.idOf(key);
    return id >= 0 && id < this.answerCount;
  }

  /** The tiles of a key. One that is in no list is shown as it is. */
  spell(key: string): string {
    const spelling = this.spellings[this.idOf(key)] ?? key;
    return spelling === key ? key : toTiles(this.alphabet, spelling).join('');
  }

  /** A word from its tiles, whether or not it is in the lists. */
  read(spelling: string): Word {
    return { key: toKey(this.alphabet, spelling), spelling };
  }

  withLetterAt(letter: string, slot: number): WordSet {
    return this.#byLetter[letter.charCodeAt(0)].inSlot[slot];
  }

  /** The words with at least `count` copies of a letter. */
  withCopies(letter: string, count: number): WordSet {
    return this.#byLetter[letter.charCodeAt(0)].copies[count - 1] ?? this.#none;
  }

  /** The answers and everyday words in one dictionary order, so that answers do not stand out. Rare words come in order. */
  everydayInOrder(): readonly number[] {
    const { keys, alphabet } = this;
    const rank = (key: string): number =>
      [...key].reduce((number, letter) => number * MOST_LETTERS + alphabet.letters.indexOf(letter), 0);
    return (this.#everydayInOrder ??= sortedBy(range(this.everydayCount), (id) => rank(keys[id])));
  }

  /** The answers' keys in a seeded order. Adding or removing one leaves the others' order as it was. */
  shuffledAnswers(seed: number): string[] {
    return sortedBy(this.keys.slice(0, this.answerCount), (key) => hash(seed, key));
  }
}
