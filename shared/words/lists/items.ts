/** Picks the words and their clues out of rows, as spreadsheets save them and as people type them. */
import { namesWords, type Heading } from './heading';
import { isWord, plainText } from './entries';
import type { Row } from './rows';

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
  return plainText(cell).replaceAll('**', '').replace(NUMBER_OR_BULLET, '');
}

function bare(word: string): string {
  return unnumbered(word).replace(/^["'“‘«]|["'”’»]?[.,;]?$/g, '');
}

function tokensOf({ cells }: Row): string[] {
  const tokens = plainText(cells.join(' ')).split(/[ ,;]+/);
  return tokens.map(bare).filter(Boolean);
}

function wordAndClue({ cells }: Row, delimiter: string, columns: Heading['columns']): [string, string] {
  const at = columns?.word ?? cells.findIndex(unnumbered);
  const first = unnumbered(cells[at] ?? '');
  const [, word = first, typedClue] = TYPED_CLUE.exec(first) ?? [];
  const clueAt = columns && columns.clue >= 0 ? columns.clue : at + 1;
  // Where no column can follow it, a clue runs to the end of its line, through any delimiter that was typed in it.
  const runsOn = columns ? clueAt >= columns.count - 1 : delimiter !== '\t';
  const parts = typedClue
    ? [typedClue, ...cells.slice(at + 1)]
    : cells.slice(clueAt, runsOn ? undefined : clueAt + 1);
  const clue = parts
    .filter((part) => part.trim())
    .join(delimiter)
    .replace(/^ +"(.*)" *$/, '$1');
  return [bare(word) || plainText(cells.join(' ')), plainText(clue).replace(FORMULA_GUARD, '')];
}

/** A single line may start with a label, such as “Week 3:” or “Words:”. */
function unlabelled(row: Row): Row {
  const [, label = '', rest] = /^([^:]{1,40}):(.*)$/.exec(row.cells[0]) ?? [];
  return /\p{L} \d/u.test(label) || namesWords(label) ? { ...row, cells: row.cells.with(0, rest) } : row;
}

/** Whether the rows are words side by side, and not one word each with its clue. */
function isRunOfWords(rows: readonly Row[]): boolean {
  const table = rows.map(({ cells }) => cells.map(bare).filter(Boolean));
  const isMostly = <T>(items: T[], test: (item: T) => boolean): boolean =>
    items.filter(test).length * 2 > items.length;
  const isSpaced = (cells: string[]): boolean => cells.length === 1 && cells[0].includes(' ');
  const isDivided = (cells: string[]): boolean =>
    cells.length > (rows.length === 1 ? 1 : 2) && isMostly(cells.slice(1), isWord);
  const isRun = (cells: string[]): boolean =>
    !TYPED_CLUE.test(cells[0] ?? '') && (isSpaced(cells) || isDivided(cells));
  // The last line of a run may be short.
  return isMostly(table.length > 1 ? table.slice(0, -1) : table, isRun);
}

export function itemsIn(rows: readonly Row[], delimiter: string, columns: Heading['columns']): Item[] {
  const run = rows.length === 1 ? rows.map(unlabelled) : rows;
  if (!columns && isRunOfWords(run.slice(0, ROWS_SAMPLED)))
    return run.flatMap((row) =>
      tokensOf(row).map((word) => ({ line: row.line, isBroken: false, word, clue: '' })),
    );
  return rows.map((row) => {
    const { line, isBroken } = row;
    const [word, clue] = wordAndClue(row, delimiter, columns);
    return { line, isBroken, word, clue };
  });
}
