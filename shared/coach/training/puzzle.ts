/** Sets a puzzle before the player, and judges a try at it as a review would. */
import type { Situation } from '../../records/training';
import { Play } from '../../rules/play';
import type { Refusal, SceneBoard } from '../../rules/scene';
import type { Lexicon } from '../../words/lexicon';
import { Coach } from '../coach';
import { momentAfter } from '../own-round';
import { likeliest, type Moment } from '../position';
import { LIKELY, reasonFor } from '../reasons';
import type { Cost, Reason, Verdict } from '../report';
import { listOf } from '../suspects';
import { judge } from '../verdict';
import { lessonOf, type Lesson } from './lessons';

/** A try passes from this skill up. A guess is costly only well below it. */
export const PASSING = 80;
export const COSTLY = 70;
/** Up to this many possible answers are named. */
const MOST_NAMED = 12;

/** What there is to show of a puzzle. Words are spelled as their tiles. */
export interface Posed {
  boards: SceneBoard[];
  /** For each open board: how many answers are possible, or likely where tiles lie, and which if they are few. */
  left: { board: number; count: number; words: string[] }[];
  /** Infinite where there is no limit. */
  rowsLeft: number;
  lesson: Lesson;
  choice: string;
  reason: Reason;
}

export interface Judgement {
  word: string;
  skill: number;
  passes: boolean;
  /** What there is to say for the word, and against it. */
  reason: Reason;
  cost: Cost | null;
}

type Before = Omit<Situation, 'tempting'>;

export function coachFor({ spec, deal }: Pick<Situation, 'spec' | 'deal'>, lexicon: Lexicon): Coach {
  return new Coach(lexicon, spec, deal.terms, 'review', listOf(deal, lexicon));
}

export function momentOf({ spec, deal, moves, at }: Before, lexicon: Lexicon): Moment {
  const start: Moment = { play: Play.start({ spec, deal, streak: 0 }, lexicon), at: 0 };
  return { ...moves.reduce((moment, move) => momentAfter(moment, moment.play.move(move), move), start), at };
}

/** The marks that the word would get decide only its luck, which a puzzle leaves out. */
export function verdictOn(coach: Coach, moment: Moment, key: string): Verdict | null {
  const patterns = coach.observer.look(moment).boards.map(() => 0);
  const { verdict } = judge(coach, moment, key, patterns);
  return typeof verdict === 'object' ? verdict : null;
}

/** Null unless, with today's lists, the tempting word is costly, has a lesson, and an everyday word does better. */
export function pose(
  situation: Situation,
  lexicon: Lexicon,
  coach = coachFor(situation, lexicon),
): Posed | null {
  const moment = momentOf(situation, lexicon);
  const { key } = lexicon.read(situation.tempting);
  const verdict = moment.play.outcome || moment.play.refuseWord(key) ? null : verdictOn(coach, moment, key);
  if (!verdict || verdict.skill >= COSTLY) return null;
  const position = coach.observer.look(moment);
  const choice = lexicon.idOf(lexicon.read(verdict.choice).key);
  const lesson = lessonOf(coach.tools, position, coach.tools.table.idOf(key), choice);
  if (!lesson || choice >= lexicon.everydayCount) return null;
  const left = position.boards.map((board) => {
    const ids = likeliest(board, LIKELY);
    return {
      board: board.index,
      count: ids.length,
      words: ids.length <= MOST_NAMED ? lexicon.spellListed(ids) : [],
    };
  });
  const boards = moment.play
    .show(moment.at)
    .boards.map(({ rows, state, given }) => ({ rows: rows.filter(({ past }) => !past), state, given }));
  return {
    boards,
    left,
    rowsLeft: position.rowsLeft,
    lesson,
    choice: verdict.choice,
    reason: verdict.reason,
  };
}

export function tryWord(situation: Situation, lexicon: Lexicon, key: string): Judgement | Refusal {
  if (key.length < lexicon.length) return { code: 'short' };
  const moment = momentOf(situation, lexicon);
  const refusal = moment.play.refuseWord(key);
  if (refusal) return refusal;
  const coach = coachFor(situation, lexicon);
  const { skill, cost } = verdictOn(coach, moment, key) ?? { skill: 0, cost: null };
  const reason = reasonFor(coach.tools, coach.observer.look(moment), coach.tools.table.idOf(key));
  return { word: lexicon.spell(key), skill, passes: skill >= PASSING, reason, cost };
}
