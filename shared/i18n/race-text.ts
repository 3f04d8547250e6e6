/** What is said of a race. */
import type { Rival } from '../records/race';
import type { GhostView } from '../view/ghost';
import type { Strings } from '.';

export function rivalName(rival: Rival, { race }: Strings): string {
  return 'coach' in rival ? race.coach(rival.coach) : rival.name || race.friend;
}

/** What a screen reader hears of the rival: each guess, and the end. */
export function ghostSpeech(before: GhostView | null, after: GhostView | null, t: Strings): string | null {
  if (!before || !after) return null;
  const name = rivalName(after.rival, t);
  if (after.verdict && !before.verdict) return `${t.race.verdicts[after.verdict](name)}.`;
  if (after.ending && !before.ending) return t.race.finished(name, t.outcomeTags[after.ending.outcome]);
  return after.guesses > before.guesses ? t.race.played(name, after.guesses) : null;
}
