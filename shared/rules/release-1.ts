/** How release 1.0 drew words. Its dailies, codes and unfinished rounds rely on these exact values. */
import { sortedBy } from '../basics/collections';
import { hash } from '../basics/random';
import type { Lexicon, Word } from '../words/lexicon';

/** Five letters from A to Z in one integer, five bits each. */
function toNumber(key: string): number {
  return [...key].reduceRight((number, letter) => number * 32 + letter.charCodeAt(0) - 96, 0);
}

export function firstAnswersShuffled(lexicon: Lexicon, seed: number): Word[] {
  const words = lexicon.firstSchedule.map((spelling) => lexicon.read(spelling));
  return sortedBy(words, ({ key }) => hash(seed, '', toNumber(key)));
}
