/** Skill and luck, each from 0 to 99. */
import { sum } from '../lists';
import type { Pattern } from '../words/marking';
import { mustHit, type Chance } from './advisers/adviser';
import type { Coach } from './coach';
import { WIN } from './patterns';
import type { Position } from './position';
import type { Verdict } from './report';

const TOP = 99;
const TIE = 1e-9;

function toScore(share: number): number {
  return Math.round(TOP * Math.max(0, Math.min(1, share)));
}

/** The share of chances that would have been worse than what happened, with ties counting half. */
function luckOf(chances: readonly Chance[], actual: Pattern): number {
  const merit = chances.find(({ pattern }) => pattern === actual)?.merit;
  if (merit === undefined) return 0.5;
  return sum(
    chances.map(
      (chance) => chance.share * (Math.abs(chance.merit - merit) < TIE ? 0.5 : Number(chance.merit < merit)),
    ),
  );
}

function chancesBySize({ table }: Coach, guess: number, possible: readonly number[]): Chance[] {
  return [...table.split(guess, possible)].map(([pattern, { length }]) => ({
    pattern,
    share: length / possible.length,
    merit: pattern === WIN ? 0 : -length,
  }));
}

/**
 * `patterns` are the true marks that the guess got on each open board. They are used for luck alone.
 * `isDoomed` is whether those marks left no chance of surviving.
 */
export function judge(
  coach: Coach,
  position: Position,
  guess: number,
  patterns: readonly Pattern[],
): Verdict & { isDoomed: boolean } {
  const { adviser, lexicon } = coach;
  const { unit } = adviser;
  const { value, chances } = adviser.weigh(position, guess);
  const isSurvival = unit === 'survival';
  const isForced = unit === 'guesses' && mustHit(position);
  const throwsItAway = isForced && !position.boards.some(({ possible }) => possible.includes(guess));

  // The search is not exhaustive, so a player can match or beat it. Theirs is then the coach's choice.
  const own = coach.choose(position);
  const shortfall = isForced ? Number(throwsItAway) : isSurvival ? own.value - value : value - own.value;
  const best = shortfall < TIE ? { guess, value } : own;

  const lucks = position.boards.map(({ possible }, board) =>
    luckOf(chances ?? chancesBySize(coach, guess, possible), patterns[board]),
  );
  return {
    skill: toScore(shortfall < TIE ? 1 : isSurvival ? value / best.value : 1 - shortfall),
    luck: toScore(sum(lucks) / lucks.length),
    choice: lexicon.spellings[best.guess],
    reason: adviser.explain(position, best),
    outlook: unit === 'rating' || isForced ? null : { unit, played: value, best: best.value },
    isDoomed: isSurvival && chances?.find(({ pattern }) => pattern === patterns[0])?.merit === 0,
  };
}
