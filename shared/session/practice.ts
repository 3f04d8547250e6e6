/** Which answers a practice round gets. `met` are answers as they were spelled, the longest ago first. */
import { dailyDeal } from '../round/daily';
import { PRESET_IDS, PRESETS } from '../rules/presets';
import { answersDealt } from '../rules/terms';
import type { Lexicon } from '../words/lexicon';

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
