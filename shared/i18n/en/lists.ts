/** The dialog of a player's own lists. */
import { LIST_LIMIT_MB } from '../../words/lists/bytes';
import { LONGEST_CLUE, MOST_WORDS, type LineProblem } from '../../words/lists/entries';
import { formatsFor } from '../format';
import { dictionaries } from './launch';

const { counted, number } = formatsFor('en-US');

const causes: Record<LineProblem['code'], (value: string) => string> = {
  'not-a-word': (value) => `“${value}” is not one word of letters only.`,
  'other-alphabet': (value) => `“${value}” has letters outside this list’s alphabet.`,
  'too-short': (value) => `“${value}” has fewer than 4 letters.`,
  'too-long': (value) => `“${value}” has more than 8 letters.`,
  'open-quote': (value) => `“${value}” comes with a quotation mark out of place.`,
  'same-letters': (value) => `“${value}” is typed like an earlier word.`,
  'long-clue': (value) => `“${value}” stays, with its clue cut to ${LONGEST_CLUE} characters.`,
  'too-many': (value) => `“${value}” and all after it are past the limit of ${number(MOST_WORDS)} words.`,
};

const alphabets: Partial<Record<string, string>> = {
  pl: 'Polish alphabet',
  tr: 'Turkish alphabet',
  ru: 'Russian alphabet',
  el: 'Greek alphabet',
};

export const lists = {
  title: 'Your lists',
  open: 'Open a word list',
  export: 'Export the list',
  add: 'New list',
  name: 'Name of the list',
  untitled: (count: number): string => `List ${count}`,
  words: 'Words',
  example:
    'Type or paste words of 4 to 8 letters.\nClues are optional:\n\nplanet: Mars or Venus\nbecause\nfrog: it jumps',
  openFile: 'Open a file',
  tooLarge: `That is over ${LIST_LIMIT_MB} MB, which is too much for a list.`,
  count: (count: number): string => counted(count, 'word', 'words'),
  lengths: (least: number, most: number): string => `${least < most ? `${least} to ` : ''}${most} letters`,
  clues: (count: number): string => counted(count, 'clue', 'clues'),
  script: 'Dictionary or alphabet',
  dictionaries,
  alphabets,
  noDictionary: 'No dictionary',
  withDictionary: 'Guesses come from the dictionary and your list.',
  withoutDictionary: 'With no dictionary, any letters make a guess.',
  heading: (line: number): string =>
    line > 1 ? `Lines 1 to ${line} are a heading.` : 'Line 1 is a heading.',
  leftOut: 'Left out',
  line: (line: number): string => `Line ${number(line)}`,
  causes,
  more: (count: number): string => `And ${number(count)} more.`,
  order: 'Order',
  inOrder: 'In order',
  shuffled: 'Shuffled',
  game: 'Game',
  play: 'Play',
  save: 'Save',
  cancel: 'Cancel',
  edit: 'Edit',
  exportFile: 'Export',
  copyCode: 'Copy code',
  copyLink: 'Copy link',
  copied: 'Copied. Whoever opens it gets this list.',
  tooLongForCode: 'This list is too long for a code. Export it to send it.',
  remove: 'Remove',
  removeQuestion: (name: string): string => `Remove “${name}”? The rounds you played with it stay.`,
};
