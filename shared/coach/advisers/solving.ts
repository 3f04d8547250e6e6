/** Classic, Duo and Quad: the fewest guesses to finish. One board is searched; several are estimated. */
import { allowedAfter } from '../../games/clue-rules';
import { sum } from '../../lists';
import { effectsOf } from '../../modifiers';
import type { Options } from '../../session/settings';
import type { WordSet } from '../../words/word-set';
import type { PatternTable } from '../patterns';
import type { OpenBoard, Position } from '../position';
import type { Reason } from '../report';
import { lowest } from '../shortlist';
import { Solver, type Width } from '../solver';
import { mustHit, sayable, sayableIds, type Adviser, type Effort } from './adviser';

/** Ten guesses a position is enough to reach the proven optimum. */
const FULL_WIDTH = 10;

/** A review narrows the search where it would be slow: in large positions, far ahead, and when vowels say nothing. */
function widthFor(effort: Effort, isVeiled: boolean): Width {
  if (isVeiled) return (_, depth) => (depth > 0 ? 1 : effort === 'review' ? 3 : FULL_WIDTH);
  if (effort === 'thorough') return (_, depth) => (depth === 0 ? 2 * FULL_WIDTH : FULL_WIDTH);
  return (answers, depth) =>
    answers > 250 ? (depth === 0 ? 2 : 1) : ([FULL_WIDTH, FULL_WIDTH, 3].at(depth) ?? 1);
}

/** Guesses beyond the winning one that a group of answers needs on average. Fitted to the solver. */
function probesFor(size: number): number {
  return 0.5 * Math.log2(size) ** 0.68;
}

export function solvingAdviser(table: PatternTable, options: Options, effort: Effort): Adviser {
  const { lexicon } = table;
  const solver = new Solver(
    table,
    options,
    widthFor(effort, effectsOf(options.modifiers).veiled !== undefined),
  );
  const everyWord = sayable(lexicon);
  const everyId = table.distinct(sayableIds(lexicon));
  const allowedOn = ({ rows }: OpenBoard): WordSet =>
    rows.reduce((words, row) => allowedAfter(lexicon, options.rules, words, row), everyWord);

  /** Each board needs its winning guess. Probes serve all boards at once, so they count for less. */
  function estimates({ boards }: Position, guesses: readonly number[]): number[] {
    const sharing = boards.length ** -0.75;
    const values = guesses.map(() => 1 + boards.length);
    for (const { possible } of boards) {
      const probes = table.sumOverGroups(guesses, possible, (size) => size * probesFor(size));
      const isPossible = new Set(possible);
      guesses.forEach(
        (guess, index) =>
          (values[index] += (sharing * probes[index] - Number(isPossible.has(guess))) / possible.length),
      );
    }
    return values;
  }

  function weigh(position: Position, guess: number): number {
    if (position.boards.length > 1) return estimates(position, [guess])[0];
    const [board] = position.boards;
    return solver.totalWith(guess, board.possible, allowedOn(board)) / board.possible.length;
  }

  function explain(position: Position, guess: number): Reason {
    const { boards } = position;
    const among = sum(boards.map(({ possible }) => possible.length));
    if (among === 1) return { code: 'only' };
    if (boards.some(({ possible }) => possible.length === 1 && possible[0] === guess))
      return { code: 'known' };
    if (position.rowsLeft === 1) return { code: 'last-row', among };
    if (boards.length > 1) {
      const left = sum(
        boards.map(
          ({ possible }) => table.sumOverGroups([guess], possible, (size) => size ** 2)[0] / possible.length,
        ),
      );
      return { code: 'all-boards', left };
    }
    const sizes = [...table.split(guess, boards[0].possible).values()].map((group) => group.length);
    const mightBe = boards[0].possible.includes(guess);
    if (mightBe && sizes.length === among) return { code: 'might-be', among };
    return {
      code: mightBe ? 'splits-and-might-be' : 'splits',
      among,
      groups: sizes.length,
      largest: Math.max(...sizes),
    };
  }

  return {
    unit: 'guesses',
    best(position) {
      const [board] = position.boards;
      if (position.boards.length === 1 && !mustHit(position)) {
        const { guess, total } = solver.solve(board.possible, allowedOn(board));
        return { guess, value: total / board.possible.length };
      }
      const candidates = position.boards.flatMap(({ possible }) => possible);
      const guesses = mustHit(position) ? candidates : candidates.concat(everyId);
      const values = estimates(position, guesses);
      const { item: guess } = lowest(guesses, (_, index) => values[index]);
      return { guess, value: weigh(position, guess) };
    },
    weigh: (position, guess) => ({ value: weigh(position, guess) }),
    explain: (position, { guess }) => explain(position, guess),
  };
}
