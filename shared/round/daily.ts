import { GAME_IDS, type GameId, type Language } from '../ids';
import { range } from '../lists';
import { hash, random, shuffled } from '../random';
import type { Lexicon } from '../words/lexicon';

/** The most answers that a round is dealt. It divides the length of every schedule. */
export const MOST_ANSWERS = 8;

/** How many games can have starting points of their own. Changing it moves every daily. */
const LANES = 16;
/** Days in each run that a game plays in its own order. Under half the gap between lanes. */
const RUN = 7;

export function dailySeed(language: Language, game: GameId, day: number): number {
  return hash(day, `${language}/${game}`);
}

/**
 * Every game walks the schedule one step a day from a start of its own, with its boards spread
 * evenly around it. So no two games share an answer on one date, and a game repeats nothing until
 * it has been through the whole schedule. A word that is no longer an answer is replaced for its
 * own date alone.
 */
export function dailyAnswers(lexicon: Lexicon, game: GameId, count: number, day: number): string[] {
  if (count === 0) return [];
  const { schedule } = lexicon;
  const cycle = schedule.length / count;
  const step = (day - 1) % cycle;
  const runStart = step - (step % RUN);
  const order = shuffled(range(Math.min(RUN, cycle - runStart)), random(runStart, game));
  const stretch = schedule.length / MOST_ANSWERS;
  const lane = GAME_IDS.indexOf(game) * (3 * stretch + Math.floor(stretch / LANES));
  const start = lane + runStart + order[step % RUN];

  const planned = range(count).map((board) => schedule[(start + board * cycle) % schedule.length]);
  if (planned.every((word) => lexicon.isAnswer(word))) return planned;
  const spares = lexicon.shuffledAnswers(hash(day, game)).filter((word) => !planned.includes(word));
  return planned.map((word, board) => (lexicon.isAnswer(word) ? word : spares[board]));
}
