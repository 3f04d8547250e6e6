/** The coach plays a round itself, through the game's own rules. It takes no hints. */
import { Play } from '../rules/play';
import type { Move, Outcome, Setup } from '../rules/setup';
import type { Lexicon } from '../words/lexicon';
import { Coach } from './coach';
import { PACE_MS, type Moment } from './position';
import { listOf } from './suspects';

export interface Ending {
  outcome: Outcome;
  /** A head start included. */
  guesses: number;
}

/** Gives the id of the word to play, or -1 to stop. */
export type Chooser = (moment: Moment) => number;

export function momentAfter({ play, undone = [] }: Moment, next: Play, move: Move): Moment {
  const { at } = move;
  if (move.type === 'take-back')
    return { play: next, at, undone: [...undone, ...play.show(at).boards[0].rows.slice(-1)] };
  return { play: next, at, undone: next.state.earlier.length > play.state.earlier.length ? [] : undone };
}

/**
 * When the next guess is made. One whose lies will be corrected in time is made at once. Any other waits
 * for as many corrections as leave time for the rest of the rows.
 */
function timeOfGuess({ tools: { terms } }: Coach, { play, at }: Moment): number {
  const { rows, lasting } = terms;
  const soonest = at + PACE_MS;
  if (rows === undefined || lasting === undefined) return soonest;
  const later = rows - play.state.rows.length - 1;
  if (later > 0 && soonest + lasting * 1000 < play.deadline) return soonest;
  const corrections = play.state.rows.map((row) => row.at + lasting * 1000);
  return Math.max(soonest, ...corrections.filter((time) => time + later * PACE_MS < play.deadline));
}

/** Yields the moment after each move, until the round is over or the coach is out of time or of words. */
export function* playOn(
  coach: Coach,
  start: Play,
  choose: Chooser = (moment) => coach.choose(moment),
): Generator<Moment> {
  const { spec, table } = coach.tools;
  for (let moment: Moment = { play: start, at: 0 }; moment.play.outcome === null; yield moment) {
    const { play } = moment;
    const at = timeOfGuess(coach, moment);
    if (at >= play.deadline) return;
    const now = { play, at, undone: moment.undone };
    if (spec.rules.includes('take-backs') && coach.takesBack(now)) {
      const move = { type: 'take-back', at } as const;
      moment = momentAfter(moment, play.move(move), move);
      continue;
    }
    const guess = choose(now);
    if (guess < 0) return;
    const word = table.keyOf(guess);
    moment = momentAfter(moment, play.guess(word, at), { type: 'guess', word, at });
  }
}

/** How a round goes, as far as the end of a run's first word.  */
export function firstWordOf(coach: Coach, start: Play, choose?: Chooser): Ending {
  let last = start;
  for (const { play } of playOn(coach, start, choose)) {
    const [first] = play.state.earlier;
    if (first) return { outcome: 'won', guesses: first.rows.length };
    last = play;
  }
  return {
    outcome: last.outcome ?? (last.deadline < Infinity ? 'timeout' : 'lost'),
    guesses: last.state.rows.length,
  };
}

/** How the coach does on a deal. */
export function parOf(setup: Setup, lexicon: Lexicon): Ending {
  const { spec, deal } = setup;
  const coach = new Coach(lexicon, spec, deal.terms, 'review', listOf(deal, lexicon));
  return firstWordOf(coach, Play.start(setup, lexicon));
}
