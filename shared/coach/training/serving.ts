/** Makes up a day's puzzles: those in line that still hold, and then stock with other lessons. */
import { sortedBy } from '../../basics/collections';
import { hash } from '../../basics/random';
import type { Puzzle } from '../../records/training';
import type { Lexicon } from '../../words/lexicon';
import { pose, type Posed } from './puzzle';
import { PUZZLES_A_DAY, unserved } from './schedule';
import { STOCK_LESSONS, stockPuzzle, type StockLesson } from './stock';

export interface Serving {
  served: { puzzle: Puzzle; posed: Posed }[];
  /** The ids of puzzles that today's lists, or today's coach, no longer bear out. */
  stale: string[];
}

/** The player can be at work on one puzzle while a slower one is made. */
const QUICKEST_FIRST: StockLesson[] = ['known-letter', 'board-order', 'lie', 'family', 'way-out'];

/** Yields the puzzles that are ready before it makes each further one, and at last all of them. */
export function* serve(line: readonly Puzzle[], lexicon: Lexicon, today: number): Generator<Serving> {
  const { served, stale }: Serving = { served: [], stale: [] };
  for (const puzzle of line) {
    if (served.length === PUZZLES_A_DAY) break;
    const posed = pose(puzzle, lexicon);
    if (posed) served.push({ puzzle, posed });
    else stale.push(puzzle.id);
  }
  const lessons = STOCK_LESSONS.map(
    (_, turn) => STOCK_LESSONS[(today * PUZZLES_A_DAY + turn) % STOCK_LESSONS.length],
  ).filter((lesson) => !served.some(({ posed }) => posed.lesson.code === lesson));
  const wanted = lessons.splice(0, PUZZLES_A_DAY - served.length);
  for (const lesson of [...sortedBy(wanted, (one) => QUICKEST_FIRST.indexOf(one)), ...lessons]) {
    if (served.length === PUZZLES_A_DAY) break;
    if (served.length > 0) yield { served: [...served], stale };
    const stock = stockPuzzle(lesson, lexicon, hash(today, lexicon.id));
    if (!stock) continue;
    const origin = { id: `stock-${lexicon.id}-${today}-${lesson}`, words: lexicon.id, finished: null };
    served.push({ puzzle: { ...unserved(stock.situation, origin), day: today }, posed: stock.posed });
  }
  yield { served, stale };
}
