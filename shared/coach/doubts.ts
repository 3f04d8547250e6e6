/** Weighs each answer by the lies that it would take to show the rows on a board. */
import { remembered, sum } from '../basics/collections';
import { lieChance, type LieOdds } from '../rules/lie-odds';
import { unveiledSlots } from '../rules/modifiers';
import { toMarks, toPattern, type Clue } from '../words/marking';
import type { PatternTable } from './patterns';
import type { Suspects } from './sieve';

const MOST_ROWS_KEPT = 300;

/** Before any row there are no weights. */
interface Weighing {
  possible: readonly number[];
  weights?: readonly number[];
}

export class Doubts {
  /** For each row on show, its chance under each true pattern, or NaN until that is needed. */
  readonly #lieChances = new Map<string, Float64Array>();
  /** The latest row that some answers were weighed by. A position mostly has the rows of the one before. */
  readonly #latest = new WeakMap<readonly number[], { row: string; after: Weighing }>();

  constructor(
    private readonly table: PatternTable,
    private readonly odds: LieOdds,
  ) {}

  weigh(words: readonly number[], rows: readonly Clue[]): Suspects {
    const { possible, weights = [] } = rows.reduce<Weighing>(
      (before, clue) => {
        const row = clue.key + toPattern(clue.marks);
        const latest = this.#latest.get(before.possible);
        const after = latest?.row === row ? latest.after : this.#after(before, clue);
        this.#latest.set(before.possible, { row, after });
        return after;
      },
      { possible: words },
    );
    const total = sum(weights);
    return { possible, chances: weights.map((weight) => weight / total) };
  }

  #after({ possible, weights }: Weighing, { key, marks }: Clue): Weighing {
    const { table, odds } = this;
    if (this.#lieChances.size > MOST_ROWS_KEPT) this.#lieChances.clear();
    const truths = table.patternsOf(table.idOf(key), possible);
    const open = unveiledSlots(table.veiled, key);
    const known = remembered(this.#lieChances, `${open.join()} ${toPattern(marks)}`, () =>
      new Float64Array(table.win + 1).fill(NaN, 0, table.win),
    );
    const after = { possible: new Array<number>(), weights: new Array<number>() };
    for (let i = 0; i < possible.length; i++) {
      if (Number.isNaN(known[truths[i]]))
        known[truths[i]] = lieChance(toMarks(truths[i], key.length), marks, open, odds);
      const weight = (weights?.[i] ?? 1) * known[truths[i]];
      if (weight === 0) continue;
      after.possible.push(possible[i]);
      after.weights.push(weight);
    }
    return after;
  }
}
