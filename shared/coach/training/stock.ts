/** The coach's own puzzles: it lets its weaker selves play seeded rounds, and keeps a guess that teaches. */
import { range, sortedBy } from '../../basics/collections';
import { hash, pick, random } from '../../basics/random';
import type { Strength } from '../../records/race';
import type { Situation } from '../../records/training';
import { PRESETS } from '../../rules/presets';
import { specOf, type Parts } from '../../rules/spec';
import { termsOf } from '../../rules/terms';
import type { Lexicon } from '../../words/lexicon';
import type { Coach } from '../coach';
import { likeliest, type Moment } from '../position';
import { LIKELY } from '../reasons';
import { rivalMoves } from '../rival';
import { slipsOf } from './lessons';
import { coachFor, momentOf, PASSING, pose, verdictOn, type Posed } from './puzzle';

interface Recipe {
  parts: Parts;
  player: Strength;
  /** The fewest and the most answers on the board that has most. */
  answers: [number, number];
}

const RECIPES = {
  family: { parts: PRESETS.classic, player: 'regular', answers: [4, 9] },
  'known-letter': { parts: PRESETS.classic, player: 'beginner', answers: [3, 12] },
  'board-order': { parts: PRESETS.duo, player: 'beginner', answers: [3, 40] },
  'way-out': { parts: PRESETS.reverse, player: 'beginner', answers: [2, 40] },
  lie: { parts: { ...PRESETS.classic, marks: 'lying' }, player: 'regular', answers: [1, 4] },
} satisfies Record<string, Recipe>;

export type StockLesson = keyof typeof RECIPES;
export const STOCK_LESSONS = Object.keys(RECIPES) as StockLesson[];

/** Long words have few families, so the search for one has to end. */
const MOST_ROUNDS = 600;
const MOST_ROWS = 4;

/** Of the everyday words that risk the fewest new letters, this many are tried, and this many have to pass. */
const WAYS_OUT = { tried: 5, passing: 3 };

/** Whether following the advice is enough, where a dodge could otherwise hang on one word in thirty. */
function hasWaysOut(coach: Coach, moment: Moment): boolean {
  const { lexicon } = coach.tools.table;
  const tried = moment.play.state.rows.map(({ key }) => key).join('');
  const careful = sortedBy(
    lexicon.keysBelow(lexicon.everydayCount).filter((key) => !moment.play.refuseWord(key)),
    (key) => [...new Set(key)].filter((letter) => !tried.includes(letter)).length,
  ).slice(0, WAYS_OUT.tried);
  const passing = careful.filter((key) => (verdictOn(coach, moment, key)?.skill ?? 0) >= PASSING);
  return passing.length >= WAYS_OUT.passing;
}

export function stockPuzzle(
  lesson: StockLesson,
  lexicon: Lexicon,
  seed: number,
): { situation: Situation; posed: Posed } | null {
  const { parts, player, answers } = RECIPES[lesson];
  const spec = specOf(parts);
  const terms = termsOf(spec, lexicon.length);
  const coach = coachFor({ spec, deal: { seed, answers: [], terms } }, lexicon);
  const listed = lexicon.keysBelow(lexicon.answerCount);
  for (const round of range(MOST_ROUNDS)) {
    const next = random(seed, lesson, round);
    const words = range(spec.boards).map(() => lexicon.spell(pick(listed, next)));
    if (new Set(words).size < words.length) continue;
    const deal = { seed: hash(seed, lesson, round), answers: words, terms };
    const moves = rivalMoves({ spec, deal, streak: 0 }, lexicon, player).slice(0, MOST_ROWS + 1);
    for (const [index, move] of moves.entries()) {
      // A word that turned out to be an answer tempts nobody to think again.
      if (index === 0 || move.type !== 'guess' || words.includes(move.word)) continue;
      const situation = { spec, deal, moves: moves.slice(0, index), at: move.at, tempting: move.word };
      const moment = momentOf(situation, lexicon);
      const position = coach.observer.look(moment);
      const most = Math.max(...position.boards.map((board) => likeliest(board, LIKELY).length));
      if (most < answers[0] || most > answers[1]) continue;
      const slips = slipsOf(coach.tools, position, lexicon.idOf(lexicon.read(move.word).key));
      const posed = slips.at(0)?.lesson.code === lesson ? pose(situation, lexicon, coach) : null;
      if (posed?.lesson.code !== lesson) continue;
      if (spec.goal === 'find' || hasWaysOut(coach, moment)) return { situation, posed };
    }
  }
  return null;
}
