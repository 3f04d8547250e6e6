/** Makes up a day's puzzles: those in line that still hold, and then stock with other lessons. */
import { hash } from '../../basics/random';
import type { Puzzle } from '../../records/training';
import type { Lexicon } from '../../words/lexicon';
import { pose, type Posed } from './puzzle';
import { PUZZLES_A_DAY, unserved } from './schedule';
import { STOCK_LESSONS, stockPuzzle } from './stock';

export interface Serving {
  served: { puzzle: Puzzle; posed: Posed }[];
  /** The ids of puzzles that today's lists, or today's coach, no longer bear out. */
  stale: string[];
}

export function serve(line: readonly Puzzle[], lexicon: Lexicon, today: number): Serving {
  const { served, stale }: Serving = { served: [], stale: [] };
  for (const puzzle of line) {
    if (served.length === PUZZLES_A_DAY) break;
    const posed = pose(puzzle, lexicon);
    if (posed) served.push({ puzzle, posed });
    else stale.push(puzzle.id);
  }
  for (const turn of STOCK_LESSONS.keys()) {
    if (served.length === PUZZLES_A_DAY) break;
    const lesson = STOCK_LESSONS[(today * PUZZLES_A_DAY + turn) % STOCK_LESSONS.length];
    if (served.some(({ posed }) => posed.lesson.code === lesson)) continue;
    const stock = stockPuzzle(lesson, lexicon, hash(today, lexicon.id));
    if (!stock) continue;
    const origin = { id: `stock-${lexicon.id}-${today}-${lesson}`, words: lexicon.id, finished: null };
    served.push({ puzzle: { ...unserved(stock.situation, origin), day: today }, posed: stock.posed });
  }
  return { served, stale };
}
