/** The marks that a wrong guess may show in place of its true ones, and how likely each is. */
import { remembered } from '../../basics/collections';
import { lieChance, type LieOdds } from '../../rules/lie-odds';
import { unveiledSlots } from '../../rules/modifiers';
import { toMarks, type Pattern } from '../../words/marking';
import type { PatternTable } from '../patterns';
import { surprise } from '../sieve';

interface Disguises {
  shown: Uint16Array;
  chances: Float64Array;
  /** The entropy of `chances`. */
  noise: number;
}

export type DisguisesOf = (truth: Pattern) => Disguises;

/** Marks that tell the truth. */
export const undisguised: DisguisesOf = (truth) => ({
  shown: Uint16Array.of(truth),
  chances: Float64Array.of(1),
  noise: 0,
});

function list(
  { win, lexicon }: PatternTable,
  odds: LieOdds,
  open: readonly number[],
  truth: Pattern,
): Disguises {
  if (truth === win) return undisguised(truth);
  const marks = toMarks(truth, lexicon.length);
  const ask = (pattern: Pattern): number => lieChance(marks, toMarks(pattern, marks.length), open, odds);
  const byCount: number[] = [];
  const weights = open.map((slot) => 3 ** slot);
  const reals = weights.map((weight) => Math.floor(truth / weight) % 3);
  const [shown, chances]: number[][] = [[], []];
  function visit(index: number, pattern: Pattern, liesLeft: number, count: number, misses: number): void {
    if (liesLeft > open.length - index) return;
    if (index === open.length) {
      // Away from a row that looks solved, the game's odds depend on nothing but the number of lies.
      chances.push(misses <= 1 ? ask(pattern) : (byCount[count] ??= ask(pattern)));
      shown.push(pattern);
      return;
    }
    const weight = weights[index];
    const real = reals[index];
    for (let digit = 0; digit < 3; digit++) {
      const left = liesLeft - Number(digit !== real);
      if (left >= 0) visit(index + 1, pattern + digit * weight, left, count, misses + Number(digit < 2));
    }
  }
  for (let count = 0; count <= open.length; count++)
    if (odds[count] > 0 || count === open.length) visit(0, 0, count, count, 0);
  return {
    shown: Uint16Array.from(shown),
    chances: Float64Array.from(chances),
    noise: chances.reduce((total, chance) => total + surprise(chance), 0),
  };
}

const lists = new WeakMap<PatternTable, Map<string, Disguises[]>>();

export function disguisesFor(table: PatternTable, odds: LieOdds, guess: number): DisguisesOf {
  const open = unveiledSlots(table.veiled, table.keyOf(guess));
  const byKind = remembered(lists, table, () => new Map<string, Disguises[]>());
  const known = remembered(
    byKind,
    `${odds.join()} ${open.join()}`,
    () => new Array<Disguises>(table.win + 1),
  );
  return (truth) => (known[truth] ??= list(table, odds, open, truth));
}
