/** Finds the title and the heading above a list's words, and the columns that a heading names. */
import { isWord, plainText } from './list-entries';
import type { Row } from './list-rows';

export interface Heading {
  /** How many rows it takes, with any title above it. */
  rows: number;
  /** `clue` is -1 where no column is named for it. */
  columns?: { word: number; clue: number; count: number };
}

const WORDS =
  /^(words?|palavras?|palabras?|mots?|parol[ae]|wort|wörter|słow[oa]|слов[оа]|kel[iı]me(ler)?|sözcük|λ[έε]ξ(η|εις)|vocabul[aá]r(y|io)|names|nomes)$/;
/** These head a column only beside another heading. Alone, they are likelier the first word of the list. */
const ALSO_WORDS = /^(answer|term|name|spelling|resposta|termo|nome)s?$/;
const CLUES =
  /^((clue|hint|definition|meaning|description|dica|pista|significado|indice)s?|defini(ção|ções|ción|zione)|définition|indizio|hinweis|podpowiedź|wskazówka|подсказка|[iı]pucu|στοιχε[ίι]ο|ορισμ[όο]ς)$/;
const MOST_ROWS = 6;
const LONGEST_TITLE = 6;

function termsIn(cell: string): string[] {
  return (
    plainText(cell)
      .replaceAll('İ', 'i')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  );
}

function filled({ cells }: Row): string[] {
  return cells.map((cell) => plainText(cell)).filter(Boolean);
}

function columnsOf({ cells }: Row): Heading['columns'] {
  const terms = cells.map(termsIn);
  const find = (names: RegExp): number => terms.findIndex((own) => own.some((term) => names.test(term)));
  if (terms.some((own) => own.length > 2) || terms.filter((own) => own.length > 0).length < 2) return;
  const clue = find(CLUES);
  const word = [find(WORDS), clue < 0 ? -1 : find(ALSO_WORDS)].find((index) => index >= 0 && index !== clue);
  return word === undefined ? undefined : { word, clue, count: cells.length };
}

/** Such as “Words”, “Week 3 spelling words”, “Animals:” or “# Animals”. */
function isTitle(row: Row): boolean {
  const [text, ...others] = filled(row);
  if (!text || others.length > 0) return false;
  const terms = termsIn(text);
  const namesWords = terms.length <= LONGEST_TITLE && terms.some((term) => WORDS.test(term));
  return /^#(?!\d)|:$/.test(text) || (namesWords && !/^\p{L}+(:| [-–—=]) /u.test(text));
}

export function headingOf(rows: readonly Row[]): Heading {
  let heading: Heading = { rows: 0 };
  for (const [index, row] of rows.slice(0, Math.min(MOST_ROWS, rows.length - 1)).entries()) {
    const columns = columnsOf(row);
    if (columns) return { rows: index + 1, columns };
    const isPlainWord = isWord(filled(row)[0] ?? '');
    if (isTitle(row)) heading = { rows: index + 1 };
    else if (isPlainWord || /^\d+\W+\p{L}/u.test(row.cells.join())) break;
    if (isPlainWord) break;
  }
  return heading;
}
