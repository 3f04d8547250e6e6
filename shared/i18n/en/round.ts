/** The screen of a round in play, and what is spoken on it. Letters arrive as capitals. */
import type { Refusal } from '../../rules/scene';
import type { Mark } from '../../words/marking';
import type { Sentences } from '../format';
import { all, any, counted, guesses, nth, numbers, points, words } from './basics';

const { number } = numbers;
const copies = (count: number, letter: string): string =>
  count === 1 ? `one ${letter}` : `${['two', 'three', 'four'].at(count - 2) ?? count} ${letter}’s`;

const refusals: Sentences<Refusal> = {
  short: () => 'Not enough letters',
  unknown: () => 'Not a valid word',
  uncommon: () => 'A real word, but only common words count here',
  repeated: () => 'You already played that word',
  scrambled: () => 'Scramble: use the keys on screen, or the arrows and Space',
  foreign: ({ letter }) => `These words have no ${letter}. Change your keyboard, or use the keys on screen`,
  'no-hint-slot': () => 'A hint needs an empty slot whose letter you don’t know',
  locked: ({ letter, slot }) => `The ${nth(slot)} letter is locked to ${letter}`,
  dead: ({ letter, slot }) => `${letter} is dead: pick another ${nth(slot)} letter`,
  'must-move': ({ letter, slots }) => `${letter} must move to the ${any(slots.map(nth))} slot`,
  'move-one': ({ letters }) => `Move ${any(letters)} to a new slot`,
  'in-slot': ({ letter, slot }) => `The ${nth(slot)} letter must be ${letter}`,
  'not-in-slot': ({ letter, slot }) => `The ${nth(slot)} letter cannot be ${letter}`,
  'at-least': ({ letter, count }) =>
    count === 1 ? `The word must contain ${letter}` : `The word needs ${copies(count, letter)}`,
  'at-most': ({ letter, count }) =>
    count === 0 ? `The word has no ${letter}` : `The word has only ${copies(count, letter)}`,
};

const lied: Partial<Record<Mark, string>> = {
  correct: 'it had claimed to be correct',
  present: 'it had claimed to belong elsewhere',
  absent: 'it had claimed to be absent',
};

export const round = {
  close: 'Close',
  /** A heading and what it is about, as in "Review: Classic". */
  titled: (heading: string, subject: string): string => `${heading}: ${subject}`,
  board: (index: number): string => `Board ${index}`,
  row: (index: number): string => `Row ${index}`,
  keyboard: 'Keyboard',
  keys: {
    enter: 'Enter',
    backspace: 'Backspace',
    space: 'Space',
    escape: 'Esc',
    ctrl: 'Ctrl',
    shift: 'Shift',
    pageUp: 'PgUp',
    pageDown: 'PgDn',
  },
  marks: {
    clues: { correct: 'correct', present: 'elsewhere', absent: 'absent', spent: 'spent', vowel: 'vowel' },
    obligations: { correct: 'locked', present: 'must move', absent: 'dead', spent: 'spent', vowel: 'vowel' },
  },
  tile: {
    empty: 'empty',
    suspect: 'suspect',
    hint: 'hint',
    lied,
    lockedTo: (letter: string): string => `locked to ${letter}`,
    known: (letter: string): string => `known to be ${letter}`,
  },
  refusals,
  waiting: 'That change applies from the next round',
  assisted: 'Assisted',
  clue: 'Clue',

  boards: {
    all: 'All boards',
    solved: (count: number, of: number): string => `${count} of ${of} solved`,
    spare: (count: number): string => (count < 0 ? `${guesses(-count)} short` : `${guesses(count)} to spare`),
    covered: 'Solve the board before to see this one',
    headStart: 'Played for you',
    solvedWith: (word: string, guess: number): string => `${word}, solved with guess ${guess}`,
    missed: (word: string): string => `${word}, not found`,
    nothingKnown: 'no letter found',
    placed: (letter: string, slot: number): string => `${letter} is ${nth(slot)}`,
    loose: (letter: string, slots: number[]): string => `${letter} is ${any(slots.map(nth))}`,
    fits: 'your word fits',
  },
  chase: {
    hiding: (count: number): string => `Hiding among ${words(count)}`,
    cornered: 'Cornered! Only one word is left',
    dodged: (from: number, to: number): string => `It dodged: from ${words(from)} to ${number(to)}`,
    caught: 'Caught!',
    unmoved: 'It didn’t have to move',
  },
  takeBacks: {
    button: (left: number): string => `Take back (${left})`,
    done: 'Guess taken back',
    cornered: 'Cornered! Take that back, or give in',
    giveIn: 'Give in',
  },
  giveUp: {
    title: 'Give up this round?',
    loss: 'It ends as a loss, and the answer is shown.',
    run: (count: number): string => `The run ends here. You keep your ${words(count)}.`,
    daily: 'This daily cannot be played again.',
    streak: (count: number): string => `Your streak of ${number(count)} ends.`,
    points: (count: number): string => `It costs ${points(count)}.`,
    confirm: 'Give up',
    cancel: 'Keep playing',
  },

  wordsLeft: (count: number): string => `${words(count)} left`,
  pool: {
    left: (count: number): string => (count === 1 ? 'word left' : 'words left'),
    filter: 'Filter, such as ice or s_a',
    live: 'Still in play',
    rare: 'Rarer words',
    struckBy: (guess: number, word: string | null): string => `Removed by ${word ?? `guess ${guess}`}`,
    matching: (count: number, of: number): string => `${number(count)} of ${number(of)}`,
    unlisted: (count: number): string => `${number(count)} not listed`,
    noMatch: 'No word in play matches.',
    onlyRare: 'No everyday word.',
    trusts: 'Rows that may still be lying are not counted',
  },

  clock: 'Time left',
  clockWaits: 'The clock starts with your first letter',
  paused: 'Paused',
  resume: 'Resume',
  hintIn: (seconds: number): string => `Hint in ${seconds} s`,
  noHints: 'No hints left',
  nextWord: 'More time, and a new word',
  speech: {
    correction: (row: number, slot: number, tile: string): string =>
      `Correction in row ${row}, ${nth(slot)} letter: ${tile}.`,
    hint: (letter: string, slot: number): string => `Hint: the ${nth(slot)} letter is ${letter}.`,
    hintReady: 'A hint is ready.',
    secondsLeft: (seconds: number): string => `${counted(seconds, 'second', 'seconds')} left.`,
    solved: (boards: string[]): string =>
      `Solved ${boards.length === 1 ? 'board' : 'boards'} ${all(boards)}.`,
    gained: (boards: string[]): string =>
      `New letters placed on ${boards.length === 1 ? 'board' : 'boards'} ${all(boards)}.`,
    gainedMany: (count: number): string => `New letters placed on ${count} boards.`,
  },
};
