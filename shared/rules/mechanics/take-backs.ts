/** A few guesses can be undone. While one can, being cornered is not yet the end. */
import type { MechanicFor, State } from '../mechanic';

function isCornered({ trap }: State): boolean {
  return trap?.pools.at(-1)?.count === 1;
}

export const takeBacks: MechanicFor = ({ spec, deal: { terms } }) => {
  if (!spec.rules.includes('take-backs')) return null;
  const leftIn = (state: State): number => (terms.takebacks ?? 0) - state.takenBack;
  return {
    guess(state, _guess, before) {
      if (state.rows.at(-1)?.isHeadStart) return;
      state.undo = before;
      if (state.outcome === 'cornered' && leftIn(state) > 0) state.outcome = null;
    },
    act(state, { type }) {
      if (type === 'take-back' && state.undo)
        Object.assign(state, state.undo, { takenBack: state.takenBack + 1 });
      else if (type === 'give-up' && isCornered(state)) state.outcome = 'cornered';
    },
    show({ figures }, state, { outcome }) {
      figures.takeBacksUsed = state.takenBack;
      figures.takeBacksLeft = leftIn(state);
      if (outcome === null && isCornered(state)) figures.cornered = 1;
    },
  };
};
