/** How the end of a round should feel. */
import type { Round } from '../round/round';
import type { Result } from '../round/stored';
import type { Figures } from '../rules/scene';

/** An `escape` is a win that was nearly a loss. */
export type Feeling = 'win' | 'escape' | 'loss';

const LAST_MOMENTS_MS = 10_000;
const FEWEST_WAYS_OUT = 3;

export function feelingOf(
  { spec, deal, play, elapsed }: Round,
  { won, guesses }: Result,
  { narrowest = Infinity }: Figures,
): Feeling {
  if (!won) return 'loss';
  // Every run ends on the clock, and every survival on the last row.
  if (spec.clock === 'run') return 'win';
  const isClose =
    spec.goal === 'survive'
      ? narrowest <= FEWEST_WAYS_OUT
      : guesses === deal.terms.rows || play.deadline - elapsed <= LAST_MOMENTS_MS;
  return isClose ? 'escape' : 'win';
}
