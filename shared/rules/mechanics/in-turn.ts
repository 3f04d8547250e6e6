/** One board at a time: each stays covered until the one before is solved, and then shows every guess so far. */
import type { MechanicFor } from '../mechanic';

export const inTurn: MechanicFor = ({ spec }) => {
  if (spec.order !== 'in-turn') return null;
  return {
    show({ boards }, _state, { outcome }) {
      const open = boards.findIndex(({ state }) => state === 'open');
      for (const board of open < 0 ? [] : boards.slice(open + 1))
        Object.assign(board, outcome ? { state: 'open' } : { state: 'waiting', rows: [] });
    },
  };
};
