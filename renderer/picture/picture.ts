/** Draws a result, or a day of them, as a 1200×630 picture: the words on the left, the tiles on a panel beside them. */
import type { DayCard } from '../../shared/i18n/day-summary';
import type { ShareCard } from '../../shared/i18n/share';
import { LOGO } from '../components/ui/logo-tiles';
import { drawEntries, drawGrids, drawSolved } from './panels';
import { Pen, type Box } from './pen';

export type Poster = Pick<ShareCard, 'name' | 'edition' | 'score' | 'notes' | 'mood'> &
  (Pick<ShareCard, 'grids' | 'solvedAt'> | Pick<DayCard, 'entries'>);

const PAGE: Box = { x: 0, y: 0, width: 1200, height: 630 };
const PANEL: Box = { x: 596, y: 48, width: 556, height: 534 };
const IN_PANEL: Box = { x: 630, y: 80, width: 488, height: 470 };
const TEXT = { left: 60, room: 496 };
const PILL = { height: 42, gap: 10, padding: 17, type: { size: 22, weight: 600, room: TEXT.room - 34 } };
const MOST_PILL_ROWS = 3;

/** A slanted field of the game's colour, which the panel lies across. */
function drawBackground(pen: Pen, { mood }: Poster): void {
  pen.box(PAGE, 0, 'paper');
  pen.context.setTransform(1, 0, -0.22, 1, 0, 0);
  pen.box({ ...PAGE, x: 860 }, 0, 'accent', undefined, mood);
  pen.context.resetTransform();
  Object.assign(pen.context, { shadowColor: '#00000047', shadowBlur: 36, shadowOffsetY: 10 });
  pen.box(PANEL, 30, 'card');
  pen.context.shadowColor = 'transparent';
}

function drawLogo(pen: Pen): void {
  LOGO.forEach(({ letter, mark, mood }, index) => {
    const isFalling = index === LOGO.length - 1;
    pen.context.translate(TEXT.left + index * 55, isFalling ? 57 : 56);
    if (isFalling) pen.context.transform(0.988, 0.156, -0.156, 0.988, 6, 0);
    pen.tile(mark, 0, 0, 50, mood, letter.toUpperCase());
    pen.context.resetTransform();
  });
}

/** They fill rows from the left, and the last row stands on the panel's foot. */
function drawNotes(pen: Pen, notes: readonly string[]): void {
  let [x, row] = [0, 0];
  const pills = notes.map((note) => {
    const width = Math.min(TEXT.room, pen.widthOf(note, PILL.type) + 2 * PILL.padding);
    if (x + width > TEXT.room) [x, row] = [0, row + 1];
    x += width + PILL.gap;
    return { note, width, row, x: TEXT.left + x - width - PILL.gap };
  });
  const step = PILL.height + PILL.gap;
  const top = PANEL.y + PANEL.height - Math.min(row + 1, MOST_PILL_ROWS) * step + PILL.gap;
  for (const pill of pills.filter((other) => other.row < MOST_PILL_ROWS)) {
    const y = top + pill.row * step;
    pen.box({ x: pill.x, y, width: pill.width, height: PILL.height }, PILL.height / 2, 'card', 'line');
    pen.write(pill.note, pill.x + PILL.padding, y + PILL.height / 2, PILL.type);
  }
}

export async function drawPicture(poster: Poster): Promise<Blob> {
  const canvas = new OffscreenCanvas(PAGE.width, PAGE.height);
  const context = canvas.getContext('2d');
  if (!context) throw new Error('No 2D canvas');
  const pen = new Pen(context);
  const { left, room } = TEXT;
  const drop = poster.notes.length > 0 ? 0 : 60;

  drawBackground(pen, poster);
  drawLogo(pen);
  pen.write(poster.name, left, 172 + drop, {
    size: 62,
    weight: 800,
    colour: 'accent',
    mood: poster.mood,
    room,
  });
  pen.write(poster.edition, left, 226 + drop, { size: 28, weight: 500, colour: 'muted', room });
  const [score, detail = ''] = poster.score.split(' · ');
  pen.write(score, left, 324 + drop, { size: 124, weight: 800, room });
  pen.write(detail, left, 404 + drop, { size: 34, weight: 600, room });
  drawNotes(pen, poster.notes);
  if ('entries' in poster) drawEntries(pen, IN_PANEL, poster.entries);
  else if (poster.grids.length > 0) drawGrids(pen, IN_PANEL, poster.grids);
  else drawSolved(pen, IN_PANEL, poster.solvedAt);
  return canvas.convertToBlob({ type: 'image/png' });
}
