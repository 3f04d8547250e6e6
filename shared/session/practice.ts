/** Which answers a practice round gets. `met` are answers as they were spelled, the longest ago first. */
import { sortedBy } from '../basics/collections';
import { hash } from '../basics/random';
import { dailyDeal } from '../round/daily';
import { PRESET_IDS, PRESETS } from '../rules/presets';
import type { Parts } from '../rules/spec';
import { answersDealt } from '../rules/terms';
import { toKey } from '../words/alphabet';
import type { Lexicon } from '../words/lexicon';
import { alphabetOf, type OwnList } from '../words/words';
import { byLength, wordsNeeded } from './choices';

/** Unmet answers, or once those run out the ones met longest ago. Never one of today's dailies. */
export function practiceAnswers(
  lexicon: Lexicon,
  count: number,
  seed: number,
  met: readonly string[],
  today: number,
): string[] {
  const keysOf = (words: readonly string[]): Set<string> =>
    new Set(words.map((word) => lexicon.read(word).key));
  const dailies = keysOf(
    PRESET_IDS.flatMap((id) => dailyDeal(lexicon, id, answersDealt(PRESETS[id]), today).answers),
  );
  const order = lexicon.shuffledAnswers(seed).filter((key) => !dailies.has(key));
  const without = (avoided: Set<string>): string[] => order.filter((key) => !avoided.has(key));
  const unmet = without(keysOf(met));
  const keys = unmet.length >= count ? unmet : without(keysOf(met.slice(-Math.floor(order.length / 2))));
  return keys.slice(0, count).map((key) => lexicon.spell(key));
}

/** The next words of a list that fits the game, all of one length: those unmet, and then those met longest ago. */
export function nextInList(
  list: OwnList,
  parts: Parts,
  seed: number,
  met: readonly string[],
): { length: number; entries: OwnList['entries'] } {
  const alphabet = alphabetOf(list);
  const lastMet = new Map(met.map((word, index) => [toKey(alphabet, word), index]));
  const order = list.shuffled ? sortedBy(list.entries, ({ word }) => hash(seed, word)) : list.entries;
  const entries = sortedBy(order, ({ word }) => lastMet.get(toKey(alphabet, word)) ?? -1);
  const [[length, group]] = [...byLength({ ...list, entries })].filter(
    ([, { length }]) => length >= wordsNeeded(parts),
  );
  return { length, entries: group.slice(0, answersDealt(parts)) };
}
