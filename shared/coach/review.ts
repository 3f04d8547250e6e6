/** Reviews a finished round, reporting as it goes. */
import { range, sum } from '../basics/collections';
import { guessesOf, type FinishedRound } from '../round/stored';
import { Play } from '../rules/play';
import { isWin, type Move } from '../rules/setup';
import type { Lexicon } from '../words/lexicon';
import { toPattern } from '../words/marking';
import { Coach } from './coach';
import { momentAfter, playOn } from './own-round';
import type { Moment } from './position';
import type { Cost, Report, Side, Step, Summary } from './report';
import { lowest } from './shortlist';
import { stepOf, type Turn } from './steps';
import { isWithheld, listOf, widened } from './suspects';
import { judge } from './verdict';

/** A longer round is reviewed this far, and is given no rematch. */
export const MOST_STEPS = 50;
/** About as many as are in sight when a review opens. */
const FIRST_STEPS = 6;

/** The player's guesses, each with the kind of move that came before it. */
function turnsOf(start: Play, moves: readonly Move[]): (Turn & { follows: Move['type'] | undefined })[] {
  const turns = [];
  let moment: Moment = { play: start, at: 0 };
  for (const move of moves) {
    const before = { ...moment, at: move.at };
    moment = momentAfter(before, before.play.move(move), move);
    if (move.type === 'guess') turns.push({ before, after: moment, follows: before.play.lastMove?.type });
    if (turns.length === MOST_STEPS) break;
  }
  return turns;
}

function changeBetween(last: Step | undefined, step: Step, follows: Move['type'] | undefined): Step['since'] {
  if (follows === 'hint' || follows === 'take-back') return follows;
  const hasChanged = step.boards.some(({ board, before }) =>
    last?.boards.some((earlier) => earlier.board === board && earlier.after > 0 && earlier.after !== before),
  );
  return hasChanged ? 'correction' : null;
}

const HARMLESS: Cost['code'][] = ['slower', 'no-news', 'unaided'];

/** A guess that found a word took no longer, whatever it would have on average. */
function costPaid(cost: Cost | null, { boards }: Step): Cost | null {
  return cost && HARMLESS.includes(cost.code) && boards.some(({ row }) => row.solves) ? null : cost;
}

/** A guess that risks the round costs more than any that only takes longer. */
function summaryOf(steps: readonly Step[]): Summary | null {
  const verdicts = steps.flatMap(({ verdict }, step) =>
    verdict && typeof verdict === 'object'
      ? [{ ...verdict, step, cost: costPaid(verdict.cost, steps[step]) }]
      : [],
  );
  if (verdicts.length === 0) return null;
  const mean = (measure: 'skill' | 'luck'): number =>
    Math.round(sum(verdicts.map((verdict) => verdict[measure])) / verdicts.length);
  const { step, cost } = lowest(verdicts, ({ skill, cost }) =>
    cost === null ? 200 : HARMLESS.includes(cost.code) ? 100 + skill : skill,
  );
  return { skill: mean('skill'), luck: mean('luck'), costliest: cost && { step, cost } };
}

/** The coach could keep a run going for ever, so there it has only the time that the player had. */
function rematchOf(coach: Coach, start: Play, elapsed: number): Side | null {
  const isRun = coach.tools.spec.clock === 'run';
  const steps: Side['steps'] = [];
  let before: Moment = { play: start, at: 0 };
  for (const after of playOn(coach, start)) {
    if (isRun && after.at > elapsed) break;
    if (steps.length === MOST_STEPS) return null;
    if (after.play.lastMove?.type === 'take-back') steps.pop();
    else steps.push(stepOf(coach, { before: { ...before, at: after.at }, after }));
    before = after;
  }
  const { outcome, deadline, state } = before.play;
  if (outcome === null && deadline === Infinity) return null;
  const words = isRun ? state.earlier.length : undefined;
  const headStart = start.state.rows.length;
  return { steps, won: isWin(outcome) || Boolean(words), guesses: headStart + steps.length, words };
}

/** The coach for a round, which suspects more words if its answer is off the list, and the player's turns. */
export function reviewing(
  round: FinishedRound,
  lexicon: Lexicon,
): { coach: Coach; start: Play; turns: ReturnType<typeof turnsOf>; isWidened: boolean } {
  const { spec, deal, moves, result } = round;
  const list = listOf(deal, lexicon);
  const suspects = widened(list, result.answers.slice(0, MOST_STEPS), lexicon);
  const start = Play.start(round, lexicon);
  const coach = new Coach(lexicon, spec, deal.terms, 'review', suspects);
  return { coach, start, turns: turnsOf(start, moves), isWidened: suspects !== list };
}

/** A step with its verdict, and whether its marks left no way to survive. */
export function weighed(coach: Coach, before: Moment, step: Step): { step: Step; isDoomed: boolean } {
  const rows = step.boards.map(({ row }) => row);
  const patterns = rows.map((row) => (row.solves ? coach.tools.table.win : toPattern(row.marks)));
  const { verdict, isDoomed } = judge(coach, before, rows[0].key, patterns);
  return { step: { ...step, verdict }, isDoomed };
}

/** Yields after each verdict. The first guesses are weighed from the last of them back, since early ones take longest. */
export function* review(round: FinishedRound, lexicon: Lexicon): Generator<Report> {
  const { spec, result } = round;
  const { coach, start, turns, isWidened } = reviewing(round, lexicon);
  const unreviewed = guessesOf(round).length - turns.length;
  let report: Report = {
    steps: [],
    summary: null,
    unreviewed,
    isWidened,
    trapClosed: null,
    rematch: null,
    progress: 0,
  };

  const places = range(turns.length);
  for (const [done, index] of [
    ...places.slice(0, FIRST_STEPS).reverse(),
    ...places.slice(FIRST_STEPS),
  ].entries()) {
    const steps = [...report.steps];
    for (const turn of turns.slice(steps.length, index + 1)) {
      const step = stepOf(coach, turn);
      steps.push({ ...step, since: changeBetween(steps.at(-1), step, turn.follows) });
    }
    const { step, isDoomed } = weighed(coach, turns[index].before, steps[index]);
    const isTrap =
      isDoomed && spec.goal === 'survive' && !result.won && index < (report.trapClosed ?? Infinity);
    yield (report = {
      ...report,
      steps: steps.with(index, step),
      trapClosed: isTrap ? index : report.trapClosed,
      progress: (done + 1) / (turns.length + 1),
    });
  }
  yield (report = { ...report, summary: summaryOf(report.steps) });
  // A game that draws on a list as it goes is another game without it.
  const isOtherGame = isWithheld(round, lexicon) && (spec.marks === 'evasive' || spec.clock === 'run');
  const rematch = unreviewed > 0 || isOtherGame ? null : rematchOf(coach, start, round.elapsed);
  yield { ...report, rematch, progress: 1 };
}
