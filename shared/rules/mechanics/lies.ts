/** Tiles of a wrong guess may be false, until they are too old, their board is solved or the round is over. */
import { random } from '../../basics/random';
import { falsify } from '../lie-odds';
import { attemptsOf, type MechanicFor } from '../mechanic';
import { unveiledSlots, veiledLetters } from '../modifiers';
import type { SceneRow } from '../scene';

export const lies: MechanicFor = ({ spec, deal: { seed, terms }, lexicon }) => {
  const { odds, lasting = Infinity } = terms;
  if (!odds) return null;
  const veiled = veiledLetters(spec, lexicon.alphabet);
  return {
    show({ boards }, state, { elapsed, outcome }) {
      const played = attemptsOf(state).flatMap(({ rows }) => rows);
      boards.forEach((board, number) => {
        const purpose = number === 0 ? 'lie' : `lie ${number}`;
        board.rows = board.rows.map((row, index): SceneRow => {
          if (row.solves || row.byGame) return row;
          const shown = falsify(
            row.marks,
            unveiledSlots(veiled, row.key),
            odds,
            random(seed, purpose, index),
          );
          const isOld = elapsed - played[index].at >= lasting * 1000;
          return row.past || board.state === 'solved' || outcome !== null || isOld
            ? { ...row, lies: shown.map((mark, slot) => (mark === row.marks[slot] ? null : mark)) }
            : { ...row, marks: shown, doubtful: true };
        });
      });
    },
  };
};
