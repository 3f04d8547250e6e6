/** What one round meant for its tally: the streak that grew or ended, and a personal best. */
import type { FinishedRound } from '../round/stored';
import { specKey } from '../rules/spec';
import { traitsOf } from '../rules/traits';
import { isOnTime, streaksOf, type Viewpoint } from './statistics';

export interface News {
  /** The streak after a win, and the one that a loss ended. */
  streak: number;
  ended: number;
  /** It has just passed an earlier streak. */
  isLongest: boolean;
  /** The best before this round, by the game's own measure. */
  best: { of: 'guesses' | 'score' | 'words'; value: number; isBeaten: boolean } | null;
}

export function isRecord(news?: News | null): boolean {
  return Boolean(news?.isLongest) || Boolean(news?.best?.isBeaten);
}

function bestBefore(
  round: FinishedRound,
  before: readonly FinishedRound[],
  { balance }: Viewpoint,
): News['best'] {
  const { measure, scoring } = traitsOf(round.spec);
  if (measure === 'loss') return null;
  const of = measure === 'words' ? 'words' : scoring ? 'score' : 'guesses';
  const sign = of === 'guesses' ? -1 : 1;
  const isAlike = ({ spec }: FinishedRound): boolean =>
    round.game !== 'twist' || specKey(spec) === specKey(round.spec);
  const meritOf = ({ result, assisted }: FinishedRound): number =>
    result.won && !assisted ? sign * (result[of] ?? 0) : -Infinity;
  const bar = balance?.bars.findIndex((wins) => wins > 0) ?? -1;
  const brought = bar < 0 ? -Infinity : -(round.spec.boards + bar);
  const best = before.filter(isAlike).reduce((most, other) => Math.max(most, meritOf(other)), brought);
  return best === -Infinity ? null : { of, value: sign * best, isBeaten: meritOf(round) > best };
}

/** `before` are the rounds of its tally that were played earlier. */
export function newsOf(round: FinishedRound, before: readonly FinishedRound[], from: Viewpoint): News {
  const best = bestBefore(round, before, from);
  if (round.kind !== 'practice' && !isOnTime(round)) return { streak: 0, ended: 0, isLongest: false, best };
  const earlier = before.filter(({ day }) => day <= round.day);
  const [held] = streaksOf(earlier, from);
  if (!round.result.won) return { streak: 0, ended: held, isLongest: false, best };
  const [streak] = streaksOf([...earlier, round], from);
  const older =
    from.mode === 'daily' ? earlier.filter(({ day }) => day < round.day - held) : earlier.slice(0, -held);
  return { streak, ended: 0, isLongest: held > 1 && streaksOf(older, from)[1] === held, best };
}
