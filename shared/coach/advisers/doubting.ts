/** Tiles that lie: the guess that tells most through the lies, and near the end the best chance of winning. */
import { sum } from '../../basics/collections';
import { chanceOf, type Position } from '../position';
import { beliefsOf, doubtIn, partedBy, Scales, type Beliefs } from '../search/beliefs';
import { disguisesFor, undisguised } from '../search/disguises';
import { LyingEndgame } from '../search/lying-endgame';
import { lowest } from '../shortlist';
import { costOf, MOST_SUSPECTS, type Adviser, type Outlook, type Tools } from './adviser';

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
const STEPS = 1e10;
const rounded = (chance: number): number => Math.round(chance * STEPS) / STEPS;

/** Each letter doubles the ways that a row can lie, so from six letters up fewer answers are weighed. */
const MOST_WEIGHED: Partial<Record<number, number>> = { 6: 2500, 7: 1600, 8: 1000 };
/** An endgame has at most so many answers, tries so many other words after the first, and takes so much work. */
const ENDGAME = { answers: 10, probes: 12, work: 8e6 };

/** Null unless the position is small enough to be played out. */
function endgameOf(tools: Tools, position: Position, beliefs: Beliefs): LyingEndgame | null {
  const { sieve, vocabulary, terms } = tools;
  if (terms.rows === undefined || beliefs.possible.length > ENDGAME.answers) return null;
  const probes = sieve.telling(vocabulary.within('any'), [beliefs], ENDGAME.probes);
  const endgame = new LyingEndgame(tools, position, beliefs, [...new Set([...beliefs.possible, ...probes])]);
  return endgame.isWithin(ENDGAME.work) ? endgame : null;
}

export const doubting: Adviser = (tools, position) => {
  const { table, sieve, vocabulary, terms, effort } = tools;
  const { boards, waiting, rowsLeft, clearing } = position;
  const scales = new Scales(table);
  const beliefs = boards.map((board) =>
    beliefsOf(board, MOST_WEIGHED[table.lexicon.length] ?? MOST_SUSPECTS),
  );
  const spare = rowsLeft - waiting.count - boards.length;
  const isLastButOne = boards.length === 1 && spare === 1;
  const isAlone = boards.length === 1 && waiting.count === 0;
  const endgame = isAlone && spare > 1 ? endgameOf(tools, position, beliefs[0]) : null;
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
      return { win: rounded(win), guesses: 2 - hit };
    }
    const told = (all: Beliefs[]): number => sum(all.map((part) => scales.told(part, guess, disguisesOf)));
    const shared = boards.length ** -SHARING;
    return {
      win: endgame
        ? rounded(endgame.chanceWith(guess))
        : Math.exp(-RISK_PER_BIT * (lastingDoubt - told(lasting)) * shared),
      guesses: boards.length + 1 - hit + GUESSES_PER_BIT * (doubt - told(beliefs)) * shared,
    };
  }

  const isEnding = spare <= 0 || isLastButOne || endgame !== null;
  const isWhole = spare <= 0 || beliefs[0].possible.length === boards[0].possible.length;
  const weigh = (outlook: Outlook): number =>
    isEnding ? costOf(outlook) : outlook.guesses - GUESSES_PER_LOSS * Math.log(outlook.win);

  return {
    isPlayedOut: isAlone && isEnding && isWhole,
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
