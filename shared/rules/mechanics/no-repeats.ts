/** A word cannot be played twice at the same answers, unless tiles lie and it is worth asking again. */
import { hasPlayed, type MechanicFor } from '../mechanic';
import { isLying } from '../spec';

export const noRepeats: MechanicFor = ({ spec }) =>
  isLying(spec)
    ? null
    : { refuseWord: (state, key) => (hasPlayed(state, key) ? { code: 'repeated' } : null) };
