/** What happened between two views. Sound, motion and speech are driven by these alone. */
import type { Refusal } from '../games/game';
import type { RowView, TileView } from './board';
import type { ClockView, ResultView, RoundView } from './view';

export type Cue =
  | { type: 'type' | 'erase'; slot: number; letter: string }
  | { type: 'refusal'; reason: Refusal }
  /** One row for each board that took the guess. */
  | { type: 'guess'; rows: { board: number; row: RowView }[]; newKeys: string[] }
  | { type: 'pool'; counts: number[]; change: number; afterGuess: boolean }
  | { type: 'correction'; row: number; slot: number; tile: TileView }
  | { type: 'suspect'; row: number; slot: number; tile: TileView }
  | { type: 'hint'; slot: number; letter: string }
  | { type: 'clock'; stage: ClockView['stage']; seconds: number }
  | { type: 'tick'; urgent: boolean }
  | { type: 'hint-ready' | 'pause' | 'resume' | 'waiting' | 'next-word' }
  | { type: 'end'; result: ResultView; afterGuess: boolean };

function currentTiles({ boards }: RoundView): TileView[] {
  return boards.flatMap((board) => board.rows).find((row) => row.kind === 'current')?.tiles ?? [];
}

function typing(before: RoundView, after: RoundView): Cue[] {
  const old = currentTiles(before);
  const isHint = after.hints?.taken !== before.hints?.taken;
  const changes = currentTiles(after).flatMap(({ letter }, slot): Cue[] => {
    const was = old.at(slot)?.letter ?? '';
    if (letter === was) return [];
    return letter === ''
      ? [{ type: 'erase', slot, letter: was }]
      : [{ type: isHint ? 'hint' : 'type', slot, letter }];
  });
  return changes.slice(-1);
}

function guess(before: RoundView, after: RoundView): Cue {
  const rows = after.boards.flatMap(({ rows }, board) =>
    rows.filter((row) => row.kind === 'guess' && row.index === before.guesses).map((row) => ({ board, row })),
  );
  const isUnmarked = (view: RoundView, letter: string): boolean =>
    view.keys[letter].every((mark) => mark === null);
  const newKeys = Object.keys(after.keys).filter(
    (letter) => isUnmarked(before, letter) && !isUnmarked(after, letter),
  );
  return { type: 'guess', rows, newKeys };
}

function tileChanges(before: RoundView, after: RoundView): Cue[] {
  return after.boards[0].rows.flatMap(({ index: row, tiles }) => {
    const old =
      before.boards[0].rows.find((other) => other.index === row && other.kind === 'guess')?.tiles ?? tiles;
    return tiles.flatMap((tile, slot): Cue[] => {
      if (tile.lie && !old[slot].lie) return [{ type: 'correction', row, slot, tile }];
      return tile.suspect !== undefined && tile.suspect !== old[slot].suspect
        ? [{ type: 'suspect', row, slot, tile }]
        : [];
    });
  });
}

function clockChanges(before: RoundView, after: RoundView): Cue[] {
  const cues: Cue[] = [];
  const { clock } = after;
  if ((after.hints?.ready ?? 0) > (before.hints?.ready ?? 0)) cues.push({ type: 'hint-ready' });
  if (!clock || clock.beat === null || clock.beat === before.clock?.beat) return cues;
  if (clock.stage !== before.clock?.stage)
    cues.push({ type: 'clock', stage: clock.stage, seconds: clock.seconds });
  return [...cues, { type: 'tick', urgent: clock.stage === 'critical' }];
}

function poolChange(before: RoundView, after: RoundView, afterGuess: boolean): Cue[] {
  if (
    after.pools.length !== before.pools.length ||
    (!afterGuess && after.rules.join() !== before.rules.join())
  )
    return [];
  const change = after.pools.reduce(
    (total, pool, board) => total + pool.count - before.pools[board].count,
    0,
  );
  return change === 0
    ? []
    : [{ type: 'pool', counts: after.pools.map((pool) => pool.count), change, afterGuess }];
}

export function cuesBetween(before: RoundView | null, after: RoundView | null): Cue[] {
  if (!before || before.id !== after?.id) return [];
  const afterGuess = after.guesses > before.guesses;
  const guessed = afterGuess ? [guess(before, after)] : [];
  if (after.result && !before.result) return [...guessed, { type: 'end', result: after.result, afterGuess }];
  if (after.waiting !== null && after.waiting !== before.waiting) return [{ type: 'waiting' }];
  if (after.covered !== before.covered) return [{ type: after.covered ? 'pause' : 'resume' }];
  if (after.refusal && after.refusal.serial !== before.refusal?.serial)
    return [{ type: 'refusal', reason: after.refusal.reason }];
  if (after.run?.words !== before.run?.words) return [...guessed, { type: 'next-word' }];
  return [
    ...(afterGuess ? guessed : [...typing(before, after), ...tileChanges(before, after)]),
    ...poolChange(before, after, afterGuess),
    ...clockChanges(before, after),
  ];
}
