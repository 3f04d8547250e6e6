/** A rival's play of the round on screen, and who did better. */
import { remembered } from '../basics/collections';
import { puzzleOf, type Race, type RivalPlay, type Verdict } from '../records/race';
import type { Round } from '../round/round';
import { Play } from '../rules/play';
import { isWin, type Move, type Outcome } from '../rules/setup';
import { specOf } from '../rules/spec';
import type { Session } from './session';

/** A whole play of a round: how it stood after each move, and how and when it ended. */
export interface Course {
  steps: { at: number; play: Play }[];
  outcome: Outcome;
  /** Whole seconds, which is all that an invitation tells. */
  seconds: number;
}

/** The race that was opened last for the round on screen. */
export function raceInView({ round, races }: Pick<Session, 'round' | 'races'>): Race | undefined {
  const puzzle = round && round.kind !== 'replay' && races.length > 0 && puzzleOf(round);
  return races.findLast((race) => race.puzzle === puzzle);
}

/** Moves past the end of the round are ignored. A play that stops short has run out of time, or given up. */
function courseFrom(round: Round, rival: RivalPlay, make: (play: Play, move: Move) => Play): Course {
  const start = Play.start({ spec: specOf(round.spec, rival), deal: round.deal, streak: 0 }, round.lexicon);
  const steps = [{ at: 0, play: start }];
  for (const move of rival.moves) {
    const { play } = steps[steps.length - 1];
    if (play.outcome !== null || move.at >= play.deadline) break;
    if (move.type !== 'take-back' || play.state.undo) steps.push({ at: move.at, play: make(play, move) });
  }
  const { at, play } = steps[steps.length - 1];
  const isOutOfTime = play.outcome === null && play.deadline < Infinity;
  return {
    steps,
    outcome: play.outcome ?? (isOutOfTime ? 'timeout' : 'lost'),
    seconds: Math.floor((isOutOfTime ? play.deadline : at) / 1000),
  };
}

/** A friend's moves, which come as bare keys, in the form that is stored and that replays without the lists. */
export function playedOut(round: Round, rival: RivalPlay): Move[] {
  const { steps } = courseFrom(round, rival, (play, move) =>
    move.type === 'guess' ? play.guess(move.word, move.at) : play.move(move),
  );
  return steps.slice(1).flatMap(({ play }) => play.lastMove ?? []);
}

const courses = new WeakMap<Round['deal'], WeakMap<Move[], Course>>();

export function courseOf(round: Round, rival: RivalPlay): Course {
  const ofDeal = remembered(courses, round.deal, () => new WeakMap<Move[], Course>());
  return remembered(ofDeal, rival.moves, () => courseFrom(round, rival, (play, move) => play.move(move)));
}

/** What counts, the most first: words of a run, winning, boards solved, and then rows and time. */
function meritOf({ spec }: Round, { steps, outcome, seconds }: Course): number[] {
  const { play } = steps[steps.length - 1];
  const { words = 0, solved = 0 } = play.show(0, outcome).figures;
  const rows = play.state.rows.length;
  if (spec.clock === 'run') return [words];
  if (isWin(outcome)) return [1, 0, -rows, -seconds];
  return [0, spec.goal === 'survive' ? rows : solved];
}

function verdictOf(round: Round, race: Race): Verdict {
  const mine = courseOf(round, { ...round.spec, moves: round.moves, assisted: round.assisted });
  const [ours, theirs] = [mine, courseOf(round, race)].map((course) => meritOf(round, course));
  const lead = ours.map((merit, rank) => merit - theirs[rank]).find((difference) => difference !== 0);
  return lead === undefined ? 'tied' : lead > 0 ? 'won' : 'lost';
}

/** Decides the races that were waiting for this round to finish. */
export function decideRaces(races: Race[], round: Round): Race[] {
  const puzzle = round.result && round.kind !== 'replay' && races.length > 0 && puzzleOf(round);
  const isDue = (race: Race): boolean => race.verdict === null && race.puzzle === puzzle;
  return races.some(isDue)
    ? races.map((race) => (isDue(race) ? { ...race, verdict: verdictOf(round, race) } : race))
    : races;
}
