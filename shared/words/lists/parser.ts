/** A player's own list, from text and back to it. Brings the CSV library with it, so load it only when needed. */
import { isAlike } from '../../basics/collections';
import { toCapitals, toKey } from '../alphabet';
import type { Language } from '../languages';
import { Papa } from './csv';
import { entryOf, faultIn, isWord, LONGEST_CLUE, MOST_WORDS, type Entry, type LineProblem } from './entries';
import { headingOf } from './heading';
import { itemsIn, type Item } from './items';
import { readRows } from './rows';
import { scriptsFor } from './script';
import { alphabetOf, type OwnList, type Script } from '../words';

export { decodeList, type ListFile } from './bytes';

export interface ParsedList {
  entries: Entry[];
  script: Script;
  problems: LineProblem[];
  /** The scripts that the words fit, the likeliest first. */
  scripts: Script[];
  /** The last line that was taken for a title or heading, or 0. */
  heading: number;
}

function sift(items: readonly Item[], script: Script): Pick<ParsedList, 'entries' | 'problems'> {
  const alphabet = alphabetOf({ script });
  const entries = new Map<string, Entry>();
  const problems: LineProblem[] = [];
  for (const { line, word: value, clue, isBroken } of items) {
    const report = (code: LineProblem['code']): number => problems.push({ code, line, value });
    const word = value.toLocaleLowerCase(alphabet.locale);
    const fault = isBroken ? 'open-quote' : faultIn(alphabet, word);
    const key = fault ? '' : toKey(alphabet, word);
    const earlier = entries.get(key);
    if (fault) report(fault);
    else if (earlier && toCapitals(alphabet, earlier.word) !== toCapitals(alphabet, word))
      report('same-letters');
    else if (!earlier && entries.size === MOST_WORDS) {
      report('too-many');
      break;
    } else if (!earlier?.clue) {
      if (clue.length > LONGEST_CLUE) report('long-clue');
      entries.set(key, entryOf(earlier?.word ?? word, clue));
    }
  }
  return { entries: [...entries.values()], problems };
}

/** Reads the words in `chosen` if they fit it, and else in the script that they look to be in. */
export function parseList(text: string, preferred: Language, chosen?: Script): ParsedList {
  const { rows, delimiter } = readRows(text);
  const heading = headingOf(rows);
  const items = itemsIn(rows.slice(heading.rows), delimiter, heading.columns);
  const words = [...new Set(items.map(({ word }) => word))].filter(isWord);
  const scripts = scriptsFor(words.slice(0, 2 * MOST_WORDS), preferred);
  const script = scripts.find((other) => isAlike(other, chosen)) ?? scripts[0];
  return { ...sift(items, script), script, scripts, heading: rows[heading.rows - 1]?.line ?? 0 };
}

/** For a spreadsheet: a byte-order mark tells it the encoding, and no cell can be taken for a formula. */
export function listToCsv({ entries }: Pick<OwnList, 'entries'>): string {
  const data = entries.map(({ word, clue = '' }) => [word, clue]);
  return `\ufeff${Papa.unparse({ fields: ['word', 'clue'], data }, { escapeFormulae: /^'*[-=+@]/ })}\r\n`;
}

/** For editing: as a person would type the list, unless that would not read back the same. */
export function listToText(list: Pick<OwnList, 'entries' | 'script'>): string {
  const typed = list.entries.map(({ word, clue }) => (clue ? `${word}: ${clue}` : word)).join('\n');
  return isAlike(parseList(typed, 'en', list.script).entries, list.entries) ? typed : listToCsv(list).trim();
}
