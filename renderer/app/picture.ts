/** Draws a result, or a day of them, as a 1200×630 picture, in the colours and font that are on screen. */
import type { DayCard } from '../../shared/i18n/day-summary';
import type { ShareCard } from '../../shared/i18n/share';
import type { Mark } from '../../shared/words/marking';

const [WIDTH, HEIGHT] = [1200, 630];
const MARGIN = 64;
const GRIDS = { left: 600, width: 536, height: HEIGHT - 2 * MARGIN, largestTile: 84, gap: 24 };

type Pen = OffscreenCanvasRenderingContext2D;

/** A design token as a colour that a canvas understands. */
function colourOf(token: string, mood?: 'calm'): string {
  const probe = document.body.appendChild(document.createElement('i'));
  if (mood) probe.dataset.mood = mood;
  probe.style.color = `var(--${token})`;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}

function drawTile(pen: Pen, mark: Mark, x: number, y: number, size: number, mood?: 'calm'): void {
  pen.fillStyle = colourOf(mark, mood);
  pen.beginPath();
  pen.roundRect(
    x,
    y,
    size,
    size,
    { present: size / 2, vowel: [size / 2, 0, size / 2, 0] }[mark as string] ?? size / 7,
  );
  pen.fill();
  pen.fillStyle = colourOf(`on-${mark}`);
  if (mark === 'correct') pen.fillRect(x + size * 0.28, y + size * 0.8, size * 0.44, size * 0.07);
  if (mark === 'spent') pen.fillRect(x + size * 0.28, y + size * 0.465, size * 0.44, size * 0.07);
}

function drawGrids(pen: Pen, grids: ShareCard['grids']): void {
  const [across, down] = [Math.min(2, grids.length), Math.ceil(grids.length / 2)];
  const rows = Math.max(1, ...grids.map((grid) => grid.length));
  const columns = grids.flat().at(0)?.length ?? 1;
  const room = (length: number, count: number): number => (length - GRIDS.gap * (count - 1)) / count;
  const step = Math.min(
    GRIDS.largestTile,
    room(GRIDS.width, across) / columns,
    room(GRIDS.height, down) / rows,
  );
  const [boardWidth, boardHeight] = [step * columns + GRIDS.gap, step * rows + GRIDS.gap];
  const left = GRIDS.left + (GRIDS.width - boardWidth * across + GRIDS.gap) / 2;
  const top = (HEIGHT - boardHeight * down + GRIDS.gap) / 2;
  grids.forEach((grid, board) => {
    const [x, y] = [left + (board % 2) * boardWidth, top + Math.floor(board / 2) * boardHeight];
    grid.forEach((marks, row) =>
      marks.forEach((mark, slot) => drawTile(pen, mark, x + slot * step, y + row * step, step * 0.89)),
    );
  });
}

/** Many boards are one tile each, with the guess that solved it. */
function drawSolved(pen: Pen, solvedAt: ShareCard['solvedAt'], font: string): void {
  const across = solvedAt.length > 16 ? 8 : 4;
  const step = Math.min(GRIDS.width / across, GRIDS.height / (solvedAt.length / across));
  const top = (HEIGHT - (step * solvedAt.length) / across) / 2;
  Object.assign(pen, { font: `700 ${step * 0.42}px ${font}`, textAlign: 'center', textBaseline: 'middle' });
  solvedAt.forEach((guess, board) => {
    const [x, y] = [GRIDS.left + (board % across) * step, top + Math.floor(board / across) * step];
    drawTile(pen, guess === null ? 'absent' : 'correct', x, y, step * 0.89);
    pen.fillText(String(guess ?? '×'), x + step * 0.445, y + step * 0.43);
  });
}

/** A day is a line for each daily. */
function drawEntries(pen: Pen, entries: DayCard['entries'], font: string): void {
  const step = Math.min(GRIDS.largestTile, GRIDS.height / entries.length);
  const top = (HEIGHT - step * entries.length) / 2;
  pen.textBaseline = 'middle';
  entries.forEach(({ name, score, won }, index) => {
    const y = top + (index + 0.5) * step;
    drawTile(pen, won ? 'correct' : 'absent', GRIDS.left, y - step * 0.3, step * 0.6, 'calm');
    Object.assign(pen, {
      font: `700 ${step * 0.36}px ${font}`,
      textAlign: 'right',
      fillStyle: colourOf('ink'),
    });
    pen.fillText(score, GRIDS.left + GRIDS.width, y);
    const room = GRIDS.width - pen.measureText(score).width - step;
    Object.assign(pen, { font: `500 ${step * 0.36}px ${font}`, textAlign: 'left' });
    pen.fillText(name, GRIDS.left + step * 0.8, y, room);
  });
}

export async function drawPicture(card: ShareCard | (DayCard & Pick<ShareCard, 'notes'>)): Promise<Blob> {
  const { title, score, notes } = card;
  const canvas = new OffscreenCanvas(WIDTH, HEIGHT);
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('No 2D canvas');
  const { fontFamily } = getComputedStyle(document.body);
  const write = (text: string, y: number, size: number, weight: number, token: string): void => {
    pen.font = `${weight} ${size}px ${fontFamily}`;
    pen.fillStyle = colourOf(token);
    pen.fillText(text, MARGIN, y, GRIDS.left - MARGIN * 1.5);
  };

  pen.fillStyle = colourOf('paper');
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  write('Letrap', 130, 76, 800, 'accent');
  write(title, 190, 32, 500, 'muted');
  write(score, 350, score.length > 10 ? 56 : 96, 700, 'ink');
  notes.forEach((note, index) =>
    write(note, HEIGHT - MARGIN - 32 * (notes.length - 1 - index), 24, 500, 'muted'),
  );
  if ('entries' in card) drawEntries(pen, card.entries, fontFamily);
  else if (card.grids.length > 0) drawGrids(pen, card.grids);
  else drawSolved(pen, card.solvedAt, fontFamily);
  return canvas.convertToBlob({ type: 'image/png' });
}
