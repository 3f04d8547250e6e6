/** Liar: weighs each answer by how likely it makes the marks on show, given the odds of a lie. */
import { lieChance, type LieOdds } from '../../games/lies';
import type { ModifierId } from '../../ids';
import { range, remembered, sum } from '../../lists';
import { unveiledSlots } from '../../modifiers';
import { patternOf, toMarks, type Pattern } from '../../words/marking';
import { pack } from '../../words/spelling';
import { PATTERNS, WIN, type PatternTable } from '../patterns';
import type { Position } from '../position';
import { lowest, Shortlist } from '../shortlist';
import { mustHit, type Adviser } from './adviser';

/** Guesses that a bit of doubt costs, with tiles that lie. */
const GUESSES_PER_BIT = 0.35;
/** Guesses are shortlisted against the likeliest answers, and only the shortlist against them all. */
const LIKELIEST = 150;
const SHORTLIST = 12;

type Beliefs = readonly (readonly [answer: number, chance: number])[];

function entropy(chances: Iterable<number>): number {
  let bits = 0;
  for (const chance of chances) if (chance > 0) bits -= chance * Math.log2(chance);
  return bits;
}

function normalised(beliefs: Beliefs): Beliefs {
  const total = sum(beliefs.map(([, chance]) => chance));
  return beliefs.filter(([, chance]) => chance > 0).map(([answer, chance]) => [answer, chance / total]);
}

export function doubtingAdviser(
  table: PatternTable,
  modifiers: readonly ModifierId[],
  odds: LieOdds,
): Adviser {
  const { lexicon } = table;
  const known = new Map<string, Beliefs>();

  /** The likeliest answer first. */
  function beliefsOf({ boards: [{ rows, possible }], key }: Position): Beliefs {
    return remembered(known, key, () => {
      const chances = possible.map(() => 1);
      for (const { word, marks } of rows.filter((row) => row.doubtful)) {
        const [guess, open, byTruth] = [
          pack(word),
          unveiledSlots(modifiers, word),
          new Map<Pattern, number>(),
        ];
        possible.forEach((answer, index) => {
          const truth = patternOf(guess, lexicon.packed[answer]);
          chances[index] *= remembered(byTruth, truth, () =>
            lieChance(toMarks(truth, word.length), marks, open, odds),
          );
        });
      }
      const isExplained = chances.some((chance) => chance > 0);
      return normalised(possible.map((answer, index) => [answer, isExplained ? chances[index] : 1])).toSorted(
        (a, b) => b[1] - a[1],
      );
    });
  }

  const spread = new Float64Array(PATTERNS);

  /** The chance of each true pattern. The array is reused by the next call. */
  function spreadOf(guess: number, beliefs: Beliefs): Float64Array {
    spread.fill(0);
    for (const [answer, chance] of beliefs) spread[table.patternOf(guess, answer)] += chance;
    return spread;
  }

  /** Guesses to finish, give or take a constant: less for a chance to win and for each bit learned. */
  function rate(guess: number, beliefs: Beliefs): number {
    const chances = spreadOf(guess, beliefs);
    return -chances[WIN] - GUESSES_PER_BIT * entropy(chances);
  }

  function weigh(position: Position, guess: number): number {
    const beliefs = beliefsOf(position);
    return mustHit(position) ? -spreadOf(guess, beliefs)[WIN] / beliefs[0][1] : rate(guess, beliefs);
  }

  return {
    unit: 'rating',
    beliefs: (position) => new Map(beliefsOf(position)),
    best(position) {
      const beliefs = beliefsOf(position);
      const sample = position.key === '' ? beliefs : normalised(beliefs.slice(0, LIKELIEST));
      const shortlist = new Shortlist<number>(SHORTLIST);
      if (!mustHit(position))
        for (const guess of range(lexicon.answerCount)) shortlist.offer(guess, rate(guess, sample));
      const { item, score } = lowest([beliefs[0][0], ...shortlist.items], (guess) => weigh(position, guess));
      return { guess: item, value: score };
    },
    weigh(position, guess) {
      const chances = [...spreadOf(guess, beliefsOf(position))].map((share, pattern) => ({
        pattern,
        share,
        merit: pattern === WIN ? 1 : -share,
      }));
      return { value: weigh(position, guess), chances };
    },
    explain(position, { guess }) {
      const beliefs = beliefsOf(position);
      if (beliefs.length === 1) return { code: 'only' };
      const chances = spreadOf(guess, beliefs);
      return chances[WIN] >= 0.2 || mustHit(position)
        ? { code: 'likeliest', chance: chances[WIN] }
        : { code: 'tests-lies', bits: entropy(chances) };
    },
  };
}
