/** The words that the coach is willing to say, by how well known they are. */
import { remembered } from '../basics/collections';
import type { Lexicon } from '../words/lexicon';
import { idsOf, removeAll, type WordSet } from '../words/word-set';

/** How far into the dictionary a choice may go. */
export type Reach = 'everyday' | 'any';

export class Vocabulary {
  readonly sayable: WordSet;
  readonly #ids = { everyday: new WeakMap<WordSet, number[]>(), any: new WeakMap<WordSet, number[]>() };

  constructor(private readonly lexicon: Lexicon) {
    const words = lexicon.everyWord.slice();
    removeAll(words, lexicon.unlisted);
    this.sayable = words;
  }

  /** The ids of a set's words, answers first and rare words last. */
  within(reach: Reach, words = this.sayable): readonly number[] {
    const { everydayCount } = this.lexicon;
    return remembered(this.#ids[reach], words, () =>
      reach === 'any'
        ? idsOf(words)
        : idsOf(words.slice(0, Math.ceil(everydayCount / 32))).filter((id) => id < everydayCount),
    );
  }
}
