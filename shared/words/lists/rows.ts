/** A list's text as rows of cells, whichever of tab, semicolon, comma and bar divides them. */
import { sortedBy } from '../../basics/collections';
import { Papa } from './csv';

export interface Row {
  /** Where it starts, counting from one. */
  line: number;
  cells: string[];
  /** A quotation mark opens a cell and does not close it. */
  isBroken: boolean;
}

const DELIMITERS = ['\t', ';', ',', '|'];
/** Excel's way to name the delimiter, on a line of its own. */
const NAMED_DELIMITER = /^"?sep=(.)"?$/im;
/** Nothing but spaces and rules, or the fence of a block of code. */
const BLANK = /^([\s:=_-]*|```\w*)$/;
const LINES_SAMPLED = 200;

/** The one that comes first on most lines. Papa Parse's own guess needs every line to have it. */
function delimiterOf(text: string): string {
  const firsts = text
    .split('\n', LINES_SAMPLED)
    .map((line) => /[\t;,|]/.exec(line.replace(/"[^"]*"/g, ''))?.[0]);
  return sortedBy(DELIMITERS, (delimiter) => -firsts.filter((first) => first === delimiter).length)[0];
}

/** The rows that hold anything. */
export function readRows(written: string): { rows: Row[]; delimiter: string } {
  const lines = written.replaceAll('\ufeff', '').replace(/\r\n?|[\v\u2028]/g, '\n');
  const text = lines.replace(NAMED_DELIMITER, '');
  const named = NAMED_DELIMITER.exec(lines)?.[1];
  const delimiter = named && named !== '"' ? named : delimiterOf(text);
  const rows: Row[] = [];
  let line = 1;
  let start = 0;
  Papa.parse(text, {
    delimiter,
    newline: '\n',
    step({ data, errors, meta }) {
      const spanned = text.slice(start, meta.cursor).split('\n');
      if (errors.length === 0) rows.push({ line, cells: data, isBroken: false });
      // The lines that an open quotation mark swallowed are rows all the same.
      else
        spanned.forEach((own, index) =>
          rows.push({
            line: line + index,
            cells: own.replaceAll('"', '').split(delimiter),
            isBroken: index === 0,
          }),
        );
      line += spanned.length - 1;
      start = meta.cursor;
    },
  });
  return { rows: rows.filter(({ cells }) => !BLANK.test(cells.join(''))), delimiter };
}
