import { range, sortedBy } from '../basics/collections';
import { hash } from '../basics/random';
import { MOST_LETTERS, toKey, toTiles, type Alphabet } from './alphabet';
import { add, emptySet, firstWords, has, type MutableWordSet, type WordSet } from './word-set';
import { WordTable } from './word-table';

/** A word in play: the letters that it is typed in, and its tiles, which keep their accents. */
export interface Word {
  key: string;
  spelling: string;
}

/**
 * Properly spelled words of one length. Where a key comes twice, its first place counts. In the three tiers
 * a string may hold many words, with white space between.
 */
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

/** The words that have a letter in each slot, and in each number of copies. */
interface LetterIndex {
  inSlot: WordSet[];
  copies: WordSet[];
}

/** Words of one length, numbered by tier (answers, everyday, rare), with the bit sets that pools are cut from. */
export class Lexicon {
  readonly id: string;
  readonly alphabet: Alphabet;
  /** Letters in a word. */
  readonly length: number;
  readonly acceptsAnything: boolean;
  readonly schedule: readonly string[];
  readonly firstSchedule: readonly string[];
  /** For each word, the places of its letters in the alphabet. */
  readonly letters: Uint8Array;
  /** Ids below each of these are answers, and answers or everyday words. */
  readonly answerCount: number;
  readonly everydayCount: number;
  readonly size: number;
  readonly everyWord: WordSet;
  readonly answers: WordSet;
  /** The answers are among them. */
  readonly everyday: WordSet;
  readonly unlisted: WordSet;

  readonly #table: WordTable;
  readonly #none: WordSet;
  /** By a letter's character code. Each is made when it is first needed, which in most games is never. */
  readonly #byLetter: (LetterIndex | undefined)[] = [];
  #everydayInOrder: readonly number[] | undefined;
  #keys: string[] | undefined;
  #spellings: string[] | undefined;

  constructor(lists: WordLists) {
    this.id = lists.id;
    this.alphabet = lists.alphabet;
    this.length = lists.length;
    this.acceptsAnything = lists.acceptsAnything ?? false;
    this.schedule = lists.schedule ?? lists.answers;
    this.firstSchedule = lists.firstSchedule ?? [];
    const tiers = [lists.answers, lists.everyday ?? [], lists.guesses ?? []];
    this.#table = new WordTable(
      this.alphabet,
      this.length,
      tiers.map((words) => words.join(' ')),
    );
    this.letters = this.#table.letters;
    [this.answerCount, this.everydayCount, this.size] = this.#table.ends;

    this.#none = emptySet(this.size);
    this.everyWord = firstWords(this.size, this.size);
    this.answers = firstWords(this.size, this.answerCount);
    this.everyday = firstWords(this.size, this.everydayCount);
    const unlisted = (lists.unlisted ?? []).map((word) => this.idOf(toKey(this.alphabet, word)));
    this.unlisted = this.setOf(unlisted.filter((id) => id >= this.answerCount));
  }

  #indexOf(letter: string): LetterIndex {
    return (this.#byLetter[letter.charCodeAt(0)] ??= this.#index(this.alphabet.letters.indexOf(letter)));
  }

  #index(letter: number): LetterIndex {
    const { letters, length } = this;
    const inSlot = range(length).map(() => this.#none.slice());
    const copies: MutableWordSet[] = [];
    let [last, earlier] = [-1, 0];
    for (let at = letters.indexOf(letter); at >= 0; at = letters.indexOf(letter, at + 1)) {
      const id = Math.floor(at / length);
      earlier = id === last ? earlier + 1 : 0;
      last = id;
      add(inSlot[at % length], id);
      add((copies[earlier] ??= this.#none.slice()), id);
    }
    return { inSlot, copies };
  }

  setOf(ids: Iterable<number>): MutableWordSet {
    const set = this.#none.slice();
    for (const id of ids) add(set, id);
    return set;
  }

  /** The word's id, or -1 if it is not a word. */
  idOf(key: string): number {
    return this.#table.idOf(key);
  }

  keyOf(id: number): string {
    return this.#table.keyOf(id);
  }

  /** As a dictionary prints it. */
  spellingOf(id: number): string {
    return this.#table.spellingOf(id);
  }

  /** The keys of the first words. */
  keysBelow(count: number): string[] {
    return range(count).map((id) => this.keyOf(id));
  }

  /** Every key and every spelling, for tools. The game goes by ids, since these take a string for each word. */
  get keys(): string[] {
    return (this.#keys ??= this.keysBelow(this.size));
  }

  get spellings(): string[] {
    return (this.#spellings ??= range(this.size).map((id) => this.spellingOf(id)));
  }

  isAnswer(key: string): boolean {
    const id = this.idOf(key);
    return id >= 0 && id < this.answerCount;
  }

  /** The tiles of a key. One that is in no list is shown as it is. */
  spell(key: string): string {
    const id = this.idOf(key);
    const spelling = id < 0 ? key : this.spellingOf(id);
    return spelling === key ? key : toTiles(this.alphabet, spelling).join('');
  }

  /** The tiles of those of some words that may be put before the player. */
  spellListed(ids: readonly number[]): string[] {
    return ids.filter((id) => !has(this.unlisted, id)).map((id) => this.spell(this.keyOf(id)));
  }

  /** A word from its tiles, whether or not it is in the lists. */
  read(spelling: string): Word {
    return { key: toKey(this.alphabet, spelling), spelling };
  }

  withLetterAt(letter: string, slot: number): WordSet {
    return this.#indexOf(letter).inSlot[slot];
  }

  /** The words with at least `count` copies of a letter. */
  withCopies(letter: string, count: number): WordSet {
    return this.#indexOf(letter).copies.at(count - 1) ?? this.#none;
  }

  /** The answers and everyday words in one dictionary order, so that answers do not stand out. Rare words come in order. */
  everydayInOrder(): readonly number[] {
    const { letters, length } = this;
    const rank = (id: number): number => {
      let number = 0;
      for (let at = id * length; at < (id + 1) * length; at++) number = number * MOST_LETTERS + letters[at];
      return number;
    };
    return (this.#everydayInOrder ??= sortedBy(range(this.everydayCount), rank));
  }

  /** The answers' keys in a seeded order. Adding or removing one leaves the others' order as it was. */
  shuffledAnswers(seed: number): string[] {
    return sortedBy(this.keysBelow(this.answerCount), (key) => hash(seed, key));
  }
}
