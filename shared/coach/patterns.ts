/**
 * The marks that any guess would get from any answer. A word is kept as its parts, each a letter and the
 * slots that hold it. One part's marks never depend on another's, so a pattern is a sum of look-ups.
 */
import { range } from '../basics/collections';
import type { Lexicon } from '../words/lexicon';
import { patternOf, type Pattern } from '../words/marking';

export interface Part {
  /** Its place in the alphabet. */
  letter: number;
  /** One bit for each slot. */
  slots: number;
}

export class PatternTable {
  /** The pattern of the answer itself, veiled or not. It is the highest. */
  readonly win: Pattern;
  /** Part 0 stands for nothing, and fills the places of repeated and veiled letters. */
  readonly parts: Part[] = [{ letter: 0, slots: 0 }];
  /** For each word, `lexicon.length` part numbers. */
  readonly partsOf: Uint16Array;
  /** What a part adds to a pattern, at its slots × 256 + the answer's slots for the same letter. */
  readonly marks = new Uint16Array(256 * 256);
  /** Pairs of words marked so far. Searches ration themselves by it, so they give the same on any machine. */
  work = 0;

  /** For each letter, the slots that hold it in each word. */
  readonly #slots: Uint8Array[];
  /** By a letter's place in the alphabet. */
  readonly #isVeiled: boolean[];
  readonly #partNumbers: Uint16Array;
  /** For each choice of slots, a word that has a 1 in those and a 0 in the rest. */
  readonly #shapes: string[];
  readonly #unmarked: Set<number>;
  readonly #patterns: Uint16Array;
  readonly #counts: Int32Array;
  #stranger = '';

  constructor(
    readonly lexicon: Lexicon,
    readonly veiled = '',
  ) {
    const { alphabet, length, size, letters } = lexicon;
    this.win = 3 ** length - 1;
    this.partsOf = new Uint16Array((size + 1) * length);
    this.#isVeiled = [...alphabet.letters].map((letter) => veiled.includes(letter));
    this.#slots = this.#isVeiled.map(() => new Uint8Array(size + 1));
    this.#partNumbers = new Uint16Array(alphabet.letters.length * 256);
    this.#shapes = range(2 ** length).map((slots) =>
      range(length)
        .map((slot) => (slots >> slot) & 1)
        .join(''),
    );
    this.#unmarked = new Set(range(2 ** length));
    this.#patterns = new Uint16Array(size + 1);
    this.#counts = new Int32Array(this.win + 1);
    for (let id = 0; id < size; id++) this.#index(letters, id * length, id);
  }

  #index(letters: Uint8Array, start: number, id: number): void {
    const { length } = this.lexicon;
    for (let slot = 0; slot < length; slot++) {
      const letter = letters[start + slot];
      if (!this.#isVeiled[letter]) this.#slots[letter][id] |= 1 << slot;
    }
    for (let slot = 0; slot < length; slot++) {
      const letter = letters[start + slot];
      const slots = this.#slots[letter][id];
      this.partsOf[id * length + slot] =
        slots >> slot === 1 ? this.#partNumbers[letter * 256 + slots] || this.#addPart(letter, slots) : 0;
    }
  }

  #addPart(letter: number, slots: number): number {
    if (this.#unmarked.delete(slots)) {
      const guess = this.#shapes[slots].replaceAll('0', '-');
      for (let others = 1; others < this.#shapes.length; others++)
        this.marks[slots * 256 + others] = patternOf(guess, this.#shapes[others]);
    }
    return (this.#partNumbers[letter * 256 + slots] = this.parts.push({ letter, slots }) - 1);
  }

  /** Words that are in no list share one spare id, which stands for the latest of them. */
  idOf(key: string): number {
    const { lexicon } = this;
    const id = lexicon.idOf(key);
    if (id >= 0) return id;
    for (const slots of this.#slots) slots[lexicon.size] = 0;
    this.#stranger = key;
    this.#index(
      Uint8Array.from(key, (letter) => lexicon.alphabet.letters.indexOf(letter)),
      0,
      lexicon.size,
    );
    return lexicon.size;
  }

  keyOf(id: number): string {
    return id < this.lexicon.size ? this.lexicon.keyOf(id) : this.#stranger;
  }

  /** The guess's pattern for each answer, at the start of an array that the next call overwrites. */
  patternsOf(guess: number, answers: readonly number[]): Uint16Array {
    const { marks, parts, partsOf } = this;
    const { length } = this.lexicon;
    const patterns = this.#patterns;
    const count = answers.length;
    this.work += count + length;
    for (let i = 0; i < count; i++) patterns[i] = 0;
    for (let at = guess * length, end = at + length; at < end; at++) {
      if (partsOf[at] === 0) continue;
      const part = parts[partsOf[at]];
      const slots = this.#slots[part.letter];
      const row = part.slots * 256;
      for (let i = 0; i < count; i++) patterns[i] += marks[row + slots[answers[i]]];
    }
    const itself = this.veiled === '' ? -1 : answers.indexOf(guess);
    if (itself >= 0) patterns[itself] = this.win;
    return patterns;
  }

  /** The possible answers, grouped by the marks that a guess would get. */
  split(guess: number, possible: readonly number[]): Map<Pattern, number[]> {
    const patterns = this.patternsOf(guess, possible);
    const groups = new Map<Pattern, number[]>();
    for (let i = 0; i < possible.length; i++) {
      const group = groups.get(patterns[i]);
      if (group) group.push(possible[i]);
      else groups.set(patterns[i], [possible[i]]);
    }
    return groups;
  }

  /** Counts the answers that get each pattern but the winning one. Whoever reads a count must clear it. */
  #count(guess: number, possible: readonly number[]): Uint16Array {
    const patterns = this.patternsOf(guess, possible);
    const counts = this.#counts;
    for (let i = 0; i < possible.length; i++) counts[patterns[i]]++;
    counts[this.win] = 0;
    return patterns;
  }

  /** The sizes of the groups that a guess leaves when it is wrong. */
  groupSizes(guess: number, possible: readonly number[]): number[] {
    const patterns = this.#count(guess, possible);
    const counts = this.#counts;
    const sizes = [];
    for (let i = 0; i < possible.length; i++) {
      if (counts[patterns[i]] > 0) sizes.push(counts[patterns[i]]);
      counts[patterns[i]] = 0;
    }
    return sizes;
  }

  /** `worth[size]`, summed over those groups. `worth[0]` must be 0. */
  sumOverGroups(guess: number, possible: readonly number[], worth: Float64Array): number {
    const patterns = this.#count(guess, possible);
    const counts = this.#counts;
    const count = possible.length;
    let total = 0;
    for (let i = 0; i < count; i++) {
      total += worth[counts[patterns[i]]];
      counts[patterns[i]] = 0;
    }
    return total;
  }
}

/** A `worth` for `sumOverGroups`, for groups of up to `most` answers. */
export function bySize(most: number, worth: (size: number) => number): Float64Array {
  return new Float64Array(most + 1).map((_, size) => size && worth(size));
}
