/** Several honest boards: played out where few cases are left, and estimated before that. */
import { remembered } from '../../basics/collections';
import type { Position } from '../position';
import { EndgameSearch, type Case } from '../search/endgame';
import { contenders, estimate } from '../search/estimate';
import { OneBoardSearch } from '../search/one-board';
import { Ration } from '../search/ration';
import { lowest, thinned } from '../shortlist';
import type { Suspects } from '../sieve';
import { costOf, MOST_SUSPECTS, outlookOf, type Adviser, type Thought, type Tools } from './adviser';
import { breadthFor, solving } from './solving';

/** The most cases that are played out: with at most one guess to waste, with more, and with boards still covered. */
const MOST_CASES = { tight: 250, easy: 60, covered: 1000 };
const SIFTED = { review: 40, thorough: 150 };
const FOR_OPENING = 15;

/** Every way to give each board a different answer, or none if there are too many. */
function casesOf({ boards, waiting, rowsLeft }: Position): Case[] {
  const lists = [...boards, ...new Array<typeof waiting>(waiting.count).fill(waiting)].map(
    ({ possible }) => possible,
  );
  const most = MOST_CASES[waiting.count > 0 ? 'covered' : rowsLeft - lists.length > 1 ? 'easy' : 'tight'];
  if (lists.reduce((product, { length }) => product * length, 1) > most) return [];
  return lists.reduce<Case[]>(
    (cases, possible) =>
      cases.flatMap((answers) =>
        possible.filter((id) => !answers.includes(id)).map((id) => [...answers, id]),
      ),
    [[]],
  );
}

function playingOut(tools: Tools, { boards, waiting, rowsLeft }: Position, cases: Case[]): Thought {
  const ration = new Ration(tools);
  const search = new EndgameSearch(tools, new OneBoardSearch(tools, breadthFor(tools, 0), ration), ration);
  const played = waiting.count > 0 ? boards[0].rows.map(({ key }) => tools.table.lexicon.idOf(key)) : [];
  const ending = { cases, rows: rowsLeft, played: played.filter((id) => id >= 0), depth: 0 };
  const known = boards.find(({ possible }) => possible.length === 1)?.possible[0];
  return {
    isPlayedOut: true,
    best: (reach) => known ?? ration.spend(() => search.solve(ending, reach).guess),
    rate: (guess) => ration.spend(() => outlookOf(search.costWith(ending, guess), cases.length)),
  };
}

function estimating(tools: Tools, position: Position): Thought {
  const samples = new Map<readonly number[], Suspects>();
  const boards = position.boards.map(({ possible }) =>
    remembered(samples, possible, () => ({ possible: thinned(possible, MOST_SUSPECTS) })),
  );
  // Which first guess leaves the most lone answers is more than the sieve can tell.
  const sifted = SIFTED[tools.effort] * (samples.size === 1 ? FOR_OPENING : 1);
  const rate: Thought['rate'] = (guess) => estimate(tools, boards, position.rowsLeft, guess);
  return {
    isPlayedOut: false,
    best: (reach) =>
      lowest(contenders(tools, boards, tools.vocabulary.within(reach), sifted), (guess) =>
        costOf(rate(guess)),
      ),
    rate,
  };
}

export const juggling: Adviser = (tools, position) => {
  const cases = casesOf(position);
  if (cases.length > 0) return playingOut(tools, position, cases);
  return (position.boards.length === 1 ? solving : estimating)(tools, position);
};
