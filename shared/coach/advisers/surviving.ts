/** The best chance of surviving, not knowing which of the possible answers is the real one. */
import { remembered, sum } from '../../basics/collections';
import { allowedWords } from '../../rules/mechanics/survive';
import { afterGuess, noObligations } from '../../rules/obligations';
import { toPattern, type Pattern } from '../../words/marking';
import { add, has } from '../../words/word-set';
import type { Position } from '../position';
import { Ration } from '../search/ration';
import { FEW_WORDS, SurvivalSearch, type Breadth } from '../search/survival';
import { TakeBackSearch, type Rung } from '../search/take-backs';
import { lowest, thinned } from '../shortlist';
import { costOf, MOST_SUSPECTS, type Adviser, type Effort, type Thought, type Tools } from './adviser';

const BREADTHS: Record<Effort, { opening: Breadth; later: Breadth; inner: Record<number, Breadth> }> = {
  review: { opening: [20, 1], later: [20, 3], inner: { 3: [6, 2], 4: [6, 1] } },
  thorough: { opening: [60, 4], later: [100, 16], inner: { 3: [40, 8], 4: [30, 4] } },
};
/** Each group of answers costs a pass over the dictionary, so where there are too many the sample is small. */
const SAMPLE = 300;

/** What the rows so far allow. */
export function rungOf({ table: { lexicon }, spec }: Tools, { boards, rowsLeft }: Position): Rung {
  const [{ rows, possible }] = boards;
  // An answer is legal even where it is not among the allowed words.
  const words = allowedWords(lexicon, spec.rules).slice();
  for (const id of possible) add(words, id);
  const bind = { obligations: noObligations(lexicon.length), playable: words, legal: words };
  return rows.reduce<Rung>(
    (below, { key, marks, byGame }) => ({
      bind: afterGuess(lexicon, spec.rules, below.bind, key, toPattern(marks)),
      left: below.left - 1,
      below: byGame ? undefined : below,
    }),
    { bind, left: rowsLeft + rows.length },
  );
}

/** Judges each guess by the answers that it loses against, which are counted once for each pattern. */
function counting(
  { table }: Tools,
  possible: readonly number[],
  ration: Ration,
  lossesIn: (guess: number, pattern: Pattern, group: number[]) => number,
): { chanceWith: (guess: number) => number; merits: Thought['merits'] } {
  const known = new Map<number, { pattern: Pattern; size: number; losses: number }[]>();
  const groupsOf = (guess: number): NonNullable<ReturnType<typeof known.get>> =>
    remembered(known, guess, () =>
      ration.spend(() =>
        [...table.split(guess, possible)].map(([pattern, group]) => ({
          pattern,
          size: group.length,
          losses: lossesIn(guess, pattern, group),
        })),
      ),
    );
  return {
    chanceWith: (guess) => 1 - sum(groupsOf(guess).map(({ losses }) => losses)) / possible.length,
    merits: (guess) =>
      new Map(groupsOf(guess).map(({ pattern, size, losses }) => [pattern, 1 - losses / size])),
  };
}

export const surviving: Adviser = (tools, position) => {
  const { table, vocabulary, effort } = tools;
  const { lexicon } = table;
  const { boards, rowsLeft, takeBacks } = position;
  const [board] = boards;
  const possible = board.possible.length > MOST_SUSPECTS ? thinned(board.possible, SAMPLE) : board.possible;
  const ration = new Ration(tools);
  const search = new SurvivalSearch(tools, BREADTHS[effort].inner, ration);
  const rung = rungOf(tools, position);
  const corner = search.cornerOf(rung.bind, (id) => id, possible, rowsLeft);

  function choicesFor(...[reach, shunned]: Parameters<Thought['best']>): readonly number[] {
    const allowed = allowedWords(lexicon, tools.spec.rules);
    const wishes = [
      (id: number): boolean => has(allowed, id),
      (id: number): boolean => id !== shunned,
      (id: number): boolean => has(vocabulary.sayable, id),
      (id: number): boolean => reach === 'any' || id < lexicon.everydayCount,
    ];
    return wishes.reduce((words, wish) => (words.some(wish) ? words.filter(wish) : words), corner.legal);
  }
  const breadth = BREADTHS[effort][board.rows.length === 0 ? 'opening' : 'later'];
  const bestOf = (choices: readonly number[]): number =>
    ration.spend(() => search.escape(corner, choices, breadth).guess);
  const unaided = counting(tools, possible, ration, (...group) => search.lossesIn(corner, ...group));

  if (takeBacks === 0 || possible.length > FEW_WORDS)
    return {
      isPlayedOut: takeBacks === 0 && possible === board.possible,
      best: (...wishes) => bestOf(choicesFor(...wishes)),
      rate: (guess) => ({ win: unaided.chanceWith(guess), guesses: 0 }),
      merits: unaided.merits,
    };

  const aid = new TakeBackSearch(tools, search, ration);
  const aided = counting(tools, possible, ration, (...group) => aid.lossesIn(rung, ...group, takeBacks));
  const rate: Thought['rate'] = (guess) => ({
    win: aided.chanceWith(guess),
    guesses: 1 - unaided.chanceWith(guess),
  });
  const { below } = rung;
  return {
    isPlayedOut: true,
    best(...wishes) {
      const choices = choicesFor(...wishes);
      const safe = (): number[] => choices.filter((id) => !possible.includes(id)).slice(0, 1);
      const tried = choices.length <= FEW_WORDS ? choices : [bestOf(choices), ...safe()];
      return lowest(tried, (guess) => costOf(rate(guess)));
    },
    rate,
    merits: aided.merits,
    takingBack:
      below && (() => 1 - ration.spend(() => aid.losses(below, possible, takeBacks - 1)) / possible.length),
  };
};
