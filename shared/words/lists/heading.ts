/** Finds the title and the heading above a list's words, and the columns that a heading names. */
import { isWord, plainText } from './entries';
import type { Row } from './rows';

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
const WORD_WITH_CLUE = /^\p{L}+(:| [-–—=]) /u;
const NUMBERED = /^\d+\W+\p{L}/u;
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

/** Whether a text is about words, as “Week 3 spelling words” is. */
export function namesWords(text: string): boolean {
  const terms = termsIn(text);
  return terms.length <= LONGEST_TITLE && terms.some((term) => WORDS.test(term));
}

/** Such as “Words”, “Animals:” or “# Animals”, but not a word with its clue. */
function isTitle(row: Row): boolean {
  const [text, ...others] = filled(row);
  if (!text || others.length > 0 || WORD_WITH_CLUE.test(text)) return false;
  return /^#(?!\d)|:$/.test(text) || namesWords(text);
}

export function headingOf(rows: readonly Row[]): Heading {
  const top = rows.slice(0, MOST_ROWS);
  let heading: Heading = { rows: 0 };
  let hasBegun = false;
  for (const [index, row] of top.entries()) {
    const columns = columnsOf(row);
    const mayBeHeading = !hasBegun && index < rows.length - 1;
    // A row that names both columns is the heading, whatever stands above it.
    if (columns && (mayBeHeading || columns.clue >= 0)) return { rows: index + 1, columns };
    if (mayBeHeading && isTitle(row)) heading = { rows: index + 1 };
    hasBegun ||=
      isWord(filled(row)[0] ?? '') || [NUMBERED, WORD_WITH_CLUE].some((form) => form.test(row.cells.join()));
  }
  return heading;
}
