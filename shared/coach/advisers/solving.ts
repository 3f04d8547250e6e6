/** One honest board, searched to the end. While others wait their turn, each keeps a row back. */
import { bindsClues } from '../../rules/mechanics/clue-rules';
import { OneBoardSearch, type Breadth } from '../search/one-board';
import { Ration } from '../search/ration';
import { thinned } from '../shortlist';
import { MOST_SUSPECTS, outlookOf, type Adviser, type Tools } from './adviser';

const ENDGAME = 50;
const LARGE = 250;

export function breadthFor({ effort, spec, table }: Tools, answers: number): Breadth {
  if (effort === 'thorough' && table.veiled === '') {
    const breadth = bindsClues(spec.rules) ? ([2000, 250] as const) : ([400, 10] as const);
    return { at: (count) => (count > 4 * LARGE ? [400, 4] : breadth), reach: 'any', endgame: ENDGAME };
  }
  const isLarge = answers > LARGE || (table.veiled !== '' && answers > ENDGAME);
  return {
    at: (_, depth) => (isLarge ? [50, depth === 0 ? 3 : 1] : [150, [8, 3].at(depth) ?? 1]),
    reach: 'everyday',
    endgame: answers > ENDGAME ? 0 : ENDGAME,
  };
}

export const solving: Adviser = (tools, { boards: [board], waiting, rowsLeft }) => {
  const possible = thinned(board.possible, MOST_SUSPECTS);
  const ration = new Ration(tools);
  const search = new OneBoardSearch(tools, breadthFor(tools, possible.length), ration);
  const spot = search.start(possible, Math.max(1, rowsLeft - waiting.count), board.rows);
  return {
    isPlayedOut: waiting.count === 0 && possible === board.possible,
    best: (reach) => ration.spend(() => search.solve(spot, reach).guess),
    rate: (guess) => ration.spend(() => outlookOf(search.costWith(spot, guess), possible.length)),
  };
};
