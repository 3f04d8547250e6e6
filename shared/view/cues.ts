/** What happened between two views. Sound, motion and speech are driven by these alone. */
import type { Refusal } from '../rules/scene';
import type { BoardView, RowView, TileView } from './board';
import type { ClockView, ResultView, RoundView } from './round-view';

export type Cue =
  | { type: 'type' | 'erase' | 'hint'; slot: number; letter: string }
  | { type: 'refusal'; reason: Refusal }
  /** One row for each board that took the guess and is drawn in full, and the board that it was aimed at. */
  | { type: 'guess'; rows: { board: number; row: RowView }[]; newKeys: string[]; focus: number }
  /** Among several boards: those that a guess solved, those where it placed a letter, the one it uncovered, and the one that the focus moved on to. */
  | { type: 'boards'; solved: number[]; gained: number[]; uncovered: number | null; picked: number | null }
  | { type: 'pick'; board: number }
  | { type: 'pool'; counts: number[]; afterGuess: boolean }
  | { type: 'dodge'; from: number; to: number }
  | { type: 'correction' | 'suspect'; board: number; row: number; slot: number; tile: TileView }
  | { type: 'clock'; stage: ClockView['stage']; seconds: number }
  | { type: 'tick'; urgent: boolean }
  | { type: 'hint-ready' | 'pause' | 'resume' | 'waiting' | 'next-word' | 'take-back' | 'cornered' }
  /** It follows `end`, once the history has said so. */
  | { type: 'record' }
  | { type: 'end'; result: ResultView; afterGuess: boolean };

export function currentTiles({ boards, focus }: RoundView): TileView[] {
  return boards[focus].rows.find((row) => row.kind === 'current')?.tiles ?? [];
}

function typing(before: RoundView, after: RoundView): Cue[] {
  const [old, tiles] = [currentTiles(before), currentTiles(after)];
  if (after.figures.hintsTaken !== before.figures.hintsTaken) {
    const slot = tiles.findIndex((tile, at) => tile.hinted && !old[at].hinted);
    return [{ type: 'hint', slot, letter: tiles[slot].letter || (tiles[slot].ghost ?? '') }];
  }
  const changes = tiles.flatMap(({ letter }, slot): Cue[] => {
    const was = old.at(slot)?.letter ?? '';
    if (letter === was) return [];
    return [letter === '' ? { type: 'erase', slot, letter: was } : { type: 'type', slot, letter }];
  });
  return changes.slice(-1);
}

/** The boards that are drawn row by row. */
function drawnBoards({ boards, focus, hasDigests }: RoundView): number[] {
  return hasDigests ? [focus] : boards.map((_, board) => board);
}

function guess(before: RoundView, after: RoundView): Cue {
  const rows = drawnBoards(after).flatMap((board) =>
    after.boards[board].rows
      .filter((row) => row.kind === 'guess' && row.index === before.guesses)
      .map((row) => ({ board, row })),
  );
  const isUnmarked = ({ keyboard }: RoundView, letter: string): boolean =>
    keyboard.marks[letter].every((mark) => mark === null);
  const newKeys = [...after.alphabet.letters].filter(
    (letter) => isUnmarked(before, letter) && !isUnmarked(after, letter),
  );
  return { type: 'guess', rows, newKeys, focus: before.focus };
}

function boardChanges(before: RoundView, after: RoundView): Cue[] {
  if (after.boards.length === 1) return [];
  const where = (test: (now: BoardView, was: BoardView) => boolean): number[] =>
    after.boards.flatMap((now, board) => (test(now, before.boards[board]) ? [board] : []));
  const placed = ({ digest }: BoardView): number => digest.filter((slot) => slot.placed).length;
  const solved = where((now, was) => now.state === 'solved' && was.state !== 'solved');
  const gained = where((now, was) => placed(now) > placed(was));
  const uncovered = where((now, was) => now.state === 'open' && was.state === 'waiting').at(0) ?? null;
  const picked = after.focus === before.focus ? null : after.focus;
  return [{ type: 'boards', solved, gained, uncovered, picked }];
}

function tileChanges(before: RoundView, after: RoundView): Cue[] {
  if (!after.terms.odds) return [];
  return after.boards.flatMap(({ rows }, board) =>
    rows.flatMap(({ index: row, tiles }) => {
      const old =
        before.boards[board].rows.find((other) => other.index === row && other.kind === 'guess')?.tiles ??
        tiles;
      return tiles.flatMap((tile, slot): Cue[] => {
        if (tile.lie && !old[slot].lie) return [{ type: 'correction', board, row, slot, tile }];
        const isFlagged = tile.suspect !== undefined && tile.suspect !== old[slot].suspect;
        return isFlagged ? [{ type: 'suspect', board, row, slot, tile }] : [];
      });
    }),
  );
}

function clockChanges(before: RoundView, after: RoundView): Cue[] {
  const cues: Cue[] = [];
  const { clock } = after;
  if ((after.figures.hintsReady ?? 0) > (before.figures.hintsReady ?? 0)) cues.push({ type: 'hint-ready' });
  if (!clock || clock.beat === null || clock.beat === before.clock?.beat) return cues;
  if (clock.stage !== before.clock?.stage)
    cues.push({ type: 'clock', stage: clock.stage, seconds: clock.seconds });
  return [...cues, { type: 'tick', urgent: clock.stage === 'critical' }];
}

function poolChange(before: RoundView, after: RoundView, afterGuess: boolean): Cue[] {
  if (after.counts.length !== before.counts.length || after.spec.rules.join() !== before.spec.rules.join())
    return [];
  const boards = drawnBoards(after).filter((board) => after.counts.at(board));
  const counts = boards.map((board) => after.counts[board]?.count ?? 0);
  const hasChanged = boards.some((board, index) => counts[index] !== before.counts[board]?.count);
  return hasChanged ? [{ type: 'pool', counts, afterGuess }] : [];
}

function chase(
  { figures: { hiding: from } }: RoundView,
  { figures: { hiding: to, cornered } }: RoundView,
): Cue[] {
  if (cornered) return [{ type: 'cornered' }];
  return from !== undefined && to !== undefined && from > 1 ? [{ type: 'dodge', from, to }] : [];
}

export function cuesBetween(before: RoundView | null, after: RoundView | null): Cue[] {
  if (!before || before.id !== after?.id) return [];
  const afterGuess = after.guesses > before.guesses;
  const guessed = afterGuess ? [guess(before, after)] : [];
  if (after.result && !before.result) return [...guessed, { type: 'end', result: after.result, afterGuess }];
  if (after.waiting !== null && after.waiting !== before.waiting && !after.result)
    return [{ type: 'waiting' }];
  if (after.covered !== before.covered) return [{ type: after.covered ? 'pause' : 'resume' }];
  if (after.refusal && after.refusal.serial !== before.refusal?.serial)
    return [{ type: 'refusal', reason: after.refusal.reason }];
  if (after.guesses < before.guesses) return [{ type: 'take-back' }];
  if (after.figures.words !== before.figures.words) return [...guessed, { type: 'next-word' }];
  if (!afterGuess && after.focus !== before.focus) return [{ type: 'pick', board: after.focus }];
  return [
    ...(afterGuess
      ? [...guessed, ...boardChanges(before, after), ...chase(before, after)]
      : [...typing(before, after), ...tileChanges(before, after)]),
    ...poolChange(before, after, afterGuess),
    ...clockChanges(before, after),
  ];
}
