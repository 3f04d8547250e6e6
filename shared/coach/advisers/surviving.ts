/** Reverse: the best chance of surviving, not knowing which of the possible answers is the real one. */
import type { RuleId } from '../../ids';
import { sum } from '../../lists';
import { toPattern } from '../../words/marking';
import { pack } from '../../words/spelling';
import { add, has, idsOf } from '../../words/word-set';
import type { PatternTable } from '../patterns';
import type { Position } from '../position';
import { SurvivalSearch, type Breadth, type Corner } from '../survival';
import type { Adviser, Effort } from './adviser';

const BREADTHS: Record<Effort, { opening: Breadth; later: Breadth; inner: Record<number, Breadth> }> = {
  review: { opening: [20, 2], later: [20, 3], inner: { 3: [14, 3], 4: [8, 2] } },
  thorough: { opening: [60, 4], later: [100, 16], inner: { 3: [40, 8], 4: [30, 4] } },
};

export function survivingAdviser(table: PatternTable, rules: readonly RuleId[], effort: Effort): Adviser {
  const { lexicon } = table;
  const search = new SurvivalSearch(table, rules, BREADTHS[effort].inner);

  function cornerOf({
    boards: [{ rows, possible }],
    rowsLeft,
    startingWords = lexicon.everyWord,
  }: Position): Corner {
    // Once the marks have ruled out the common words, a rare answer is legal as well.
    const words = startingWords.slice();
    for (const id of possible) add(words, id);
    return rows.reduce(
      (before, { word, marks }) => search.after(before, pack(word), toPattern(marks), possible),
      search.start(idsOf(words), possible, rowsLeft + rows.length),
    );
  }

  return {
    unit: 'survival',
    best(position, shunned) {
      const corner = cornerOf(position);
      const lastResort = corner.legal.filter(
        (id) => id !== shunned && has(position.startingWords ?? lexicon.everyWord, id),
      );
      const choices = lastResort.filter((id) => !has(lexicon.unlisted, id));
      const breadth = BREADTHS[effort][position.key === '' ? 'opening' : 'later'];
      const { guess, losses } = search.escape(
        corner,
        [choices, lastResort].find(({ length }) => length > 0) ?? corner.legal,
        breadth,
      );
      return { guess, value: 1 - losses / corner.possible.length };
    },
    weigh(position, guess) {
      const corner = cornerOf(position);
      const chances = [...table.split(guess, corner.possible)].map(([pattern, group]) => ({
        pattern,
        share: group.length / corner.possible.length,
        merit: 1 - search.lossesIn(corner, guess, pattern, group) / group.length,
      }));
      return { value: sum(chances.map(({ share, merit }) => share * merit)), chances };
    },
    explain: (_, { value }) => (value === 0 ? { code: 'doomed' } : { code: 'safest', chance: value }),
  };
}
