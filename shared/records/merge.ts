/** Puts together two versions of a player's data that have each gone their own way. */
import { isAlike, keysOf } from '../basics/collections';
import { isBegun, type FinishedRound, type SavedRound } from '../round/stored';
import { unknownBalances, type Balance } from './balance';
import { DEFAULT_SETTINGS, type SavedSession, type Settings } from './saved';

export function uniqueById<T extends { id: string }>(items: readonly T[]): T[] {
  const seen = new Set<string>();
  return items.filter(({ id }) => !seen.has(id) && seen.add(id));
}

/** Dates that a wrong clock cannot upset: none is in the future, or after that of a round played later. */
function trustedDates(rounds: readonly FinishedRound[], now: number): number[] {
  const dates = rounds.map(({ result }) => result.finished);
  let latest = dates.findLast((date) => date <= now) ?? now;
  for (let at = dates.length - 1; at >= 0; at--) dates[at] = latest = Math.min(dates[at], latest);
  return dates;
}

/** Each round once. Both sides keep the order they were played in, and dates only decide between the sides. */
export function mergeRounds(
  ours: readonly FinishedRound[],
  theirs: readonly FinishedRound[],
  now: number,
): FinishedRound[] {
  if (ours.length === 0) return uniqueById(theirs);
  const [ourDates, theirDates] = [ours, theirs].map((side) => trustedDates(side, now));
  const [ourIds, theirIds] = [ours, theirs].map((side) => new Set(side.map(({ id }) => id)));
  const merged = new Map<string, FinishedRound>();
  let next = 0;
  for (const [at, round] of ours.entries()) {
    for (; next < theirs.length; next++) {
      const other = theirs[next];
      if (merged.has(other.id)) continue;
      if (ourIds.has(other.id) || (!theirIds.has(round.id) && theirDates[next] >= ourDates[at])) break;
      merged.set(other.id, other);
    }
    merged.set(round.id, round);
  }
  return uniqueById([...merged.values(), ...theirs.slice(next)]);
}

/** Our items, as they have them where we have made no change, and those of theirs that we have never had. */
export function mergeById<T extends { id: string }>(base: T[] | null, ours: T[], theirs: T[]): T[] {
  const versionIn = (items: T[] | null, { id }: T): T | undefined => items?.find((item) => item.id === id);
  return uniqueById([
    ...ours.map((item) => (isAlike(item, versionIn(base, item)) ? (versionIn(theirs, item) ?? item) : item)),
    ...theirs.filter((item) => !versionIn(base, item)),
  ]);
}

/** Their fields, but for those that we have changed. */
function mergeFields<T extends object>(base: T, ours: T, theirs: T): T {
  const changed = keysOf(ours).filter((key) => !isAlike(ours[key], base[key]));
  return { ...ours, ...theirs, ...Object.fromEntries(changed.map((key) => [key, ours[key]])) };
}

/** Ours, and those of theirs for games that we have never had one for. */
export function mergeBalances(base: Balance[] | null, ours: Balance[], theirs: Balance[]): Balance[] {
  return [...ours, ...unknownBalances([...(base ?? []), ...ours], theirs)];
}

function mergeSettings(base: Settings, ours: Settings, theirs: Settings): Settings {
  return {
    ...mergeFields(base, ours, theirs),
    rules: mergeFields(base.rules, ours.rules, theirs.rules),
    aids: mergeFields(base.aids, ours.aids, theirs.aids),
    learned: [...new Set([...theirs.learned, ...ours.learned])],
    ownGames: mergeById(base.ownGames, ours.ownGames, theirs.ownGames),
  };
}

function roundsIn({ current, parked }: SavedSession): SavedRound[] {
  return current ? [current, ...parked] : parked;
}

/** Their session, with what we have changed and played since `base`. A round on both sides goes on from the longer. */
export function mergeSessions(
  base: SavedSession | null,
  ours: SavedSession,
  theirs: SavedSession,
): SavedSession {
  const theirRounds = roundsIn(theirs);
  const rounds = mergeById(base && roundsIn(base), roundsIn(ours), theirRounds).map(
    (round) =>
      theirRounds.find(({ id, moves }) => id === round.id && moves.length > round.moves.length) ?? round,
  );
  const hasPlayedOn = ours.current && isBegun(ours.current) && !isAlike(ours.current, base?.current);
  const shown = hasPlayedOn ? ours.current : (theirs.current ?? ours.current);
  const current = rounds.find(({ id }) => id === shown?.id) ?? null;
  const isWorthParking = (round: SavedRound): boolean =>
    round !== current && !round.result && (round !== ours.current || isBegun(round));
  return {
    settings: mergeSettings(base?.settings ?? DEFAULT_SETTINGS, ours.settings, theirs.settings),
    current,
    parked: rounds.filter(isWorthParking),
    left: mergeFields(base?.left ?? {}, ours.left, theirs.left),
    unfiled: uniqueById([...theirs.unfiled, ...ours.unfiled]),
  };
}
