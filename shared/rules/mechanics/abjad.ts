/** The modifier under which vowels give no clue. */
import type { MechanicFor } from '../mechanic';
import { veil, veiledLetters } from '../modifiers';

export const abjad: MechanicFor = ({ spec, lexicon }) => {
  const veiled = veiledLetters(spec, lexicon.alphabet);
  if (veiled === '') return null;
  return {
    show({ boards }) {
      for (const board of boards) board.rows = board.rows.map((row) => veil(veiled, row));
    },
  };
};
