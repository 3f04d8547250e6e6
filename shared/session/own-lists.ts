/** Which games a player's own list fits, and which of its words come next. */
import { remembered, sortedBy } from '../basics/collections';
import { hash } from '../basics/random';
import type { LaunchProblem } from '../records/launch-problem';
import type { Parts } from '../rules/spec';
import { answersDealt } from '../rules/terms';
import { toKey } from '../words/alphabet';
import { alphabetOf, languageOf, type OwnList } from '../words/words';

/** A list's entries by the length of their words. */
export function byLength(list: OwnList): Map<number, OwnList['entries']> {
  const alphabet = alphabetOf(list);
  const groups = new Map<number, OwnList['entries']>();
  for (const entry of list.entries)
    remembered(groups, toKey(alphabet, entry.word).length, () => []).push(entry);
  return groups;
}

/** How many words of one length a round needs. An evasive word needs somewhere to go. */
function wordsNeeded({ boards, marks }: Parts): number {
  return marks === 'evasive' ? 2 : boards;
}

/** Why a list does not fit a game, or null if it does. */
export function problemPlaying(list: OwnList, parts: Parts): LaunchProblem | null {
  if (parts.goal === 'survive' && languageOf(list) === null) return { code: 'needs-dictionary' };
  const needed = wordsNeeded(parts);
  return [...byLength(list).values()].some(({ length }) => length >= needed)
    ? null
    : { code: 'list-too-short', needed };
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
