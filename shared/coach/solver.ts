/**
 * Finds the guess that solves one board in the fewest guesses, summed over its possible answers.
 * It is a memoised branch-and-bound search over the guesses that split a position into most groups.
 */
import { allowedAfter, bindsClues } from '../games/clue-rules';
import { remembered } from '../lists';
import { veil } from '../modifiers';
import type { Options } from '../session/settings';
import { markGuess } from '../words/marking';
import { idsOf, type WordSet } from '../words/word-set';
import { PATTERNS, WIN, type PatternTable } from './patterns';
import { Shortlist } from './shortlist';

export interface Solution {
  guess: number;
  total: number;
}

/** How many guesses to try in a position with this many possible answers, this many guesses ahead. */
export type Width = (answers: number, depth: number) => number;

export class Solver {
  readonly #known = new Map<string, Solution>();
  readonly #ids = new WeakMap<WordSet, number[]>();
  readonly #seen = new Int32Array(PATTERNS);
  #stamp = 0;

  constructor(
    private readonly table: PatternTable,
    private readonly options: Options,
    private readonly width: Width,
  ) {}

  /** `allowed` are the words that may be guessed. */
  solve(possible: readonly number[], allowed: WordSet, depth = 0): Solution {
    const count = possible.length;
    if (count <= 2) return { guess: possible[0], total: 2 * count - 1 };
    const width = this.width(count, depth);
    // Under a clue rule the same answers can be reached with different words allowed.
    const key = bindsClues(this.options.rules) ? null : `${width} ${possible.join()}`;
    let best = key === null ? undefined : this.#known.get(key);
    if (best) return best;

    best = { guess: possible[0], total: Infinity };
    const { items, scores } = this.#shortlist(possible, allowed, width);
    for (let rank = 0; rank < items.length && Math.floor(scores[rank]) < best.total; rank++) {
      const total = this.totalWith(items[rank], possible, allowed, depth, best.total);
      if (total < best.total) best = { guess: items[rank], total };
    }
    if (key !== null) this.#known.set(key, best);
    return best;
  }

  /** The total when `guess` is played first. It gives up once that cannot be under `bound`. */
  totalWith(
    guess: number,
    possible: readonly number[],
    allowed: WordSet,
    depth = 0,
    bound = Infinity,
  ): number {
    const { lexicon } = this.table;
    const groups = this.table.split(guess, possible);
    groups.delete(WIN);
    const atBest = (group: readonly number[]): number => 2 * group.length - 1;
    let total = possible.length;
    for (const group of groups.values()) total += atBest(group);
    for (const group of [...groups.values()]
      .filter(({ length }) => length > 2)
      .sort((a, b) => b.length - a.length)) {
      if (total >= bound) break;
      const next = bindsClues(this.options.rules)
        ? allowedAfter(
            lexicon,
            this.options.rules,
            allowed,
            veil(this.options.modifiers, markGuess(lexicon.keys[guess], lexicon.keys[group[0]])),
          )
        : allowed;
      total += this.solve(group, next, depth + 1).total - atBest(group);
    }
    return total;
  }

  /** Guesses by the lowest total they could have: each group costs one guess and two for each other answer. */
  #shortlist(possible: readonly number[], allowed: WordSet, width: number): Shortlist<number> {
    const count = possible.length;
    const starts = this.table.startsOf(possible);
    const list = new Shortlist<number>(width);
    this.#rank(list, possible, starts, 2 * count - 1);
    // A word that cannot be the answer totals at least two guesses for each.
    if (list.scores[0] <= 2 * count) return list;
    const ids = remembered(this.#ids, allowed, () => this.table.distinct(idsOf(allowed)));
    this.#rank(list, ids, starts, 2 * count);
    return list;
  }

  /** `floor` is the total of a guess that gives every answer a group of its own. */
  #rank(list: Shortlist<number>, guesses: readonly number[], starts: readonly number[], floor: number): void {
    const { cells } = this.table;
    const seen = this.#seen;
    const areAnswers = floor < 2 * starts.length;
    for (const guess of guesses) {
      const stamp = ++this.#stamp;
      const { bar } = list;
      let score = floor;
      for (let i = 0; i < starts.length && score < bar; i++) {
        const pattern = cells[starts[i] + guess];
        score += +(seen[pattern] === stamp);
        seen[pattern] = stamp;
      }
      const isUseless = score === floor + starts.length - 1;
      if (score >= bar || isUseless || (!areAnswers && seen[WIN] === stamp)) continue;
      list.offer(guess, score);
      if (score === floor) return;
    }
  }
}
