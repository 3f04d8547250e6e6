/** What fills a picture's panel: a few boards' marks, a tile for each of many boards, or a day's results. */
import type { DayCard } from '../../shared/i18n/day-summary';
import type { ShareCard } from '../../shared/i18n/share';
import type { Box, Pen } from './pen';

const LARGEST_STEP = 92;
const BETWEEN_BOARDS = 22;
/** A tile's share of the step from one to the next. */
const TILE = 0.89;

export function drawGrids(pen: Pen, room: Box, grids: ShareCard['grids']): void {
  const [across, down] = [Math.min(2, grids.length), Math.ceil(grids.length / 2)];
  const rows = Math.max(1, ...grids.map((grid) => grid.length));
  const columns = grids.flat().at(0)?.length ?? 1;
  const share = (length: number, count: number): number => (length - BETWEEN_BOARDS * (count - 1)) / count;
  const step = Math.min(LARGEST_STEP, share(room.width, across) / columns, share(room.height, down) / rows);
  const [width, height] = [step * columns + BETWEEN_BOARDS, step * rows + BETWEEN_BOARDS];
  const slack = BETWEEN_BOARDS + step * (1 - TILE);
  const left = room.x + (room.width - width * across + slack) / 2;
  const top = room.y + (room.height - height * down + slack) / 2;
  grids.forEach((grid, board) => {
    const [x, y] = [left + (board % 2) * width, top + Math.floor(board / 2) * height];
    grid.forEach((marks, row) =>
      marks.forEach((mark, slot) => pen.tile(mark, x + slot * step, y + row * step, step * TILE)),
    );
  });
}

export function drawSolved(pen: Pen, room: Box, solvedAt: ShareCard['solvedAt']): void {
  const across = solvedAt.length > 16 ? 8 : 4;
  const step = Math.min(room.width / across, room.height / (solvedAt.length / across));
  const left = room.x + (room.width - step * (across - 1 + TILE)) / 2;
  const top = room.y + (room.height - step * (solvedAt.length / across - 1 + TILE)) / 2;
  solvedAt.forEach((guess, board) => {
    const [x, y] = [left + (board % across) * step, top + Math.floor(board / across) * step];
    pen.tile(guess === null ? 'absent' : 'correct', x, y, step * TILE, undefined, String(guess ?? '×'));
  });
}

export function drawEntries(pen: Pen, room: Box, entries: DayCard['entries']): void {
  const step = Math.min(LARGEST_STEP, room.height / entries.length);
  const top = room.y + (room.height - step * entries.length) / 2;
  const size = step * 0.34;
  entries.forEach(({ name, score, won }, index) => {
    const y = top + (index + 0.5) * step;
    pen.tile(won ? 'correct' : 'absent', room.x, y - step * 0.28, step * 0.56, 'calm');
    pen.write(score, room.x + room.width, y, { size, align: 'right' });
    const left = room.width - pen.widthOf(score, { size }) - step;
    pen.write(name, room.x + step * 0.76, y, { size, weight: 500, room: left });
  });
}
