/** Weighs a guess against answers of unequal chances, when its marks may lie. */
import { remembered, sum } from '../../basics/collections';
import type { Clue } from '../../words/marking';
import type { PatternTable } from '../patterns';
import { likeliest } from '../position';
import { surprise, type Suspects } from '../sieve';
import type { DisguisesOf } from './disguises';

/** The likeliest answer first. The chances of a part of some beliefs add up to less than one. */
export type Beliefs = Required<Suspects>;

/** The `most` likeliest answers are taken for all there are. */
export function beliefsOf(board: Suspects, most = Infinity): Beliefs {
  const possible = likeliest(board, Infinity).slice(0, most);
  const chances = board.chances?.toSorted((a, b) => b - a).slice(0, most) ?? possible.map(() => 1);
  const total = sum(chances);
  return { possible, chances: chances.map((chance) => chance / total) };
}

/** The beliefs, parted by what they say that the true marks of some rows are. */
export function partedBy(
  table: PatternTable,
  rows: readonly Clue[],
  { possible, chances }: Beliefs,
): Beliefs[] {
  const truths = rows.map(({ key }) => table.patternsOf(table.idOf(key), possible).slice(0, possible.length));
  const parts = new Map<string, { possible: number[]; chances: number[] }>();
  possible.forEach((answer, index) => {
    const part = remembered(parts, truths.map((row) => row[index]).join(), () => ({
      possible: [],
      chances: [],
    }));
    part.possible.push(answer);
    part.chances.push(chances[index]);
  });
  return [...parts.values()];
}

/** The entropy of the answer within a part, times the chance of the part. */
export function doubtIn({ chances }: Beliefs): number {
  return sum(chances.map(surprise)) - surprise(sum(chances));
}

export class Scales {
  /** By pattern, and all zero between calls. */
  readonly #truths: Float64Array;
  readonly #sights: Float64Array;
  readonly #touched: Uint16Array;

  constructor(private readonly table: PatternTable) {
    this.#truths = new Float64Array(table.win + 1);
    this.#sights = new Float64Array(table.win + 1);
    this.#touched = new Uint16Array(table.win + 1);
  }

  /** How much of `doubtIn` the marks on show take away, on average. */
  told({ possible, chances }: Beliefs, guess: number, disguisesOf: DisguisesOf): number {
    const patterns = this.table.patternsOf(guess, possible);
    const [truths, sights, touched] = [this.#truths, this.#sights, this.#touched];
    let [count, whole, told] = [0, 0, 0];
    for (let i = 0; i < possible.length; i++) truths[patterns[i]] += chances[i];
    for (let i = 0; i < possible.length; i++) {
      const share = truths[patterns[i]];
      if (share === 0) continue;
      truths[patterns[i]] = 0;
      const { shown, chances: odds, noise } = disguisesOf(patterns[i]);
      for (let j = 0; j < shown.length; j++) {
        if (sights[shown[j]] === 0) touched[count++] = shown[j];
        sights[shown[j]] += share * odds[j] + Number.MIN_VALUE;
      }
      whole += share;
      told -= share * noise;
    }
    while (count-- > 0) {
      told += surprise(sights[touched[count]]);
      sights[touched[count]] = 0;
    }
    return told - surprise(whole);
  }

  /** The chance of winning with this guess, or else with the likeliest answer after it. */
  chanceInTwo({ possible, chances }: Beliefs, guess: number, disguisesOf: DisguisesOf): number {
    if (possible.length === 1) return chances[0];
    const patterns = this.table.patternsOf(guess, possible);
    const [met, best, touched] = [this.#truths, this.#sights, this.#touched];
    let [count, win] = [0, 0];
    for (let i = 0; i < possible.length; i++) {
      // Of answers with the same true marks, only the first and likeliest can be the next guess.
      if (met[patterns[i]]++ > 0) continue;
      const { shown, chances: odds } = disguisesOf(patterns[i]);
      for (let j = 0; j < shown.length; j++) {
        const gain = chances[i] * odds[j] - best[shown[j]];
        if (gain <= 0) continue;
        if (best[shown[j]] === 0) touched[count++] = shown[j];
        best[shown[j]] += gain;
        win += gain;
      }
    }
    for (let i = 0; i < possible.length; i++) met[patterns[i]] = 0;
    while (count-- > 0) best[touched[count]] = 0;
    return win;
  }
}
