/** Something true and plain to say for a word, from the position alone. */
import { sum } from '../basics/collections';
import { afterGuess } from '../rules/obligations';
import { sizeOf } from '../words/word-set';
import type { Tools } from './advisers/adviser';
import { rungOf } from './advisers/surviving';
import { chanceOf, likeliest, type OpenBoard, type Position } from './position';
import type { Reason } from './report';
import { lowest } from './shortlist';

/** Where tiles lie, the likely answers are those that make this share of all the chance. */
export const LIKELY = 0.95;
/** A chance of being the answer that is worth naming. */
const FAIR_CHANCE = 0.2;

/** The most answers that a guess can leave. */
function largestGroup({ table }: Tools, { possible }: OpenBoard, guess: number): number {
  return Math.max(1, ...table.groupSizes(guess, possible));
}

function forSurvival(tools: Tools, position: Position, guess: number): Reason {
  const { table, spec } = tools;
  const [{ possible }] = position.boards;
  if (position.rowsLeft === 1)
    return possible.includes(guess) ? { code: 'no-safe-word', among: possible.length } : { code: 'safe' };
  const { bind } = rungOf(tools, position);
  const rooms = [...table.split(guess, possible)].map(([pattern, { length }]) =>
    pattern === table.win
      ? 0
      : length * sizeOf(afterGuess(table.lexicon, spec.rules, bind, table.keyOf(guess), pattern).legal),
  );
  return { code: 'keeps-room', words: Math.round(sum(rooms) / possible.length) };
}

function forLies({ table }: Tools, { boards, rowsLeft }: Position, guess: number): Reason {
  const chance = Math.max(...boards.map((board) => chanceOf(board, guess)));
  const key = table.keyOf(guess);
  const likely = boards.map((board) => likeliest(board, LIKELY).map((id) => table.keyOf(id)));
  const isDisputed = (letter: string, slot: number): boolean =>
    likely.some((keys) =>
      keys.some(
        (other) =>
          other.includes(letter) !== keys[0].includes(letter) ||
          (other[slot] === letter) !== (keys[0][slot] === letter),
      ),
    );
  const letters = [
    ...new Set([...key].filter((letter, slot) => !table.veiled.includes(letter) && isDisputed(letter, slot))),
  ];
  if (chance >= FAIR_CHANCE || rowsLeft <= boards.length) return { code: 'likely', chance };
  if (letters.length > 0) return { code: 'checks', letters };
  const tellsApart = boards.some(({ possible }) => table.split(guess, possible).size > 1);
  return tellsApart ? { code: 'makes-sure' } : { code: 'likely', chance };
}

function forBoards(tools: Tools, { boards }: Position, guess: number): Reason {
  const nearest = lowest(boards, (board) => -chanceOf(board, guess));
  const among = nearest.possible.length;
  if (chanceOf(nearest, guess) >= FAIR_CHANCE)
    return among === 1
      ? { code: 'known', board: nearest.index }
      : { code: 'might-solve', board: nearest.index, among };
  const board = lowest(boards, (other) => largestGroup(tools, other, guess) / other.possible.length);
  return {
    code: 'narrows',
    board: board.index,
    among: board.possible.length,
    largest: largestGroup(tools, board, guess),
  };
}

export function reasonFor(tools: Tools, position: Position, guess: number): Reason {
  const { spec, terms } = tools;
  const { boards, rowsLeft } = position;
  if (spec.goal === 'survive') return forSurvival(tools, position, guess);
  const [board] = boards;
  const [among, mightBe] = [board.possible.length, board.possible.includes(guess)];
  if (boards.length === 1 && among === 1 && mightBe) return { code: 'only' };
  if (terms.odds) return forLies(tools, position, guess);
  if (boards.length > 1) return forBoards(tools, position, guess);
  const largest = largestGroup(tools, board, guess);
  if (spec.marks === 'evasive') return { code: 'corners', largest };
  if (rowsLeft === 1 && mightBe) return { code: 'last-row', among };
  return largest === 1
    ? { code: 'tells-apart', among, mightBe }
    : { code: 'splits', among, largest, mightBe };
}
