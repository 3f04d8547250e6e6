/** Points, for a countdown with lies and for a run. */
import type { Attempt, MechanicFor } from '../mechanic';
import type { SceneRow } from '../scene';
import { lossScore, runScore, winScore, type Solve } from '../scores';
import { traitsOf } from '../traits';

function solveOf({ rows, hints }: Attempt, paidRows: readonly SceneRow[], streak: number): Solve {
  const lies = paidRows.flatMap((row) => row.lies ?? []).filter(Boolean).length;
  return { guesses: rows.length, lies, hints: hints.length, streak };
}

export const scoring: MechanicFor = ({ spec, deal: { terms }, streak }) => {
  const kind = traitsOf(spec).scoring;
  if (kind === null) return null;
  return {
    show(scene, state, { elapsed, outcome, deadline }) {
      const rows = scene.boards.flatMap((board) => board.rows);
      if (kind === 'best') {
        const solves = state.earlier.map((attempt, solved) => ({
          ...solveOf(attempt, rows.splice(0, attempt.rows.length).slice(0, terms.paid), solved),
          word: attempt.answers[0].spelling,
        }));
        scene.score = runScore(solves);
      } else if (outcome === 'won') {
        scene.score = winScore(
          solveOf(state, rows, streak),
          Math.floor((deadline - elapsed) / 1000),
          spec.boards,
        );
      } else if (outcome) {
        scene.score = lossScore(streak);
      }
    },
  };
};
