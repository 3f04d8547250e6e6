/** The order of a list's dailies. It is written once and never again, so that no list edit can move a date. */
import { existsSync } from 'node:fs';
import { range, sum } from '../../shared/basics/collections';
import { random, shuffled } from '../../shared/basics/random';
import { firstReleaseAnswers, LAST_FIRST_RELEASE_DAY, placesInSchedule } from '../../shared/round/daily';
import { FIRST_PRESETS, PRESETS, type PresetId } from '../../shared/rules/presets';
import { answersDealt } from '../../shared/rules/terms';
import type { Language } from '../../shared/words/languages';
import type { Lexicon } from '../../shared/words/lexicon';
import { lexicons } from './lexicons';
import { listPath, writeList } from './lists';

const SWAPS_TRIED = 3_000_000;

/** What it costs to put a word in a place, if the game would then meet it again before its list is used up. */
function repeatCost(lexicon: Lexicon, game: PresetId): (key: string, place: number) => number {
  const count = answersDealt(PRESETS[game]);
  const early = range(LAST_FIRST_RELEASE_DAY).flatMap((day) =>
    firstReleaseAnswers(lexicon.firstSchedule, game, count, day + 1),
  );
  const met = new Set(early.map((word) => lexicon.read(word).key).filter((key) => lexicon.isAnswer(key)));
  const daysOfNewWords = count && Math.floor((lexicon.answerCount - met.size) / count);
  const costs = new Float64Array(lexicon.answerCount);
  for (const day of range(daysOfNewWords).reverse()) {
    for (const place of placesInSchedule(lexicon.answerCount, game, count, LAST_FIRST_RELEASE_DAY + 1 + day))
      costs[place] = (1 - day / daysOfNewWords) ** 4;
  }
  return (key, place) => (met.has(key) ? costs[place] : 0);
}

export function writeSchedule(language: Language, length: number): void {
  if (existsSync(listPath(language, length, 'schedule.txt'))) return;
  const lexicon = lexicons(language, length);
  const next = random(0, lexicon.id);
  const order = shuffled(lexicon.keysBelow(lexicon.answerCount), next);
  if (lexicon.firstSchedule.length > 0) {
    const costs = FIRST_PRESETS.map((game) => repeatCost(lexicon, game));
    const costOf = (from: number, to: number): number => sum(costs.map((cost) => cost(order[from], to)));
    for (let tried = 0; tried < SWAPS_TRIED; tried++) {
      const [a, b] = [Math.floor(next() * order.length), Math.floor(next() * order.length)];
      if (costOf(a, b) + costOf(b, a) <= costOf(a, a) + costOf(b, b))
        [order[a], order[b]] = [order[b], order[a]];
    }
  }
  writeList(language, length, 'schedule.txt', order);
}
