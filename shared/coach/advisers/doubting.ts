/** Tiles that lie: the guess that tells most through the lies, and on the last two rows the best chance of winning. */
import { remembered, sum } from '../../basics/collections';
import { chanceOf, likeliest, type OpenBoard } from '../position';
import { disguisesFor, undisguised } from '../search/disguises';
import { lowest } from '../shortlist';
import { surprise, type Suspects } from '../sieve';
import { costOf, MOST_SUSPECTS, type Adviser, type Outlook, type Tools } from './adviser';

/** Guesses that a bit of doubt costs. */
const GUESSES_PER_BIT = 0.6;
/** One guess probes every board at once, so doubt costs less than their number would say. */
const SHARING = 0.5;
const SIFTED = { review: 30, thorough: 100 };
const LIKELY_GUESSES = 10;

type Beliefs = Required<Suspects>;

/** The likeliest answer first. */
function beliefsOf(board: Suspects): Beliefs {
  const possible = likeliest(board, Infinity).slice(0, MOST_SUSPECTS);
  const chances = board.chances?.toSorted((a, b) => b - a).slice(0, MOST_SUSPECTS) ?? possible.map(() => 1);
  const total = sum(chances);
  return { possible, chances: chances.map((chance) => chance / total) };
}

/** The entropy of the answer that is left, on average, once a guess has shown its marks. */
function doubtAfter(
  { table, terms }: Tools,
  { possible, chances }: Beliefs,
  doubt: number,
  guess: number,
): number {
  const disguisesOf = disguisesFor(table, terms.odds ?? [], guess);
  const patterns = table.patternsOf(guess, possible);
  const [truths, sights] = [new Float64Array(table.win + 1), new Float64Array(table.win + 1)];
  for (let i = 0; i < possible.length; i++) truths[patterns[i]] += chances[i];
  let left = doubt;
  for (let truth = 0; truth <= table.win; truth++) {
    const share = truths[truth];
    if (share === 0) continue;
    const disguises = disguisesOf(truth);
    for (let i = 0; i < disguises.shown.length; i++)
      sights[disguises.shown[i]] += share * disguises.chances[i];
    left += share * disguises.noise;
  }
  for (let sight = 0; sight <= table.win; sight++) left -= surprise(sights[sight]);
  return left;
}

/** The beliefs, parted by what the corrections still to come will show. */
function partedBy({ table }: Tools, rows: OpenBoard['rows'], { possible, chances }: Beliefs): Beliefs[] {
  const truths = rows.map(({ key }) => table.patternsOf(table.idOf(key), possible).slice(0, possible.length));
  const parts = new Map<string, { possible: number[]; chances: number[] }>();
  possible.forEach((answer, index) => {
    const part = remembered(parts, truths.map((row) => row[index]).join(), () => ({
      possible: [],
      chances: [],
    }));
    part.possible.push(answer);
    part.chances.push(chances[index]);
  });
  return [...parts.values()];
}

/** The chance of winning with this guess, or else with the likeliest answer after it. */
function chanceInTwo(
  { table, terms }: Tools,
  parts: readonly Beliefs[],
  isCleared: boolean,
  guess: number,
): number {
  const disguisesOf = isCleared ? undisguised : disguisesFor(table, terms.odds ?? [], guess);
  const best = new Float64Array(table.win + 1);
  let win = 0;
  for (const { possible, chances } of parts) {
    if (possible.length === 1) {
      win += chances[0];
      continue;
    }
    const patterns = table.patternsOf(guess, possible);
    // Of answers with the same true marks, only the first and likeliest can be the next guess.
    const met = new Set<number>();
    for (let i = 0; i < possible.length; i++) {
      if (met.has(patterns[i])) continue;
      met.add(patterns[i]);
      const disguises = disguisesOf(patterns[i]);
      for (let j = 0; j < disguises.shown.length; j++) {
        const gain = chances[i] * disguises.chances[j] - best[disguises.shown[j]];
        if (gain <= 0) continue;
        best[disguises.shown[j]] += gain;
        win += gain;
      }
    }
    best.fill(0);
  }
  return win;
}

export const doubting: Adviser = (tools, { boards, waiting, rowsLeft, clearing }) => {
  const { sieve, vocabulary, effort } = tools;
  const beliefs = boards.map(beliefsOf);
  const doubts = beliefs.map(({ chances }) => sum(chances.map(surprise)));
  const spare = rowsLeft - waiting.count - boards.length;
  const [{ rows }] = boards;
  const isLastButOne = boards.length === 1 && spare === 1;
  const parts = isLastButOne
    ? partedBy(
        tools,
        rows.slice(0, clearing).filter((row) => row.doubtful),
        beliefs[0],
      )
    : [];

  function rate(guess: number): Outlook {
    const hit = Math.min(1, sum(boards.map((board) => chanceOf(board, guess))));
    if (spare <= 0) return { win: spare < 0 && waiting.count === 0 ? 0 : hit, guesses: 1 };
    if (isLastButOne)
      return { win: chanceInTwo(tools, parts, clearing > rows.length, guess), guesses: 2 - hit };
    const doubt = sum(beliefs.map((board, index) => doubtAfter(tools, board, doubts[index], guess)));
    return { win: 1, guesses: boards.length + 1 - hit + GUESSES_PER_BIT * doubt * boards.length ** -SHARING };
  }

  return {
    isPlayedOut: () => boards.length === 1 && waiting.count === 0 && spare <= 1,
    best(reach) {
      const likely = beliefs.flatMap(({ possible }) => possible.slice(0, LIKELY_GUESSES));
      const count = spare <= 0 ? 0 : SIFTED[effort] * (isLastButOne ? 4 : 1);
      const others = sieve.telling(vocabulary.within(reach), beliefs, count);
      return lowest([...likely, ...others], (guess) => costOf(rate(guess)));
    },
    rate,
  };
};
