/**
 * Finds the guess that loses fewest of one board's possible answers, and then needs fewest guesses in all.
 * It is a memoised branch-and-bound search over the most promising guesses. Where those lose an answer
 * in a small position, it tries every other word as well.
 */
import { remembered, sortedBy } from '../../basics/collections';
import { bindsClues, demandsAfter } from '../../rules/mechanics/clue-rules';
import { veil } from '../../rules/modifiers';
import { meeting } from '../../words/demands';
import { toMarks, type Clue } from '../../words/marking';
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

export interface Spot {
  possible: readonly number[];
  rows: number;
  /** The words that the rules allow, worked out only if they are needed. */
  allowed: () => WordSet;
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

/** No play costs less. It is exact for two answers, and for one row. */
function floorOf(answers: number, rows: number): number {
  return rows > 1 ? 2 * answers - 1 : rows * answers + (answers - rows) * LOSS;
}

/** Roughly what a group costs, by the rows left for it. Beyond one row it is fitted to the search. */
const LIKELY_COSTS = [
  bySize(MOST_SUSPECTS, (size) => floorOf(size, 0)),
  bySize(MOST_SUSPECTS, (size) => floorOf(size, 1)),
  bySize(MOST_SUSPECTS, (size) => floorOf(size, 2) + (size > 2 ? 0.035 * size * Math.log2(size) ** 1.5 : 0)),
];

export class OneBoardSearch {
  readonly #known = new Map<string, Solution>();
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
    const allowed = clues.reduce(
      (words, clue) => this.#allowedAfter(words, clue),
      this.tools.vocabulary.sayable,
    );
    return { possible, rows: rows > AMPLE_ROWS ? Infinity : rows, allowed: () => allowed, depth };
  }

  #allowedAfter(words: WordSet, clue: Clue): WordSet {
    const { table, spec } = this.tools;
    return this.#isBound ? meeting(table.lexicon, words, demandsAfter(spec.rules, clue)) : words;
  }

  solve(spot: Spot, reach = this.breadth.reach): Solution {
    const { possible, rows, depth } = spot;
    if (possible.length <= 2 || rows <= 1)
      return { guess: possible[0], cost: floorOf(possible.length, rows) };
    // Under a clue rule the same answers can be reached with different words allowed.
    if (this.#isBound || depth === 0) return this.#search(spot, reach);
    return remembered(this.#known, `${rows} ${possible.join()}`, () => this.#search(spot, reach));
  }

  #search(spot: Spot, reach: Reach): Solution {
    const { possible, depth } = spot;
    const { sieve, vocabulary } = this.tools;
    const count = possible.length;
    const [sifted, played] = this.ration.isSpent() ? NARROWEST : this.breadth.at(count, depth);
    const likelyCost = (guess: number): number => this.#likelyCost(spot, guess);
    const hopefuls = sieve.telling(possible, [spot], sifted);
    const answers = shortlist(hopefuls, played, likelyCost);
    // A word that cannot be the answer costs at least two guesses for each.
    const least = likelyCost(answers[0]);
    if (least <= 2 * count) return { guess: answers[0], cost: least };

    const others = sieve.telling(vocabulary.within(reach, spot.allowed()), [spot], sifted);
    const guesses = shortlist([...new Set([...answers, ...others])], played, likelyCost);
    const best = this.#bestOf(spot, guesses, { guess: answers[0], cost: Infinity });
    if (best.cost < LOSS || count > this.breadth.endgame || this.ration.isSpent()) return best;
    const everyWord = vocabulary.within(depth === 0 ? reach : 'any', spot.allowed());
    return this.#bestOf(spot, this.#inOrder(spot, everyWord), best, true);
  }

  /** Infinite for a guess that tells nothing. */
  #likelyCost({ possible, rows }: Spot, guess: number): number {
    const costs = LIKELY_COSTS[Math.min(2, rows - 1)];
    const rest = this.tools.table.sumOverGroups(guess, possible, costs);
    return rest === costs[possible.length] ? Infinity : possible.length + rest;
  }

  #inOrder(spot: Spot, words: readonly number[]): number[] {
    const likelyCost = (guess: number): number => this.#likelyCost(spot, guess);
    return spot.rows === 2 ? shortlist(words, 1, likelyCost) : sortedBy(words, likelyCost);
  }

  /** A `rescue` ends once it has saved every answer. */
  #bestOf(spot: Spot, guesses: readonly number[], known: Solution, isRescue = false): Solution {
    let best = known;
    for (const guess of guesses) {
      const cost = this.costWith(spot, guess, isRescue ? best.cost - (best.cost % LOSS) : best.cost);
      if (cost < best.cost) best = { guess, cost };
      if (this.ration.isSpent() || (isRescue && best.cost < LOSS)) break;
    }
    return best;
  }

  /** The cost when `guess` is played first. It is infinite if that cannot be under `bound`. */
  costWith(spot: Spot, guess: number, bound = Infinity): number {
    const { table } = this.tools;
    const groups = table.split(guess, spot.possible);
    groups.delete(table.win);
    const rows = spot.rows - 1;
    let cost = spot.possible.length;
    for (const group of groups.values()) cost += floorOf(group.length, rows);
    if (cost >= bound) return Infinity;
    const large = [...groups]
      .filter(([, group]) => group.length > 2)
      .sort((a, b) => b[1].length - a[1].length);
    for (const [pattern, possible] of large) {
      let words: WordSet | undefined;
      const clue = (key: string): Clue => veil(table.veiled, { key, marks: toMarks(pattern, key.length) });
      const allowed = this.#isBound
        ? (): WordSet => (words ??= this.#allowedAfter(spot.allowed(), clue(table.keyOf(guess))))
        : spot.allowed;
      cost +=
        this.solve({ possible, rows, allowed, depth: spot.depth + 1 }).cost - floorOf(possible.length, rows);
      if (cost >= bound) return Infinity;
    }
    return cost;
  }
}
