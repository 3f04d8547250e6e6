/** The best chance of surviving, not knowing which of the possible answers is the real one. Take-backs are not counted on. */
import { remembered, sum } from '../../basics/collections';
import { allowedWords } from '../../rules/mechanics/survive';
import { afterGuess, noObligations, type Bind } from '../../rules/obligations';
import { toPattern, type Pattern } from '../../words/marking';
import { add, has } from '../../words/word-set';
import type { Position } from '../position';
import { Ration } from '../search/ration';
import { SurvivalSearch, type Breadth } from '../search/survival';
import { thinned } from '../shortlist';
import { MOST_SUSPECTS, type Adviser, type Effort, type Tools } from './adviser';

const BREADTHS: Record<Effort, { opening: Breadth; later: Breadth; inner: Record<number, Breadth> }> = {
  review: { opening: [20, 1], later: [20, 3], inner: { 3: [6, 2], 4: [6, 1] } },
  thorough: { opening: [60, 4], later: [100, 16], inner: { 3: [40, 8], 4: [30, 4] } },
};

/** What the rows so far allow. */
export function bindOf({ table: { lexicon }, spec }: Tools, position: Position): Bind {
  const [{ rows, possible }] = position.boards;
  // An answer is legal even where it is not among the allowed words.
  const words = allowedWords(lexicon, spec.rules).slice();
  for (const id of possible) add(words, id);
  return rows.reduce<Bind>(
    (bind, { key, marks }) => afterGuess(lexicon, spec.rules, bind, key, toPattern(marks)),
    { obligations: noObligations(lexicon.length), playable: words, legal: words },
  );
}

export const surviving: Adviser = (tools, position) => {
  const { table, vocabulary, effort } = tools;
  const { lexicon } = table;
  const {
    boards: [board],
    rowsLeft,
  } = position;
  const allowed = allowedWords(lexicon, tools.spec.rules);
  const possible = thinned(board.possible, MOST_SUSPECTS);
  const ration = new Ration(tools);
  const search = new SurvivalSearch(tools, BREADTHS[effort].inner, ration);
  const corner = search.cornerOf(bindOf(tools, position), (id) => id, possible, rowsLeft);

  const known = new Map<number, { pattern: Pattern; size: number; losses: number }[]>();
  const groupsOf = (guess: number): NonNullable<ReturnType<typeof known.get>> =>
    remembered(known, guess, () =>
      ration.spend(() =>
        [...table.split(guess, possible)].map(([pattern, group]) => ({
          pattern,
          size: group.length,
          losses: search.lossesIn(corner, guess, pattern, group),
        })),
      ),
    );

  return {
    isPlayedOut: !position.canTakeBack && possible === board.possible,
    best(reach, shunned) {
      const wishes = [
        (id: number): boolean => has(allowed, id),
        (id: number): boolean => id !== shunned,
        (id: number): boolean => has(vocabulary.sayable, id),
        (id: number): boolean => reach === 'any' || id < lexicon.everydayCount,
      ];
      const choices = wishes.reduce(
        (words, wish) => (words.some(wish) ? words.filter(wish) : words),
        corner.legal,
      );
      const breadth = BREADTHS[effort][board.rows.length === 0 ? 'opening' : 'later'];
      return ration.spend(() => search.escape(corner, choices, breadth).guess);
    },
    rate: (guess) => ({
      win: 1 - sum(groupsOf(guess).map(({ losses }) => losses)) / possible.length,
      guesses: 0,
    }),
    merits: (guess) =>
      new Map(groupsOf(guess).map(({ pattern, size, losses }) => [pattern, 1 - losses / size])),
  };
};
