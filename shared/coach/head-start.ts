/** The guesses that the game makes for a head start: badly, but not so badly that the coach loses. */
import { range, sortedBy } from '../basics/collections';
import { pick, random } from '../basics/random';
import { Play } from '../rules/play';
import { isWin, type Setup } from '../rules/setup';
import { offeredOptions, specOf } from '../rules/spec';
import type { Lexicon } from '../words/lexicon';
import { Coach } from './coach';
import { firstWordOf } from './own-round';
import { bySize } from './patterns';
import { thinned } from './shortlist';

/** Words are drawn at random and ranked from poor to good. Each attempt takes better ones than the last. */
const DRAWN = 48;
const SAMPLE = 200;
const ATTEMPTS = 16;
const SQUARES = bySize(SAMPLE, (size) => size ** 2);

/** Everyday words that are no answer of the deal, the poorest first. */
function poorestFirst({ tools: { table, vocabulary, spec } }: Coach, { deal }: Setup): string[] {
  const { lexicon } = table;
  const answers = deal.answers.map((word) => lexicon.idOf(lexicon.read(word).key));
  const isSurvival = spec.goal === 'survive';
  const listed = range(lexicon.answerCount);
  const spare = vocabulary.within('everyday').filter((id) => !answers.includes(id));
  // Where only common words may be played, the game keeps to them too.
  const common = isSurvival ? spare.filter((id) => id < lexicon.answerCount) : [];
  const words = common.length > 0 ? common : spare;
  const next = random(deal.seed, 'head start');
  const drawn = words.length <= DRAWN ? words : [...new Set(range(DRAWN).map(() => pick(words, next)))];
  const sample = thinned(listed, SAMPLE);
  const leaves = (id: number): number => table.sumOverGroups(id, sample, SQUARES);
  return sortedBy(drawn, (id) => (isSurvival ? leaves(id) : -leaves(id))).map((id) => lexicon.keys[id]);
}

/**
 * Spelled as tiles. The coach is held to every rule that the game offers, and a round won that way can be
 * won under any of them, so the choice does not depend on the options. If the coach loses every attempt, the
 * one with the best words stands. A list with too few words gives fewer.
 */
export function chooseHeadStart(setup: Setup, lexicon: Lexicon): string[] {
  const rules = offeredOptions(setup.spec).rules.filter((rule) => rule !== 'take-backs');
  const spec = specOf(setup.spec, { rules });
  const coach = new Coach(lexicon, spec, setup.deal.terms);
  const words = poorestFirst(coach, setup).map((key) => lexicon.spell(key));
  const count = spec.goal === 'survive' ? 1 : 2;
  const step = Math.max(1, Math.floor(words.length / ATTEMPTS));
  let fallBack: string[] = [];
  for (let first = 0; first < Math.max(1, words.length - count + 1); first += step) {
    const opening = words.slice(first, first + count);
    const start = Play.start({ ...setup, spec, deal: { ...setup.deal, opening } }, lexicon);
    if (start.outcome !== null || start.state.earlier.length > 0) continue;
    if (isWin(firstWordOf(coach, start).outcome)) return opening;
    fallBack = opening;
  }
  return fallBack;
}
