/** Every guess is marked, honestly, on each board that it has not solved yet. */
import { markGuess } from '../../words/marking';
import { attemptsOf, type Attempt, type MechanicFor } from '../mechanic';
import type { SceneBoard, SceneRow } from '../scene';

/** An attempt's rows on one board, up to the one that finds its word. */
export function rowsOn({ answers, rows }: Attempt, board: number, past = false): SceneRow[] {
  const answer = answers[board].key;
  const found = rows.findIndex((row) => row.key === answer);
  return (found < 0 ? rows : rows.slice(0, found + 1)).map(({ key, spelling, isHeadStart }) => ({
    key,
    spelling,
    marks: markGuess(key, answer).marks,
    byGame: isHeadStart ? 'head-start' : undefined,
    solves: key === answer,
    past,
  }));
}

export const boards: MechanicFor = ({ lexicon }) => ({
  show(scene, state) {
    scene.boards = state.answers.map((_, board): SceneBoard => {
      const rows = attemptsOf(state).flatMap((attempt) => rowsOn(attempt, board, attempt !== state));
      return {
        rows,
        state: rows.some((row) => row.solves && !row.past) ? 'solved' : 'open',
        given: new Array<null>(lexicon.length).fill(null),
      };
    });
  },
});
