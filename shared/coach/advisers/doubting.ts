/** Tiles that lie: the guess that tells most through the lies, and on the last two rows the best chance of winning. */
import { sum } from '../../basics/collections';
import { chanceOf } from '../position';
import { beliefsOf, doubtIn, partedBy, Scales, type Beliefs } from '../search/beliefs';
import { disguisesFor, undisguised } from '../search/disguises';
import { lowest } from '../shortlist';
import { costOf, type Adviser, type Outlook } from './adviser';

/** Guesses that a bit of doubt costs. */
const GUESSES_PER_BIT = 0.45;
/** Roughly the chance of losing that a bit of doubt brings, if no correction will clear it. */
const RISK_PER_BIT = 0.08;
/** While that chance is only an estimate, it is traded for guesses at this rate. */
const GUESSES_PER_LOSS = 25;
/** One guess probes every board at once, so doubt costs less than their number would say. */
const SHARING = 0.5;
const SIFTED = { review: 30, thorough: 60 };
const LIKELY_GUESSES = 10;
/** Parts of the beliefs with less doubt than this are not worth a guess's attention. */
const NEGLIGIBLE = 0.0005;
/** Sums of chances are rounded to this many steps, so that equal ones tie. */
const STEPS = 1e12;

export const doubting: Adviser = ({ table, sieve, vocabulary, terms, effort }, position) => {
  const { boards, waiting, rowsLeft, clearing } = position;
  const scales = new Scales(table);
  const beliefs = boards.map(beliefsOf);
  const spare = rowsLeft - waiting.count - boards.length;
  const isLastButOne = boards.length === 1 && spare === 1;
  const isCleared = clearing > boards[0].rows.length;
  /** What will still be in doubt once every correction that comes in time has come. */
  const parts =
    isLastButOne || !isCleared
      ? boards.flatMap(({ rows }, board) =>
          partedBy(
            table,
            rows.slice(0, clearing).filter((row) => row.doubtful),
            beliefs[board],
          ),
        )
      : [];
  const lasting = terms.rows === undefined ? [] : parts.filter((part) => doubtIn(part) > NEGLIGIBLE);
  const [doubt, lastingDoubt] = [beliefs, lasting].map((all) => sum(all.map(doubtIn)));

  function rate(guess: number): Outlook {
    const hit = Math.min(1, sum(boards.map((board) => chanceOf(board, guess))));
    if (spare <= 0) return { win: hit, guesses: 1 };
    const disguisesOf = disguisesFor(table, terms.odds ?? [], guess);
    if (isLastButOne) {
      const win = sum(
        parts.map((part) => scales.chanceInTwo(part, guess, isCleared ? undisguised : disguisesOf)),
      );
      return { win: Math.round(win * STEPS) / STEPS, guesses: 2 - hit };
    }
    const told = (all: Beliefs[]): number => sum(all.map((part) => scales.told(part, guess, disguisesOf)));
    const shared = boards.length ** -SHARING;
    return {
      win: Math.exp(-RISK_PER_BIT * (lastingDoubt - told(lasting)) * shared),
      guesses: boards.length + 1 - hit + GUESSES_PER_BIT * (doubt - told(beliefs)) * shared,
    };
  }

  const isEnding = spare <= 0 || isLastButOne;
  const weigh = (outlook: Outlook): number =>
    isEnding ? costOf(outlook) : outlook.guesses - GUESSES_PER_LOSS * Math.log(outlook.win);

  return {
    isPlayedOut: boards.length === 1 && waiting.count === 0 && spare <= 1,
    best(reach) {
      const likely = beliefs.flatMap(({ possible }) => possible.slice(0, LIKELY_GUESSES));
      const words = spare <= 0 ? [] : vocabulary.within(reach);
      const count = SIFTED[effort] * (isLastButOne ? 4 : 1);
      const others = sieve.telling(words, beliefs, count);
      const weightiest = lasting.toSorted((a, b) => doubtIn(b) - doubtIn(a)).slice(0, clearing > 0 ? 3 : 0);
      const probes = weightiest.flatMap((part) => sieve.telling(words, [beliefsOf(part)], count / 5));
      return lowest([...new Set([...likely, ...others, ...probes])], (guess) => weigh(rate(guess)));
    },
    rate,
  };
};
