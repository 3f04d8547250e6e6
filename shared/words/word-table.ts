/**
 * Numbers the words of some texts, and finds them again by key. It makes no string for a word until that
 * word is asked for, so the largest dictionary is quick to read and leaves little garbage.
 */
import { sum } from '../basics/collections';
import { toKey, type Alphabet } from './alphabet';

const SPACE = 0x20;

function hashOf(letters: Uint8Array, from: number, length: number): number {
  let hash = 0;
  for (let at = from; at < from + length; at++) hash = Math.imul(hash + letters[at] + 1, 0x9e3779b1);
  return hash ^ (hash >>> 15);
}

export class WordTable {
  /** For each word, the places of its key's letters in the alphabet. */
  readonly letters: Uint8Array;
  /** How many words there are by the end of each text. */
  readonly ends: number[] = [];

  readonly #texts: string[];
  /** By id: where its spelling starts in its text. */
  readonly #starts: Int32Array;
  /** An open-addressed table of ids, each one more than it is, so that zero is an empty place. */
  readonly #places: Int32Array;
  /** By character code: the letters that the character is typed as. */
  readonly #folds: (number[] | undefined)[] = [];
  readonly #sought: Uint8Array;
  readonly #keys: (string | undefined)[];
  #size = 0;

  /** The texts hold properly spelled words of one length, with white space between. A key keeps its first id. */
  constructor(
    private readonly alphabet: Alphabet,
    private readonly length: number,
    texts: readonly string[],
  ) {
    this.#texts = texts.map((text) => text.normalize());
    // A character stands for two letters at most, and a space follows each word but a text's last.
    const most = sum(texts.map((text) => Math.ceil(text.length / (length / 2 + 1)) + 1));
    this.letters = new Uint8Array(most * length);
    this.#starts = new Int32Array(most);
    this.#places = new Int32Array(2 ** Math.ceil(Math.log2(most + 1)));
    this.#sought = new Uint8Array(length);
    for (const text of this.#texts) this.ends.push(this.#read(text));
    this.letters = this.letters.subarray(0, this.#size * length);
    this.#keys = new Array<undefined>(this.#size);
  }

  #fold(code: number): number[] {
    const { alphabet } = this;
    const key = toKey(alphabet, String.fromCharCode(code));
    return (this.#folds[code] = [...key].map((letter) => alphabet.letters.indexOf(letter)));
  }

  #read(text: string): number {
    const { letters, length } = this;
    for (let at = 0; at < text.length; at++) {
      if (text.charCodeAt(at) <= SPACE) continue;
      const first = this.#size * length;
      this.#starts[this.#size] = at;
      for (let next = first, code; at < text.length && (code = text.charCodeAt(at)) > SPACE; at++) {
        const folded = this.#folds[code] ?? this.#fold(code);
        for (let i = 0; i < folded.length; i++) letters[next++] = folded[i];
      }
      const place = this.#placeOf(letters, first);
      if (this.#places[place] === 0) this.#places[place] = ++this.#size;
    }
    return this.#size;
  }

  /** Where the word with these letters is, or else the empty place where it would go. */
  #placeOf(sought: Uint8Array, from: number): number {
    const { letters, length } = this;
    const places = this.#places;
    for (let step = hashOf(sought, from, length); ; step++) {
      const place = step & (places.length - 1);
      if (places[place] === 0) return place;
      const start = (places[place] - 1) * length;
      let same = 0;
      while (same < length && letters[start + same] === sought[from + same]) same++;
      if (same === length) return place;
    }
  }

  /** -1 if no word has that key. */
  idOf(key: string): number {
    if (key.length !== this.length) return -1;
    for (let slot = 0; slot < key.length; slot++)
      this.#sought[slot] = this.alphabet.letters.indexOf(key[slot]);
    return this.#places[this.#placeOf(this.#sought, 0)] - 1;
  }

  keyOf(id: number): string {
    return (this.#keys[id] ??= this.#spellKey(id));
  }

  #spellKey(id: number): string {
    let key = '';
    for (let at = id * this.length; key.length < this.length; at++)
      key += this.alphabet.letters[this.letters[at]];
    return key;
  }

  spellingOf(id: number): string {
    const text = this.#texts[this.ends.findIndex((end) => id < end)];
    let end = this.#starts[id];
    while (end < text.length && text.charCodeAt(end) > SPACE) end++;
    return text.slice(this.#starts[id], end);
  }
}
