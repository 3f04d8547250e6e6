/** A round's guesses as a review lists them: what each showed, and how many answers it left. */
import { firstBroken, demandsOf } from '../words/demands';
import type { Coach } from './coach';
import { chanceOf, likeliest, type Moment } from './position';
import { LIKELY } from './reasons';
import type { Marked, Step } from './report';

/** Up to this many possible answers are named. */
const FEW = 8;

/** The moments just before and just after a guess. */
export interface Turn {
  before: Moment;
  after: Moment;
}

export function stepOf({ observer, tools }: Coach, { before, after }: Turn): Step {
  const { lexicon } = tools.table;
  const [{ boards: open }, { boards: stillOpen }] = [observer.look(before), observer.look(after)];
  // Shown as if the round were over, a board has its true marks and its lies.
  const truth = after.play.show(after.at, 'lost');
  const boards = open.map((board): Marked => {
    const row = truth.boards[board.index].rows.at(-1) ?? board.rows[0];
    const next = row.solves || row.past ? undefined : stillOpen.find(({ index }) => index === board.index);
    const left = next ? likeliest(next, LIKELY) : [];
    return {
      board: board.index,
      row: { ...row, past: false },
      before: likeliest(board, LIKELY).length,
      after: left.length,
      left: left.length <= FEW ? lexicon.spellListed(left) : [],
    };
  });
  const [{ row, after: left }] = boards;
  const isAlone = open.length === 1;
  const id = lexicon.idOf(row.key);
  const [{ rows }] = open;
  const fits = (): boolean =>
    rows.every((clue) => !clue.doubtful && clue.key !== row.key && !firstBroken(row.key, demandsOf(clue)));
  const answer = lexicon.idOf(before.play.state.answers[open[0].index].key);
  return {
    word: row.spelling,
    boards,
    since: null,
    isOffList:
      isAlone && tools.spec.goal === 'find' && rows.length > 0 && !observer.suspects.includes(id) && fits(),
    answerChance: isAlone && left > 0 && stillOpen[0].chances ? chanceOf(stillOpen[0], answer) : null,
    verdict: null,
  };
}
