/** How a wrong guess is falsified, and how likely a given falsification is. */
import { sum } from '../basics/collections';
import { pick, shuffled, type Random } from '../basics/random';
import { PLAIN_MARKS, type Mark } from '../words/marking';

/** The chance of each number of false tiles, indexed by that number. */
export type LieOdds = readonly number[];

function lookSolved(marks: readonly Mark[], open: readonly number[]): boolean {
  return open.length === marks.length && marks.every((mark) => mark === 'correct');
}

/** `open` are the slots that can lie. If there are too few of them, they all do. */
export function falsify(
  truth: readonly Mark[],
  open: readonly number[],
  odds: LieOdds,
  next: Random,
): Mark[] {
  let roll = next();
  const count = odds.findIndex((chance) => (roll -= chance) < 0);
  const shown = [...truth];
  const slots = shuffled(open, next).slice(0, count < 0 ? odds.length : count);
  for (const slot of slots)
    shown[slot] = pick(
      PLAIN_MARKS.filter((mark) => mark !== truth[slot]),
      next,
    );
  if (lookSolved(shown, open)) {
    // The first false tile tells its other lie instead, which keeps the count.
    const slot = Math.min(...slots);
    shown[slot] = truth[slot] === 'absent' ? 'present' : 'absent';
  }
  return shown;
}

function ways(total: number, chosen: number): number {
  return chosen === 0 ? 1 : (ways(total - 1, chosen - 1) * total) / chosen;
}

/** The chance that `falsify` turns the true marks of a wrong guess into those shown. */
export function lieChance(
  truth: readonly Mark[],
  shown: readonly Mark[],
  open: readonly number[],
  odds: LieOdds,
): number {
  if (lookSolved(shown, open)) return 0;
  const slots = open.filter((slot) => shown[slot] !== truth[slot]);
  const count = slots.length;
  const ofCount = count === open.length ? sum(odds.slice(count)) : (odds.at(count) ?? 0);
  const mended = shown.map((mark, slot) =>
    slot === slots[0] && truth[slot] !== 'correct' ? 'correct' : mark,
  );
  return (ofCount / ways(open.length, count) / 2 ** count) * (lookSolved(mended, open) ? 2 : 1);
}
