/**
 * Finds the guess that loses fewest of one board's possible answers, and then needs fewest guesses in all.
 * It is a memoised branch-and-bound search over the most promising guesses. Where those lose an answer
 * in a small position, it tries every other word as well.
 */
import { sortedBy } from '../../basics/collections';
import { bindsClues, demandsAfter } from '../../rules/mechanics/clue-rules';
import { veil } from '../../rules/modifiers';
import { meeting } from '../../words/demands';
import { toMarks, type Clue, type Pattern } from '../../words/marking';
import type { WordSet } from '../../words/word-set';
import { LOSS, MOST_SUSPECTS, type Tools } from '../advisers/adviser';
import { bySize } from '../patterns';
import { shortlist } from '../shortlist';
import type { Reach } from '../vocabulary';
import type { Ration } from './ration';

export interface Solution {
  guess: number;
  cost: number;
}

/** What the clue rules leave of the dictionary. */
interface Rules {
  /** Worked out only if it is needed. */
  allowed: () => WordSet;
  /** The same for two spots only if the same words are allowed. */
  demands: string;
}

export interface Spot extends Rules {
  possible: readonly number[];
  rows: number;
  /** Guesses since the position that was asked about. */
  depth: number;
}

export interface Breadth {
  /** How many words pass the sieve, and how many of those are played out. */
  at(answers: number, depth: number): readonly [sifted: number, played: number];
  /** The words of later guesses. */
  reach: Reach;
  /** Every word is tried, to save an answer, in positions of up to this many. */
  endgame: number;
}

const NARROWEST = [20, 1] as const;
/** More rows than this are as good as no limit. */
const AMPLE_ROWS = 12;
/** Marking this many pairs takes about as long as reading the demands of a clue. */
const WORK_OF_RULES = 500;

/** No play costs less. It is exact for two answers, and for one row. */
function floorOf(answers: number, rows: number): number {
  return rows > 1 ? 2 * answers - 1 : rows * answers + (answers - rows) * LOSS;
}

/** The least that a group costs, by the rows left for it, and roughly what it does cost, fitted to the search. */
const FLOORS = [0, 1, 2].map((rows) => bySize(MOST_SUSPECTS, (size) => floorOf(size, rows)));
const LIKELY_COSTS = FLOORS.with(
  2,
  bySize(MOST_SUSPECTS, (size) => floorOf(size, 2) + (size > 2 ? 0.035 * size * Math.log2(size) ** 1.5 : 0)),
);

export class OneBoardSearch {
  readonly #known = new Map<string, Solution & { bound: number }>();
  readonly #isBound: boolean;

  constructor(
    private readonly tools: Tools,
    private readonly breadth: Breadth,
    private readonly ration: Ration,
  ) {
    this.#isBound = bindsClues(tools.spec.rules);
  }

  /** The spot after some clues. */
  start(possible: readonly number[], rows: number, clues: readonly Clue[], depth = 0): Spot {
    const free: Rules = { allowed: () => this.tools.vocabulary.sayable, demands: '' };
    const rules = this.#isBound ? clues.reduce((before, clue) => this.#bound(before, clue), free) : free;
    return { ...rules, possible, rows: rows > AMPLE_ROWS ? Infinity : rows, depth };
  }

