/** The marks that every guess would get from a possible answer, and the groups that they sort answers into. */
import type { ModifierId } from '../ids';
import { range, remembered } from '../lists';
import { isVeiled } from '../modifiers';
import type { Lexicon } from '../words/lexicon';
import { CORRECT, patternOf, PRESENT, toMarks, toPattern, type Pattern } from '../words/marking';
import { ALPHABET, codeAt, codeOf, SLOT_BITS, SLOT_MASK } from '../words/spelling';

/** The coach keeps a pattern in a byte, which holds five slots. */
const SLOTS = 5;
export const PATTERNS = 3 ** SLOTS;
/** The pattern of the answer itself, veiled or not. */
export const WIN = PATTERNS - 1;

const PAIR = 1 << (2 * SLOT_BITS);

export class PatternTable {
  /** One run of `lexicon.size` patterns for each answer asked about so far. It is replaced as it grows. */
  cells: Uint8Array;
  readonly #starts = new Map<number, number>();
  /** For each word, the letters it has more than once, and its veiled slots. */
  readonly #repeats: Int32Array;
  readonly #veiledSlots: Uint8Array;
  readonly #veiledLetters: number;
  /** For each set of veiled slots, what is left of each pattern. */
  readonly #veils: Uint8Array[] = [];
  readonly #pairs = new Uint8Array(3 * PAIR);

  constructor(
    readonly lexicon: Lexicon,
    modifiers: readonly ModifierId[],
  ) {
    this.cells = new Uint8Array(lexicon.answerCount * lexicon.size);
    this.#veiledLetters = [...ALPHABET].reduce(
      (set, letter) => (isVeiled(modifiers, letter) ? set | (1 << codeOf(letter)) : set),
      0,
    );
    this.#repeats = new Int32Array(lexicon.size);
    this.#veiledSlots = new Uint8Array(lexicon.size);
    lexicon.packed.forEach((word, id) => {
      for (let slot = 0, seen = 0; slot < SLOTS; slot++) {
        const letter = 1 << codeAt(word, slot);
        this.#repeats[id] |= seen & letter;
        if (this.#veiledLetters & letter) this.#veiledSlots[id] |= 1 << slot;
        seen |= letter;
      }
      const veiled = this.#veiledSlots[id];
      this.#veils[veiled] ??= Uint8Array.from(range(PATTERNS), (pattern) =>
        toPattern(toMarks(pattern, SLOTS).map((mark, slot) => (veiled & (1 << slot) ? 'vowel' : mark))),
      );
    });
  }

  patternOf(guess: number, answer: number): Pattern {
    const { packed } = this.lexicon;
    return guess === answer
      ? WIN
      : this.#veils[this.#veiledSlots[guess]][patternOf(packed[guess], packed[answer])];
  }

  /** Where each answer's run starts in `cells`. Read `cells` only after calling this. */
  startsOf(answers: readonly number[]): number[] {
    return answers.map((answer) => remembered(this.#starts, answer, () => this.#fill(answer)));
  }

  /**
   * Unless a guess repeats a letter of the answer, each slot's mark stands alone. Those guesses,
   * nearly nine in ten, are looked up two slots at a time.
   */
  #fill(answer: number): number {
    const { size, packed, letters } = this.lexicon;
    const start = this.#starts.size * size;
    if (start === this.cells.length) {
      const larger = new Uint8Array(start * 2);
      larger.set(this.cells);
      this.cells = larger;
    }
    const telling = letters[answer] & ~this.#veiledLetters;
    const worth = (slot: number, code: number): number =>
      telling & (1 << code) ? 3 ** slot * (codeAt(packed[answer], slot) === code ? CORRECT : PRESENT) : 0;
    const [cells, pairs, repeats] = [this.cells, this.#pairs, this.#repeats];
    for (let slot = 0; slot < SLOTS; slot += 2) {
      const row = (slot / 2) * PAIR;
      for (let first = 1; first <= ALPHABET.length; first++) pairs[row + first] = worth(slot, first);
      for (let second = 1; second <= ALPHABET.length; second++) {
        const added = worth(slot + 1, second);
        for (let first = 1; first <= ALPHABET.length; first++)
          pairs[row + (second << SLOT_BITS) + first] = pairs[row + first] + added;
      }
    }
    for (let guess = 0; guess < size; guess++) {
      const word = packed[guess];
      cells[start + guess] =
        repeats[guess] & telling
          ? this.patternOf(guess, answer)
          : pairs[word & (PAIR - 1)] +
            pairs[PAIR + ((word >>> 10) & (PAIR - 1))] +
            pairs[2 * PAIR + (word >>> 20)];
    }
    cells[start + answer] = WIN;
    return start;
  }

  /** The first of each set of guesses that differ only in veiled letters, and so tell the same. */
  distinct(guesses: number[]): number[] {
    if (this.#veiledLetters === 0) return guesses;
    const seen = new Set<number>();
    return guesses.filter((id) => {
      let telling = this.lexicon.packed[id];
      for (let slot = 0; slot < SLOTS; slot++)
        if (this.#veiledSlots[id] & (1 << slot)) telling &= ~(SLOT_MASK << (slot * SLOT_BITS));
      return !seen.has(telling) && seen.add(telling);
    });
  }

  /** The possible answers, grouped by the marks that a guess would get. */
  split(guess: number, possible: readonly number[]): Map<Pattern, number[]> {
    const groups = new Map<Pattern, number[]>();
    for (const answer of possible) {
      const pattern = this.patternOf(guess, answer);
      const group = groups.get(pattern);
      if (group) group.push(answer);
      else groups.set(pattern, [answer]);
    }
    return groups;
  }

  /** For each guess, `worth(size)` summed over the groups that it splits the possible answers into. */
  sumOverGroups(
    guesses: readonly number[],
    possible: readonly number[],
    worth: (size: number) => number,
  ): Float64Array {
    const starts = this.startsOf(possible);
    const { cells } = this;
    const gains = Float64Array.from(possible, (_, size) => worth(size + 1) - (size === 0 ? 0 : worth(size)));
    const sums = new Float64Array(guesses.length);
    // Counts are offset by a floor that rises for each guess, which saves clearing them.
    const counts = new Int32Array(PATTERNS);
    for (let index = 0, floor = 0; index < guesses.length; index++, floor += starts.length) {
      const guess = guesses[index];
      let total = 0;
      for (let i = 0; i < starts.length; i++) {
        const pattern = cells[starts[i] + guess];
        const count = counts[pattern] > floor ? counts[pattern] : floor;
        counts[pattern] = count + 1;
        total += gains[count - floor];
      }
      sums[index] = total;
    }
    return sums;
  }
}
