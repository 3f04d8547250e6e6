/** A hint gives one letter of a board's word, for the rest of that word's rows. */
import { sum } from '../../basics/collections';
import { attemptsOf, type MechanicFor } from '../mechanic';

export const hints: MechanicFor = ({ deal: { terms } }) => {
  if (!terms.hints) return null;
  const { free, at, every } = terms.hints;
  return {
    act(state, move) {
      if (move.type === 'hint') state.hints = [...state.hints, move];
    },
    show({ boards, figures }, state, { elapsed }) {
      for (const { board, slot } of state.hints)
        boards[board].given[slot] = { letter: state.answers[board].key[slot], kind: 'hint' };
      const seconds = elapsed / 1000;
      const periods = every ? Math.floor(seconds / every) : 0;
      const next = every ? every * (periods + 1) : at.find((moment) => moment > seconds);
      figures.hintsTaken = sum(attemptsOf(state).map((attempt) => attempt.hints.length));
      figures.hintsReady =
        free + periods + at.filter((moment) => moment <= seconds).length - figures.hintsTaken;
      figures.nextHint = next && Math.ceil(next - seconds);
    },
  };
};