  #bound(before: Rules, clue: Clue): Rules {
    const { table, spec } = this.tools;
    const demands = demandsAfter(spec.rules, clue);
    const names = demands.map((demand) => Object.values(demand).join(''));
    let words: WordSet | undefined;
    return {
      allowed: () => (words ??= meeting(table.lexicon, before.allowed(), demands)),
      demands: [...new Set([...before.demands.split(' '), ...names])].sort().join(' '),
    };
  }

  #rulesAfter({ allowed, demands }: Rules, guess: number, pattern: Pattern): Rules {
    if (!this.#isBound) return { allowed, demands };
    const { table } = this.tools;
    const key = table.keyOf(guess);
    table.work += WORK_OF_RULES + table.lexicon.size / 16;
    return this.#bound(
      { allowed, demands },
      veil(table.veiled, { key, marks: toMarks(pattern, key.length) }),
    );
  }

  /** The cost is infinite if it cannot be under `bound`. */
  solve(spot: Spot, reach = this.breadth.reach, bound = Infinity): Solution {
    const { possible, rows, depth } = spot;
    if (possible.length <= 2 || rows <= 1)
      return { guess: possible[0], cost: floorOf(possible.length, rows) };
    if (depth === 0) return this.#search(spot, reach, bound);
    const key = `${rows} ${spot.demands} ${possible.join()}`;
    const known = this.#known.get(key);
    if (known && (known.cost < Infinity || known.bound >= bound)) return known;
    const { guess, cost } = this.#search(spot, reach, bound);
    this.#known.set(key, { guess, cost, bound });
    return { guess, cost };
  }

  #search(spot: Spot, reach: Reach, bound: number): Solution {
    const { possible, depth } = spot;
    const { sieve, vocabulary } = this.tools;
    const count = possible.length;
    const [sifted, played] = this.ration.isSpent() ? NARROWEST : this.breadth.at(count, depth);
    const answers = this.#likeliest(spot, sieve.telling(possible, [spot], sifted), played);
    // A word that cannot be the answer costs at least two guesses for each.
    const least = this.#likelyCost(spot, answers[0]);
    if (least <= 2 * count) return { guess: answers[0], cost: least };
    const none = { guess: answers[0], cost: Infinity };
    if (bound <= 2 * count) return none;

    const others = sieve.telling(vocabulary.within(reach, spot.allowed()), [spot], sifted);
    const best = this.#bestOf(
      spot,
      this.#likeliest(spot, [...new Set([...answers, ...others])], played),
      none,
      bound,
    );
    // A bound with no room for a loss means that a line which loses nothing is known already.
    const isSafe = Math.min(best.cost, bound) < LOSS / 2;
    if (isSafe || count > this.breadth.endgame || this.ration.isSpent()) return best;
    const everyWord = vocabulary.within(depth === 0 ? reach : 'any', spot.allowed());
    const inOrder =
      spot.rows === 2
        ? this.#likeliest(spot, everyWord, 1)
        : sortedBy(everyWord, (guess) => this.#likelyCost(spot, guess));
    return this.#bestOf(spot, inOrder, best, bound, true);
  }

  #likeliest(spot: Spot, guesses: readonly number[], count: number): number[] {
    return shortlist(guesses, count, (guess) => this.#likelyCost(spot, guess));
  }

  /** Infinite for a guess that tells nothing. */
  #likelyCost({ possible, rows }: Spot, guess: number): number {
    const costs = LIKELY_COSTS[Math.min(2, rows - 1)];
    const rest = this.tools.table.sumOverGroups(guess, possible, costs);
    return rest === costs[possible.length] ? Infinity : possible.length + rest;
  }

  /** A rescue looks only for fewer losses, and ends once there are none. */
  #bestOf(
    spot: Spot,
    guesses: readonly number[],
    known: Solution,
    bound: number,
    isRescue = false,
  ): Solution {
    let best = known;
    for (const guess of guesses) {
      const toBeat = isRescue ? Math.floor(best.cost / LOSS) * LOSS : best.cost;
      const cost = this.costWith(spot, guess, Math.min(bound, toBeat));
      if (cost < best.cost) best = { guess, cost };
      if (this.ration.isSpent() || (isRescue && best.cost < LOSS)) break;
    }
    return best;
  }

  /** The cost when `guess` is played first. It is infinite if that cannot be under `bound`. */
  costWith(spot: Spot, guess: number, bound = Infinity): number {
    const { table } = this.tools;
    const rows = spot.rows - 1;
    let cost = spot.possible.length + table.sumOverGroups(guess, spot.possible, FLOORS[Math.min(2, rows)]);
    if (cost >= bound) return Infinity;
    const large = [...table.split(guess, spot.possible)].filter(([, group]) => group.length > 2);
    for (const [pattern, possible] of large.sort((a, b) => b[1].length - a[1].length)) {
      cost -= floorOf(possible.length, rows);
      const next = { ...this.#rulesAfter(spot, guess, pattern), possible, rows, depth: spot.depth + 1 };
      cost += this.solve(next, this.breadth.reach, bound - cost).cost;
      if (cost >= bound) return Infinity;
    }
    return cost;
  }
}
