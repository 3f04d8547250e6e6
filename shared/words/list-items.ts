/** Picks the words and their clues out of rows, as spreadsheets save them and as people type them. */
import type { Heading } from './list-heading';
import { isWord, plainText } from './list-entries';
import type { Row } from './list-rows';

/** What stands where a word should, not yet checked. */
export interface Item extends Pick<Row, 'line' | 'isBroken'> {
  word: string;
  clue: string;
}

const NUMBER_OR_BULLET = /^(?:[(#]?\d+(?:[.):º°]+ ?| [-–—] | |$)|[-–—•·*▪◦] ?)/;
const TYPED_CLUE = /^(\S+?)(?: ?[:=|] ?| [-–—] ?|[–—]| ?[,;] ?)(.*)$/;
const ROWS_SAMPLED = 200;
/** The apostrophe that keeps a spreadsheet from taking a cell for a formula. */
const FORMULA_GUARD = /^'(?='*[-=+@])/;

function unnumbered(cell: string): string {
  return plainText(cell).replace(NUMBER_OR_BULLET, '');
}

function bare(word: string): string {
  return unnumbered(word).replace(/^["'“‘«]|["'”’»]?[.,;]?$/g, '');
}

function tokensOf({ cells }: Row): string[] {
  const tokens = plainText(cells.join(' ')).split(/[ ,;]+/);
  return tokens.map(bare).filter(Boolean);
}

/** A typed comma has a space after it, and does not end the clue. */
function clueFrom([first = '', ...others]: string[], delimiter: string): string {
  const end = others.findIndex((cell) => !/^ \S/.test(cell));
  const clue = [first, ...others.slice(0, end < 0 ? undefined : end)].join(delimiter);
  return plainText(clue.replace(/^ +"(.*)" *$/, '$1')).replace(FORMULA_GUARD, '');
}

function wordAndClue({ cells }: Row, delimiter: string, columns: Heading['columns']): [string, string] {
  const at = columns?.word ?? cells.findIndex(unnumbered);
  const first = unnumbered(cells[at] ?? '');
  const typed = TYPED_CLUE.exec(first);
  if (typed?.[2]) return [bare(typed[1]), clueFrom([typed[2], ...cells.slice(at + 1)], delimiter)];
  const clueAt = columns && columns.clue >= 0 ? columns.clue : at + 1;
  // Under a heading, only the last column can run on.
  const clueCells = cells.slice(clueAt, columns && clueAt < columns.count - 1 ? clueAt + 1 : undefined);
  return [bare(typed?.[1] ?? first) || plainText(cells.join(' ')), clueFrom(clueCells, delimiter)];
}

/** Whether the rows are words side by side, and not one word each with its clue. */
function isRunOfWords(rows: readonly Row[]): boolean {
  const table = rows.map(({ cells }) => cells.map(bare).filter(Boolean));
  const isMostly = <T>(items: T[], test: (item: T) => boolean): boolean =>
    items.filter(test).length * 2 > items.length;
  const isSpaced = ([first = '', ...others]: string[]): boolean =>
    others.length === 0 && first.includes(' ') && !TYPED_CLUE.test(first);
  const isDivided = (cells: string[]): boolean =>
    cells.length > (rows.length === 1 ? 1 : 2) && isMostly(cells.slice(1), isWord);
  const isRun = (cells: string[]): boolean => isSpaced(cells) || isDivided(cells);
  // The last line of a run may be short.
  return isMostly(table.length > 1 ? table.slice(0, -1) : table, isRun);
}

export function itemsIn(rows: readonly Row[], delimiter: string, columns: Heading['columns']): Item[] {
  const isRun = !columns && isRunOfWords(rows.slice(0, ROWS_SAMPLED));
  return rows.flatMap((row) => {
    const { line, isBroken } = row;
    if (isRun) return tokensOf(row).map((word) => ({ line, isBroken: false, word, clue: '' }));
    const [word, clue] = wordAndClue(row, delimiter, columns);
    return { line, isBroken, word, clue };
  });
}
