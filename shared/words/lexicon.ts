import { range } from '../lists';
import { hash } from '../random';
import { codeAt, lettersOf, pack, toKey } from './spelling';
import { add, emptySet, type MutableWordSet, type WordSet } from './word-set';

/** Properly spelled lower-case words, with no key twice across `answers` and `guesses`. */
export interface WordLists {
  answers: readonly string[];
  guesses: readonly string[];
  /** Accepted when typed, but never put before the player. */
  unlisted?: readonly string[];
  /** The fixed order that dailies are taken from. */
  schedule?: readonly string[];
}

const CODES = 27;
const ACCENTED = /[^a-z]/;

/** A language's words, numbered answers first, with the bit sets that pools are cut from. */
export class Lexicon {
  /** Letters in a word. */
  readonly length: number;
  readonly size: number;
  readonly answerCount: number;
  readonly keys: readonly string[];
  readonly spellings: readonly string[];
  readonly packed: Int32Array;
  readonly letters: Int32Array;
  readonly schedule: readonly string[];
  readonly everyWord: WordSet;
  readonly answers: WordSet;
  readonly unlisted: WordSet;

  readonly #ids = new Map<number, number>();
  readonly #inSlot: MutableWordSet[];
  readonly #copies: MutableWordSet[];
  #alphabetical: readonly number[] | undefined;

  constructor({ answers, guesses, unlisted = [], schedule = answers }: WordLists) {
    this.spellings = answers.concat(guesses);
    this.keys = this.spellings.map((word) => (ACCENTED.test(word) ? toKey(word) : word));
    this.length = this.keys[0].length;
    this.size = this.keys.length;
    this.answerCount = answers.length;
    this.schedule = schedule;
    this.packed = new Int32Array(this.size);
    this.letters = new Int32Array(this.size);

    const none = emptySet(this.size);
    this.#inSlot = range(this.length * CODES).map(() => none.slice());
    this.#copies = range((this.length + 1) * CODES).map(() => none.slice());
    const [everyWord, answerSet, unlistedSet] = [none.slice(), none.slice(), none.slice()];
    for (let id = 0; id < this.size; id++) {
      this.#index(id);
      add(everyWord, id);
      if (id < this.answerCount) add(answerSet, id);
    }
    for (const word of unlisted) add(unlistedSet, this.idOf(toKey(word)));
    this.everyWord = everyWord;
    this.answers = answerSet;
    this.unlisted = unlistedSet;
  }

  #index(id: number): void {
    const word = pack(this.keys[id]);
    this.packed[id] = word;
    this.letters[id] = lettersOf(word);
    this.#ids.set(word, id);
    for (let slot = 0; slot < this.length; slot++) {
      const code = codeAt(word, slot);
      let earlier = 0;
      for (let other = 0; other < slot; other++) if (codeAt(word, other) === code) earlier++;
      add(this.#inSlot[slot * CODES + code], id);
      add(this.#copies[earlier * CODES + code], id);
    }
  }

  /** The word's id, or -1 if it is not a word. */
  idOf(key: string): number {
    const id = this.#ids.get(pack(key));
    return id !== undefined && this.keys[id] === key ? id : -1;
  }

  isAnswer(key: string): boolean {
    const id = this.idOf(key);
    return id >= 0 && id < this.answerCount;
  }

  /** A word that has left the lists is shown as its key. */
  spell(key: string): string {
    const id = this.idOf(key);
    return id < 0 ? key : this.spellings[id];
  }

  withLetterAt(code: number, slot: number): WordSet {
    return this.#inSlot[slot * CODES + code];
  }

  /** The words with at least `count` copies of a letter. */
  withCopies(code: number, count: number): WordSet {
    return this.#copies[(count - 1) * CODES + code];
  }

  /** Every id in dictionary order, which does not tell answers from other words. */
  alphabetical(): readonly number[] {
    const { keys } = this;
    return (this.#alphabetical ??= range(this.size).sort((a, b) => (keys[a] < keys[b] ? -1 : 1)));
  }

  /** The answers in a seeded order. Adding or removing one leaves the others' order as it was. */
  shuffledAnswers(seed: number): string[] {
    const ranks = range(this.answerCount).map((id) => hash(seed, '', this.packed[id]));
    return range(this.answerCount)
      .sort((a, b) => ranks[a] - ranks[b])
      .map((id) => this.keys[id]);
  }
}
