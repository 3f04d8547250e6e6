/** Estimates how several honest boards go on from a guess. Each needs its own winning guess, and any other is wasted. */
import { remembered, sum } from '../../basics/collections';
import { MOST_SUSPECTS, type Outlook, type Tools } from '../advisers/adviser';
import { bySize } from '../patterns';
import type { Suspects } from '../sieve';

/** Guesses wasted on a lone board with a group of this size, times the size. Fitted to the search. */
const PROBES = bySize(MOST_SUSPECTS, (size) => size * 0.5 * Math.log2(size) ** 0.68);
/** One guess probes every board at once, and so does each winning guess, so more boards waste less. */
const SHARING = 1.5;
const PROBE_WEIGHT = 1.2;
const STALL_WEIGHT = 0.9;
/** Groups of this size and over are all taken to be no help in finding a winning guess. */
const LARGE_GROUP = 6;

/** What a guess does to one board. */
interface Effect {
  hit: number;
  probes: number;
  /** By size, the chance that it leaves a group of that many. */
  small: number[];
}

function effectOn({ table }: Tools, { possible }: Suspects, guess: number): Effect {
  const effect = { hit: 1, probes: 0, small: new Array<number>(LARGE_GROUP).fill(0) };
  let wrong = 0;
  for (const size of table.groupSizes(guess, possible)) {
    wrong += size;
    effect.probes += PROBES[size] / possible.length;
    if (size < LARGE_GROUP) effect.small[size] += size / possible.length;
  }
  effect.hit -= wrong / possible.length;
  return effect;
}

/** The chance that the next guess misses, if it is one from the smallest group left on any board. */
function chanceOfStall(effects: readonly Effect[]): number {
  const atLeast = effects.map(() => 1);
  let stall = 0;
  for (let size = 1; size < LARGE_GROUP; size++) {
    let allLarger = 1;
    for (let board = 0; board < effects.length; board++)
      allLarger *= atLeast[board] -= effects[board].small[size];
    stall += allLarger * (1 / size - (size + 1 < LARGE_GROUP ? 1 / (size + 1) : 0));
  }
  return stall;
}

/** The chance of wasting at most `spare` guesses, where `waste` are expected. */
function chanceWithin(spare: number, waste: number): number {
  return spare < 0 ? 0 : Math.exp(-waste) * (1 + spare * waste);
}

/** `win` only tells guesses apart when at most one can be wasted. */
export function estimate(tools: Tools, boards: readonly Suspects[], rows: number, guess: number): Outlook {
  // Before the first guess every board has the same list.
  const known = new Map<Suspects['possible'], Effect>();
  const effects = boards.map((board) =>
    remembered(known, board.possible, () => effectOn(tools, board, guess)),
  );
  const hit = effects.reduce((chance, effect) => chance + effect.hit * (1 - chance), 0);
  const probes = sum(effects.map((effect) => effect.probes));
  const waste = PROBE_WEIGHT * probes * boards.length ** -SHARING + STALL_WEIGHT * chanceOfStall(effects);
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
  const smallest = [...new Set(boards.map(({ possible }) => possible))].sort((a, b) => a.length - b.length);
  const answers = smallest.flatMap((possible, rank) =>
    sieve.highest(possible, information, Math.ceil(count / (rank + 1))),
  );
  return [...new Set([...answers.slice(0, 2 * count), ...sieve.highest(words, information, count)])];
}
