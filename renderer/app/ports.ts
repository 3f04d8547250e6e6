/** The world outside, as navigation sees it. */
import type { Ports } from '../../shared/session/ports';
import { ask } from '../coach/client';
import type { Lexicons } from './lexicons';

export function portsOf(lexicons: Lexicons): Ports {
  return {
    now: () => Date.now(),
    chance: () => ({ id: crypto.randomUUID(), seed: crypto.getRandomValues(new Uint32Array(1))[0] }),
    history: (name, ...query) => window.letrap.request(name, ...query),
    lexicon: (words, lists) => lexicons.get(words, lists),
    rivalMoves: (setup, words, lists, strength) =>
      ask('rival', { setup, strength }, lexicons.source(words, lists)),
    headStart: (setup, words, lists) => ask('headStart', setup, lexicons.source(words, lists)),
  };
}
