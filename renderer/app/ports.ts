/** The world outside, as navigation sees it. */
import type { Ports } from '../../shared/session/ports';
import { askHeadStart, askRivalMoves } from '../coach/client';
import type { Lexicons } from './lexicons';

export function portsOf(lexicons: Lexicons): Ports {
  return {
    now: () => Date.now(),
    chance: () => ({ id: crypto.randomUUID(), seed: crypto.getRandomValues(new Uint32Array(1))[0] }),
    history: (name, ...query) => window.letrap.request(name, ...query),
    lexicon: (words, lists) => lexicons.get(words, lists),
    rivalMoves: async (setup, words, lists, strength) =>
      askRivalMoves(setup, await lexicons.lists(words, lists), strength),
    headStart: async (setup, words, lists) => askHeadStart(setup, await lexicons.lists(words, lists)),
  };
}
