/** A first, rough sifting of a whole dictionary, by how much each word's letters would tell taken one by one. */
import type { PatternTable } from './patterns';

/** Possible answers, with the chance of each where they are not all equal. */
export interface Suspects {
  possible: readonly number[];
  chances?: readonly number[];
}

/** Scores are rounded to this many steps for each part, so that the best can be found by counting. */
const STEPS = 100;

export function surprise(chance: number): number {
  return chance > 0 ? -chance * Math.log2(chance) : 0;
}

/** `surprise` in small steps, since looking it up is several times quicker. */
const FINENESS = 4096;
const SURPRISES = new Float64Array(FINENESS + 1).map((_, step) => surprise(step / FINENESS));

function roughSurprise(chance: number): number {
  return SURPRISES[(chance * FINENESS + 0.5) | 0];
}

export class Sieve {
  readonly #shares: Float64Array;
  readonly #scores: Uint16Array;

  constructor(private readonly table: PatternTable) {
    this.#shares = new Float64Array(table.win + 1);
    this.#scores = new Uint16Array(table.lexicon.size);
  }

  /** For each part of a word, the information in its marks, summed over the boards. */
  information(boards: readonly Suspects[]): Float64Array {
    const { parts, partsOf, marks, lexicon } = this.table;
    const { length } = lexicon;
    const shares = this.#shares;
    const information = new Float64Array(parts.length);
    for (const { possible, chances } of boards) {
      const seen = new Float64Array(parts.length);
      const byLetter: (number[] | undefined)[] = new Array<undefined>(lexicon.alphabet.letters.length);
      for (let i = 0; i < possible.length; i++) {
        for (let at = possible[i] * length, end = at + length; at < end; at++) {
          const part = partsOf[at];
          if (part === 0) continue;
          if (seen[part] === 0) (byLetter[parts[part].letter] ??= []).push(part);
          seen[part] += chances ? chances[i] : 1 / possible.length;
        }
      }
      for (let part = 1; part < parts.length; part++) {
        const others = byLetter[parts[part].letter];
        if (!others) continue;
        const row = parts[part].slots * 256;
        let absent = 1;
        for (const other of others) {
          shares[marks[row + parts[other].slots]] += seen[other];
          absent -= seen[other];
        }
        information[part] += roughSurprise(absent);
        for (const other of others) {
          const pattern = marks[row + parts[other].slots];
          information[part] += roughSurprise(shares[pattern]);
          shares[pattern] = 0;
        }
      }
    }
    return information;
  }

  /** The `count` words whose parts are worth most, in the order given. Of equals, the earliest stay. */
  highest(words: readonly number[], worth: Float64Array, count: number): readonly number[] {
    if (words.length <= count) return words;
    const { partsOf, lexicon } = this.table;
    const { length } = lexicon;
    let [least, most] = [0, 1e-9];
    for (let part = 0; part < worth.length; part++) {
      least = Math.min(least, worth[part]);
      most = Math.max(most, worth[part]);
    }
    const steps = new Uint8Array(worth.length);
    for (let part = 0; part < worth.length; part++)
      steps[part] = 0.5 + (STEPS * (worth[part] - least)) / (most - least);
    const scores = this.#scores;
    const tally = new Int32Array(STEPS * length + 1);
    for (let i = 0; i < words.length; i++) {
      const at = words[i] * length;
      let score =
        steps[partsOf[at]] + steps[partsOf[at + 1]] + steps[partsOf[at + 2]] + steps[partsOf[at + 3]];
      for (let slot = 4; slot < length; slot++) score += steps[partsOf[at + slot]];
      tally[(scores[i] = score)]++;
    }
    this.table.work += words.length;
    let bar = STEPS * length;
    let room = count;
    while (tally[bar] < room) room -= tally[bar--];
    const kept = [];
    for (let i = 0; i < words.length; i++)
      if (scores[i] >= bar && (scores[i] > bar || room-- > 0)) kept.push(words[i]);
    return kept;
  }

  /** The `count` words that seem to tell most. */
  telling(words: readonly number[], boards: readonly Suspects[], count: number): readonly number[] {
    return words.length <= count ? words : this.highest(words, this.information(boards), count);
  }
}
