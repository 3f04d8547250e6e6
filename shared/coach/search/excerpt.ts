/** Some of a lexicon's words, numbered afresh, so that sets of them are short and the game's rules run faster. */
import type { Lexicon, WordIndex } from '../../words/lexicon';
import { add, emptySet, firstWords, has, type WordSet } from '../../words/word-set';

export class Excerpt implements WordIndex {
  readonly length: number;
  readonly everyWord: WordSet;
  readonly #copies = new Map<WordSet, WordSet>();

  /** `ids` are the words' ids in the lexicon, in rising order. */
  constructor(
    private readonly lexicon: Lexicon,
    readonly ids: readonly number[],
  ) {
    this.length = lexicon.length;
    this.everyWord = firstWords(ids.length, ids.length);
  }

  idOf(key: string): number {
    const { ids } = this;
    const id = this.lexicon.idOf(key);
    let [low, high] = [0, ids.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (ids[middle] < id) low = middle + 1;
      else high = middle;
    }
    return ids[low] === id ? low : -1;
  }

  withLetterAt(letter: string, slot: number): WordSet {
    return this.#copyOf(this.lexicon.withLetterAt(letter, slot));
  }

  withCopies(letter: string, count: number): WordSet {
    return this.#copyOf(this.lexicon.withCopies(letter, count));
  }

  #copyOf(words: WordSet): WordSet {
    const known = this.#copies.get(words);
    if (known) return known;
    const { ids } = this;
    const copy = emptySet(ids.length);
    for (let place = 0; place < ids.length; place++) if (has(words, ids[place])) add(copy, place);
    this.#copies.set(words, copy);
    return copy;
  }
}
