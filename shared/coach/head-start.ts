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
import { idsOfWords } from './suspects';

/** Words are drawn at random and ranked from poor to good. Each attempt takes better ones than the last. */
const DRAWN = 48;
const SAMPLE = 200;
const ATTEMPTS = 16;
const SQUARES = bySize(SAMPLE, (size) => size ** 2);

/** Everyday words that are no answer of the deal, the poorest first. */
function poorestFirst({ tools: { table, vocabulary, spec } }: Coach, { deal }: Setup): string[] {
  const { lexicon } = table;
  const answers = idsOfWords(deal.answers, lexicon);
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
  return sortedBy(drawn, (id) => (isSurvival ? leaves(id) : -leaves(id))).map((id) => lexicon.keyOf(id));
}

/**
 * Who must win from the head start, in order of preference. A round won under every rule that the game offers
 * can be won under any of them. Where the coach cannot survive that, a player who knows the word may, and
 * failing that the usual rules have to do.
 */
function judgesOf({ spec, deal }: Setup, lexicon: Lexicon): Coach[] {
  const rules = offeredOptions(spec).rules.filter((rule) => rule !== 'take-backs');
  const strictest = specOf(spec, { rules });
  const strict = new Coach(lexicon, strictest, deal.terms);
  if (spec.goal !== 'survive') return [strict];
  const known = idsOfWords(deal.answers.slice(0, 1), lexicon);
  return [
    strict,
    new Coach(lexicon, strictest, deal.terms, 'review', known),
    new Coach(lexicon, specOf(spec), deal.terms),
  ];
}

/**
 * Spelled as tiles. It does not depend on the options, which can change until the first guess. If no attempt
 * is won, the one with the best words stands. A list with too few words gives fewer.
 */
export function chooseHeadStart(setup: Setup, lexicon: Lexicon): string[] {
  const judges = judgesOf(setup, lexicon);
  const words = poorestFirst(judges[0], setup).map((key) => lexicon.spell(key));
  const count = setup.spec.goal === 'survive' ? 1 : 2;
  const attempts = thinned(range(Math.max(1, words.length - count + 1)), ATTEMPTS);
  let fallBack: string[] = [];
  for (const judge of judges) {
    for (const first of attempts) {
      const opening = words.slice(first, first + count);
      const start = Play.start(
        { ...setup, spec: judge.tools.spec, deal: { ...setup.deal, opening } },
        lexicon,
      );
      if (start.outcome !== null || start.state.earlier.length > 0) continue;
      if (isWin(firstWordOf(judge, start).outcome)) return opening;
      fallBack = opening;
    }
  }
  return fallBack;
}
