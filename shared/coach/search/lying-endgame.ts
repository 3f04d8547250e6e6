/**
 * Plays one board of lying tiles out to the end, over every sight that each guess could show. Before a
 * guess, the player may wait for a row to be corrected.
 */
import { remembered, sum } from '../../basics/collections';
import type { Pattern } from '../../words/marking';
import type { Tools } from '../advisers/adviser';
import { PACE_MS, type Position } from '../position';
import type { Beliefs } from './beliefs';
import { disguisesFor } from './disguises';

/** For each possible answer, the chance of it together with all that has been seen. */
type Weights = readonly number[];

interface Spot {
  weights: Weights;
  rows: number;
  /** When the next guess can be made. */
  at: number;
  /** The true patterns of each row that will be corrected in time, the soonest first. */
  pending: readonly { truths: readonly Pattern[]; at: number }[];
}

/** Marking this many pairs takes about as long as weighing one answer. */
const WORK_OF_A_WEIGHT = 20;
/** Chances that differ by less are equal. */
const TIE = 1e-12;

/** With one row left and no correction to wait for, the likeliest answer is played. Most positions are such. */
function chanceOfLastGuess(weights: Weights, sights: readonly Weights[]): number {
  let chance = 0;
  for (const sight of sights) {
    let most = 0;
    for (let answer = 0; answer < weights.length; answer++)
      most = Math.max(most, weights[answer] * sight[answer]);
    chance += most;
  }
  return chance;
}

export class LyingEndgame {
  readonly #sights = new Map<number, { truths: Pattern[]; sights: Weights[] }>();
  readonly #start: Spot;
  readonly #deadline: number;
  #limit = Infinity;

  /** `guesses` are the words that are tried after the first. */
  constructor(
    private readonly tools: Tools,
    { rowsLeft, clock, boards: [{ rows }] }: Position,
    private readonly beliefs: Beliefs,
    private readonly guesses: readonly number[],
  ) {
    const pending = clock.corrections.flatMap((at, row) =>
      rows.at(row)?.doubtful ? [{ at, truths: this.#truthsOf(tools.table.idOf(rows[row].key)) }] : [],
    );
    this.#start = { weights: beliefs.chances, rows: rowsLeft, at: clock.at, pending };
    this.#deadline = clock.deadline;
  }

  /** Whether every one of the guesses can be played out within some work. */
  isWithin(work: number): boolean {
    const { table } = this.tools;
    const limit = (this.#limit = table.work + work);
    for (const guess of this.guesses) this.chanceWith(guess);
    this.#limit = Infinity;
    return table.work <= limit;
  }

  chanceWith(guess: number): number {
    return this.#chanceWith(this.#start, guess, 0);
  }

  #truthsOf(guess: number): Pattern[] {
    const { possible } = this.beliefs;
    return [...this.tools.table.patternsOf(guess, possible).subarray(0, possible.length)];
  }

  /** For each sight that a wrong guess can show, its chance under each answer. Sights that tell the same are one. */
  #sightsOf(guess: number): { truths: Pattern[]; sights: Weights[] } {
    const { table, terms } = this.tools;
    return remembered(this.#sights, guess, () => {
      const truths = this.#truthsOf(guess);
      const disguisesOf = disguisesFor(table, terms.odds ?? [], guess);
      const all = new Map<Pattern, number[]>();
      truths.forEach((truth, answer) => {
        if (truth === table.win) return;
        const { shown, chances } = disguisesOf(truth);
        shown.forEach(
          (sight, at) => (remembered(all, sight, () => truths.map(() => 0))[answer] += chances[at]),
        );
      });
      const alike = new Map<string, number[]>();
      for (const sight of all.values()) {
        const most = Math.max(...sight);
        if (most === 0) continue;
        const key = sight.map((chance) => Math.round(chance / most / TIE)).join();
        const total = remembered(alike, key, () => sight.map(() => 0));
        sight.forEach((chance, answer) => (total[answer] += chance));
      }
      table.work += 2 * WORK_OF_A_WEIGHT * all.size * truths.length;
      return { truths, sights: [...alike.values()] };
    });
  }

  /** It gives up once the chance cannot be over `bar`. */
  #chanceWith({ weights, rows, at, pending }: Spot, guess: number, bar: number): number {
    const { table, terms } = this.tools;
    const hit = weights[this.beliefs.possible.indexOf(guess)] ?? 0;
    const next = { rows: Math.min(rows - 1, this.#rowsFrom(at + PACE_MS)), at: at + PACE_MS };
    if (next.rows <= 0) return hit;
    let chance = sum(weights);
    if (next.rows >= weights.filter(Boolean).length - Number(hit > 0)) return chance;
    const { truths, sights } = this.#sightsOf(guess);
    const corrected = at + (terms.lasting ?? Infinity) * 1000;
    const later = corrected < this.#deadline ? [...pending, { truths, at: corrected }] : pending;
    if (next.rows === 1 && later.length === 0) {
      table.work += sights.length * weights.length;
      return hit + chanceOfLastGuess(weights, sights);
    }
    for (const sight of sights) {
      if (chance <= bar || table.work > this.#limit) break;
      const seen = weights.map((weight, answer) => weight * sight[answer]);
      chance -= sum(seen) - this.#best({ weights: seen, rows: next.rows, at: next.at, pending: later });
    }
    return chance;
  }

  #rowsFrom(at: number): number {
    return Math.ceil((this.#deadline - at) / PACE_MS);
  }

  #best(spot: Spot): number {
    const { weights, rows, pending } = spot;
    this.tools.table.work += WORK_OF_A_WEIGHT * weights.length;
    const whole = sum(weights);
    // At the least, the likeliest answers can be tried one after another.
    let best = sum(weights.toSorted((a, b) => b - a).slice(0, rows));
    if (best >= whole * (1 - TIE)) return whole;
    if (pending.length > 0) {
      best = Math.max(best, this.#afterCorrection(spot));
      if (pending[0].at <= spot.at) return best;
    }
    for (const guess of rows > 1 ? this.guesses : []) {
      if (best >= whole * (1 - TIE)) break;
      best = Math.max(best, this.#chanceWith(spot, guess, best));
    }
    return best;
  }

  #afterCorrection({ weights, rows, at: now, pending: [{ truths, at: due }, ...pending] }: Spot): number {
    const at = Math.max(now, due);
    const left = Math.min(rows, this.#rowsFrom(at));
    const partOf = (truth: Pattern): Weights =>
      weights.map((weight, answer) => (truths[answer] === truth ? weight : 0));
    return sum(
      [...new Set(truths)].map((truth) => this.#best({ weights: partOf(truth), rows: left, at, pending })),
    );
  }
}
