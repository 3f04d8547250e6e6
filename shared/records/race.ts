/** A race: someone else's play of a round that the player has, or will have, played too. */
import { keysOf } from '../basics/collections';
import type { Played } from '../round/stored';
import type { Move } from '../rules/setup';
import { PARTS, type Options } from '../rules/spec';

export const STRENGTHS = ['beginner', 'regular', 'master'] as const;
export type Strength = (typeof STRENGTHS)[number];

/** A friend by the name that they chose, which may be empty, or the coach. */
export type Rival = { name: string } | { coach: Strength };

export type Verdict = 'won' | 'lost' | 'tied';

/** A rival's moves, with their own rules and modifiers. Hints are left out, and mark the play as assisted. */
export interface RivalPlay extends Options {
  moves: Move[];
  assisted: boolean;
}

export interface Race extends RivalPlay {
  id: string;
  /** As `puzzleOf` gives it. */
  puzzle: string;
  rival: Rival;
  /** For the player, once they have finished too. */
  verdict: Verdict | null;
  /** When it was opened, in milliseconds since 1970. */
  opened: number;
}

/** The same on every computer for rounds with the same deal. */
export function puzzleOf({
  spec,
  words,
  deal,
}: Pick<Played, 'spec' | 'words'> & { deal: { seed: number } }): string {
  return [deal.seed, words.length, ...keysOf(PARTS).map((part) => spec[part])].join('/');
}

export type RaceResult = Pick<Race, 'rival' | 'verdict' | 'opened'>;

type RivalTally = { rival: Rival; last: number } & Record<Verdict, number>;

/** The races decided against each rival, the one met last first. A name is the same in any letter case. */
export function rivalTallies(races: readonly RaceResult[]): RivalTally[] {
  const tallies = new Map<string, RivalTally>();
  for (const { rival, verdict, opened } of races.toSorted((a, b) => b.opened - a.opened)) {
    if (verdict === null) continue;
    const key = 'coach' in rival ? rival.coach : `friend ${rival.name.toLowerCase()}`;
    const tally = tallies.get(key) ?? { rival, last: opened, won: 0, lost: 0, tied: 0 };
    tallies.set(key, { ...tally, [verdict]: tally[verdict] + 1 });
  }
  return [...tallies.values()];
}
