/** Lays many digests out in the space that there is. */
import { range } from '../../../shared/basics/collections';

/** A digest's width beyond its tiles and its height beyond its row, both in tiles; and its row's height at least. */
const MARGIN = { x: 0.75, y: 0.95 };
const ROW = { least: 1.2, most: 1.35 };
/** In pixels. Below the smallest, the digests scroll, at a size within the given range. */
const TILE = { smallest: 19, scrolling: [16, 24], largest: 54 };

export interface Fit {
  columns: number;
  tile: number;
  rowHeight: number;
}

export function fitDigests(count: number, length: number, width: number, height: number): Fit {
  const tileAcross = (columns: number): number => width / columns / (length + MARGIN.x);
  const options = range(count).map((index): Fit => {
    const columns = index + 1;
    const room = height / Math.ceil(count / columns);
    const tile = Math.floor(Math.min(tileAcross(columns), room / (ROW.least + MARGIN.y), TILE.largest));
    return { columns, tile, rowHeight: Math.floor(Math.min(tile * ROW.most, room - tile * MARGIN.y)) };
  });
  // Of layouts nearly as large, one with full rows looks better.
  const merit = ({ columns, tile }: Fit): number => tile * (count % columns === 0 ? 1.08 : 1);
  const fitting = options.filter(({ tile }) => tile >= TILE.smallest);
  if (fitting.length > 0)
    return fitting.reduce((best, option) => (merit(option) > merit(best) ? option : best));
  const columns = Math.max(1, Math.floor(width / (length + MARGIN.x) / TILE.scrolling[0]));
  const tile = Math.floor(Math.min(tileAcross(columns), TILE.scrolling[1]));
  return { columns, tile, rowHeight: Math.floor(tile * ROW.most) };
}
