/** Estimates how several honest boards go on from a guess. Each needs its own winning guess, and any other is wasted. */
import { MOST_SUSPECTS, type Outlook, type Tools } from '../advisers/adviser';
import { bySize } from '../patterns';
import type { Suspects } from '../sieve';

/** Guesses wasted on a lone board with a group of this size, times the size. Fitted to the search. */
const PROBES = bySize(MOST_SUSPECTS, (size) => size * 0.5 * Math.log2(size) ** 0.68);
/** The chance that a group of this size gives no winning guess to go on with, times the size. */
const STALLS = bySize(MOST_SUSPECTS, (size) => size * (1 - size ** -1));
/** One guess probes every board at once, so the waste grows far slower than their number. */
const SHARING = 0.75;
const PROBE_WEIGHT = 0.7;
const STALL_WEIGHT = 0.5;

/** The chance of wasting at most `spare` guesses, where `waste` are expected. */
function chanceWithin(spare: number, waste: number): number {
  return spare < 0 ? 0 : Math.exp(-waste) * (1 + spare * waste);
}

/** `win` only tells guesses apart when at most one can be wasted. */
export function estimate(
  { table }: Tools,
  boards: readonly Suspects[],
  rows: number,
  guess: number,
): Outlook {
  let [hit, probes, stall] = [0, 0, 1];
  for (const { possible } of boards) {
    const count = possible.length;
    const chance = possible.includes(guess) ? 1 / count : 0;
    hit += chance * (1 - hit);
    if (count === 1) {
      stall *= chance;
      continue;
    }
    probes += table.sumOverGroups(guess, possible, PROBES) / count;
    if (stall > 1e-3) stall *= chance + table.sumOverGroups(guess, possible, STALLS) / count;
  }
  const waste = PROBE_WEIGHT * probes * boards.length ** -SHARING + STALL_WEIGHT * stall;
  const spare = rows - boards.length;
  return {
    win: spare > 1 ? 1 : hit * chanceWithin(spare, waste) + (1 - hit) * chanceWithin(spare - 1, waste),
    guesses: boards.length + 1 - hit + waste,
  };
}

/** The guesses worth estimating. An answer that is known has to be played some time, and nothing is lost by doing it now. */
export function contenders(
  { sieve }: Tools,
  boards: readonly Suspects[],
  words: readonly number[],
  count: number,
): number[] {
  const known = boards.flatMap(({ possible }) => (possible.length === 1 ? possible : []));
  if (known.length > 0) return known.slice(0, 1);
  const information = sieve.information(boards);
  const smallest = boards.toSorted((a, b) => a.possible.length - b.possible.length);
  const answers = smallest.flatMap(({ possible }, rank) =>
    sieve.highest(possible, information, Math.ceil(count / (rank + 1))),
  );
  return [...new Set([...answers.slice(0, 2 * count), ...sieve.highest(words, information, count)])];
}
