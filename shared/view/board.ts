/** Rows, tiles and key colours, as they are on show. */
import { GAMES } from '../games';
import type { Scene, SceneRow } from '../games/game';
import { range } from '../lists';
import { isVeiled } from '../modifiers';
import { BLANK, nextSlot } from '../round/draft';
import type { Round } from '../round/round';
import type { Lexicon } from '../words/lexicon';
import type { Mark } from '../words/marking';
import { ALPHABET } from '../words/spelling';

export interface TileView {
  /** Properly spelled, or empty. */
  letter: string;
  mark?: Mark;
  /** The false mark that it showed, once that is known. */
  lie?: Mark;
  /** Whether it is flagged. Left out where it cannot be. */
  suspect?: boolean;
  /** The letter that an empty slot is locked to. */
  ghost?: string;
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
}

export interface BoardView {
  rows: RowView[];
  solved: boolean;
}

/** The height of a board that has no row limit. */
export const OPEN_ENDED_ROWS = 7;

const KEY_RANKING: readonly Mark[] = ['correct', 'present', 'spent', 'absent'];

export function tilesOf(lexicon: Lexicon, { word, marks, lies }: SceneRow): TileView[] {
  return [...lexicon.spell(word)].map((letter, slot) => ({
    letter,
    mark: marks[slot],
    lie: lies?.[slot] ?? undefined,
  }));
}

function markedRow(
  { lexicon, suspects }: Round,
  row: SceneRow,
  index: number,
  kind: RowView['kind'],
): RowView {
  const tiles = tilesOf(lexicon, row).map((tile, slot) =>
    row.doubtful && tile.mark !== 'vowel'
      ? { ...tile, suspect: suspects.includes(index * lexicon.length + slot) }
      : tile,
  );
  return { index, kind, tiles, past: row.past, solves: row.solves };
}

function currentRow({ draft }: Round, { given }: Scene, index: number): RowView {
  const tiles = [...draft.text].map((typed, slot): TileView => {
    const offer = given?.[slot];
    const hint = offer?.kind === 'hint' ? offer.letter : '';
    const letter = typed === BLANK ? hint : typed;
    return {
      letter,
      ghost: offer?.kind === 'lock' && letter === '' ? offer.letter : undefined,
      hinted: hint !== '' && letter === hint,
      cursor: slot === nextSlot(draft),
    };
  });
  return { index, kind: 'current', tiles };
}

export function boardOf(
  round: Round,
  scene: Scene,
  played: readonly SceneRow[],
  firstInSight: number,
  isCovered: boolean,
): BoardView {
  const game = GAMES[round.setup.game];
  const blank = (index: number, kind: RowView['kind']): RowView => ({
    index,
    kind,
    tiles: range(round.lexicon.length).map(() => ({ letter: '' })),
  });
  const solved = played.some((row) => row.solves && !row.past);
  const rows = played.map((row, index) =>
    isCovered || index < firstInSight ? blank(index, 'dark') : markedRow(round, row, index, 'guess'),
  );
  if (scene.forced) rows.push(markedRow(round, scene.forced, rows.length, 'forced'));
  if (!round.result && !solved && !isCovered) rows.push(currentRow(round, scene, rows.length));
  while (rows.length < (game.rows ?? OPEN_ENDED_ROWS)) rows.push(blank(rows.length, 'empty'));
  return { rows: game.rowsInPlay && !round.result ? rows.slice(-game.rowsInPlay - 1) : rows, solved };
}

/** For each letter, its best mark on each board. */
export type KeyMarks = Record<string, (Mark | null)[]>;

export function keysOf({ setup }: Round, boards: readonly (readonly SceneRow[])[]): KeyMarks {
  const keys: KeyMarks = {};
  for (const letter of ALPHABET)
    keys[letter] = boards.map(() => (isVeiled(setup.modifiers, letter) ? 'vowel' : null));
  boards.forEach((rows, board) => {
    for (const { word, marks } of rows.filter((row) => !row.past)) {
      marks.forEach((mark, slot) => {
        const best = keys[word[slot]][board];
        if (best === null || KEY_RANKING.indexOf(mark) < KEY_RANKING.indexOf(best))
          keys[word[slot]][board] = mark;
      });
    }
  });
  return keys;
}
