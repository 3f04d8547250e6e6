/** The twist is many games, which share the rounds between them. */
import { sum } from '../../shared/basics/collections';
import { OUTCOMES } from '../../shared/rules/setup';
import { TWIST_IDS, type TwistId } from '../../shared/rules/twists';
import type { Lexicon } from '../../shared/words/lexicon';
import { simulate, type Cell, type Tally } from './simulate';

const USUAL_ROUNDS_EACH = 20;

export function simulateTwists(
  lexicon: Lexicon,
  cell: Cell,
  onProgress: (share: number) => void,
): Map<TwistId, Tally> {
  const ids = cell.twist ? [cell.twist] : TWIST_IDS;
  const total = cell.games ?? USUAL_ROUNDS_EACH * ids.length;
  return new Map(
    ids.slice(0, total).map((twist, index) => {
      const games = Math.ceil((total - index) / ids.length);
      const report = (share: number): void => onProgress((index + share) / ids.length);
      return [twist, simulate(lexicon, { ...cell, twist, games }, report)];
    }),
  );
}

/** Surviving counts as winning, since the twists differ in their goal. */
export function together(tallies: readonly Tally[]): Tally {
  const total = (of: (tally: Tally) => number | undefined): number =>
    sum(tallies.map((tally) => of(tally) ?? 0));
  const endings = Object.fromEntries(
    OUTCOMES.map((outcome) => [outcome, total((tally) => tally.endings[outcome])]),
  );
  return {
    games: total(({ games }) => games),
    ms: total(({ ms }) => ms),
    endings: { ...endings, won: endings.won + endings.survived, survived: 0 },
    totalGuesses: total(({ totalGuesses }) => totalGuesses),
    guessesOfWins: total(({ guessesOfWins }) => guessesOfWins),
    worst: Math.max(...tallies.map(({ worst }) => worst)),
  };
}
