/** The usual goal: play every answer before the rows run out. */
import { hasPlayed, type MechanicFor } from '../mechanic';

export const find: MechanicFor = ({ spec, deal: { terms } }) => {
  if (spec.goal !== 'find') return null;
  return {
    guess(state) {
      if (state.answers.every(({ key }) => hasPlayed(state, key))) state.outcome = 'won';
      else if (state.rows.length === terms.rows) state.outcome = 'lost';
    },
    show({ boards, figures }, { rows }) {
      if (boards.length === 1 || terms.rows === undefined) return;
      figures.solved = boards.filter(({ state }) => state === 'solved').length;
      figures.spare = terms.rows - rows.length - (boards.length - figures.solved);
    },
  };
};
