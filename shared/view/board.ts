/** Rows and tiles, as they are on show. */
import { range, remembered } from '../basics/collections';
import { givenIn, tileNumber } from '../round/actions';
import { BLANK, filledIn, slotFor } from '../round/draft';
import type { Round } from '../round/round';
import type { SceneBoard, SceneRow } from '../rules/scene';
import type { Mark } from '../words/marking';
import { Knowledge, type DigestSlot } from './digest';

export interface TileView {
  /** Properly spelled, or empty. */
  letter: string;
  mark?: Mark;
  /** The false mark that it showed, once that is known. */
  lie?: Mark;
  /** Whether it is flagged. Left out where it cannot be. */
  suspect?: boolean;
  /** The letter that an empty slot is locked to, or is known to hold. */
  ghost?: string;
  locked?: boolean;
  hinted?: boolean;
  cursor?: boolean;
}

export interface RowView {
  index: number;
  /** A `dark` row holds a guess that is out of sight; a `forced` one was spelled by the game. */
  kind: 'guess' | 'current' | 'empty' | 'dark' | 'forced';
  tiles: TileView[];
  past?: boolean;
  solves?: boolean;
  isHeadStart?: boolean;
}

export interface BoardView {
  state: SceneBoard['state'];
  rows: RowView[];
  /** Once it is solved: its word, and the guess that found it. */
  solution: { spelling: string; guess: number } | null;
  /** With several boards, what the rows in sight prove, and whether the word in the row could be this board's. */
  digest: DigestSlot[];
  fits: boolean;
  /** It is solved, and the player likes those out of the way. */
  isHidden: boolean;
}

/** How a round's boards are being looked at. */
export interface Sight {
  /** The first row that can be seen. */
  firstRow: number;
  isCovered: boolean;
  hasGhosts: boolean;
  hidesSolved: boolean;
  /** The one board that shows the row being typed, where the others are digests. */
  only: number | null;
}

/** The height of a board that has no row limit. */
export const OPEN_ENDED_ROWS = 7;
/** A longer round is drawn from its latest rows. */
const MOST_ROWS_DRAWN = 100;

export function tilesOf({ spelling, marks, lies }: SceneRow): TileView[] {
  return [...spelling].map((letter, slot) => ({ letter, mark: marks[slot], lie: lies?.[slot] ?? undefined }));
}

const blanks = new Map<string, RowView>();

function blankRow(length: number, index: number, kind: RowView['kind']): RowView {
  return remembered(blanks, `${length} ${index} ${kind}`, () => ({
    index,
    kind,
    tiles: range(length).map(() => ({ letter: '' })),
  }));
}

/** A scene outlives many keys, and so does all that is worked out from it. */
const settledRows = new WeakMap<SceneBoard, Map<string, RowView[]>>();
const knowledge = new WeakMap<SceneBoard, Knowledge>();

function markedRow(round: Round, board: number, row: SceneRow, index: number): RowView {
  const view: RowView = {
    index,
    kind: row.byGame === 'forced' ? 'forced' : 'guess',
    tiles: tilesOf(row),
    past: row.past,
    solves: row.solves,
    isHeadStart: row.byGame === 'head-start',
  };
  if (!row.doubtful) return view;
  const tiles = view.tiles.map((tile, slot) =>
    tile.mark === 'vowel'
      ? tile
      : { ...tile, suspect: round.suspects.includes(tileNumber(round, board, index, slot)) },
  );
  return { ...view, tiles };
}

function currentRow(
  round: Round,
  { given }: SceneBoard,
  known: readonly DigestSlot[],
  index: number,
): RowView {
  const inRow = givenIn(round);
  const cursor = slotFor(round.draft, inRow);
  const tiles = [...round.draft.text].map((typed, slot): TileView => {
    const hint = inRow.at(slot)?.kind === 'hint' ? inRow[slot]?.letter : undefined;
    const letter = typed === BLANK ? (hint ?? '') : typed;
    return {
      letter,
      ghost: letter === '' ? (given[slot]?.letter ?? (known.at(slot)?.placed || undefined)) : undefined,
      locked: given[slot]?.kind === 'lock',
      hinted: given[slot]?.kind === 'hint' && (letter || given[slot].letter) === given[slot].letter,
      cursor: slot === cursor,
    };
  });
  return { index, kind: 'current', tiles };
}

/** A board's rows while nothing is being typed on it. */
function rowsOf(round: Round, board: SceneBoard, number: number, { firstRow, isCovered }: Sight): RowView[] {
  const { spec, words, deal, result } = round;
  const height = deal.terms.rows ?? OPEN_ENDED_ROWS;
  // A run shows only its latest guesses while in play.
  const room = spec.clock === 'run' && !result ? height - 1 : MOST_ROWS_DRAWN;
  const first = Math.max(0, board.rows.length - room);
  const rows = board.rows.slice(first).map((row, offset) => {
    const index = first + offset;
    return isCovered || index < firstRow
      ? blankRow(words.length, index, 'dark')
      : markedRow(round, number, row, index);
  });
  while (rows.length < height) rows.push(blankRow(words.length, first + rows.length, 'empty'));
  return rows;
}

export function boardOf(round: Round, board: SceneBoard, number: number, sight: Sight): BoardView {
  const { firstRow, isCovered, hasGhosts, hidesSolved, only } = sight;
  const { spec, result } = round;
  const isOpen = board.state === 'open' && !isCovered;
  const known =
    isOpen && spec.boards > 1
      ? remembered(knowledge, board, () => new Knowledge({ ...board, rows: board.rows.slice(firstRow) }))
      : null;
  let rows = remembered(
    remembered(settledRows, board, () => new Map<string, RowView[]>()),
    `${firstRow} ${isCovered} ${round.suspects.join()}`,
    () => rowsOf(round, board, number, sight),
  );
  if (isOpen && !result && (only ?? number) === number) {
    const current = currentRow(round, board, (hasGhosts && known?.slots) || [], board.rows.length);
    rows = rows.toSpliced(current.index - rows[0].index, 1, current);
  }

  const last = board.rows.at(-1);
  const typed = filledIn(round.draft, []);
  return {
    state: board.state,
    rows,
    solution:
      board.state === 'solved' && last && !isCovered
        ? { spelling: last.spelling, guess: board.rows.length }
        : null,
    digest: known?.slots ?? [],
    fits: known !== null && !typed.includes(BLANK) && known.admits(typed),
    isHidden: hidesSolved && board.state === 'solved' && !result,
  };
}
