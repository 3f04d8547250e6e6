/** The rules screen, which has a paragraph for each part of a game, and the list of shortcuts. */
import type { Mark } from '../../words/marking';
import { all, guesses } from './basics';

type Legend = Partial<Record<Mark, (letter: string) => string>>;

const legend: Record<'clues' | 'obligations', Legend> = {
  clues: {
    correct: (letter) => `${letter} is in the word, in this slot.`,
    present: (letter) => `${letter} is in the word, in another slot.`,
    absent: (letter) => `${letter} is not in the word.`,
  },
  obligations: {
    correct: (letter) => `Locked: every later word has ${letter} in this slot.`,
    present: (letter) => `Must move: every later word has ${letter} in a new slot.`,
    absent: (letter) => `Dead: you can never type ${letter} again.`,
    spent: (letter) => `Spent: the word has no other ${letter}, but you may still type it.`,
  },
};

export const help = {
  parts: {
    find: (length: number, rows?: number): string =>
      `Find the hidden ${length}-letter word${rows ? ` in ${guesses(rows)}` : ''}. Type a word and press Enter: its tiles tell you how close you are.`,
    findSeveral: (boards: number, length: number, rows: number): string =>
      `Find ${boards} hidden words of ${length} letters in ${guesses(rows)}. Every guess goes on every board, and a solved board stops.`,
    survive: (rows: number): string =>
      `Play ${rows} words without typing the hidden one. You must follow every clue, which pushes you toward it. You lose if you type the word, or if it becomes the only word you may play.`,
    splitKeys: 'Once a letter is found, its key shows a mark for each board, in the order of the boards.',
    manyBoards:
      'Each small board sums up its rows: the letters placed and, under each slot, the found letters that could go there. Click one, or press Page Down, to see its rows and its keys.',
    inTurn: 'A board stays covered until the one before is solved. Then it shows every guess so far.',
    headStart: 'The game has opened for you, and badly. Take it from there.',
    lies: (inTen: number, length: number): string =>
      `${inTen} wrong guesses in 10 show at least one false tile. Click a tile, or press 1 to ${length} for the last row, to flag it as suspect.`,
    liesLast: (seconds?: number): string =>
      seconds ? `A lie corrects itself after ${seconds} seconds.` : 'Lies stand until their word is solved.',
    evasive:
      'No word has been chosen. It hides among many, and dodges each guess with marks that leave it plenty of room, though they never lie. Corner it in as few guesses as you can.',
    countdown: (seconds: number): string =>
      `You have ${seconds} seconds. The clock starts with your first letter.`,
    run: (seconds: number, bonus: number): string =>
      `Then do it again, as often as you can. You start with ${seconds} seconds, and gain ${bonus} for each word.`,
    hintsAt: (left: number[]): string =>
      left.length === 1
        ? `A hint unlocks with ${left[0]} seconds left, and costs points.`
        : `Hints unlock with ${all(left.map(String))} seconds left, and cost points.`,
    hintsEvery: (seconds: number): string => `A hint unlocks every ${seconds} seconds, and costs points.`,
    freeHints: 'Stuck? Practice has hints. A round that takes one is marked as assisted.',
    accents: 'Type without accents: they appear by themselves.',
    anyLetters: 'There is no dictionary for these words, so any letters make a guess.',
  },
  legend,
  lieTold: (letter: string): string => `${letter} claims to be in the right slot…`,
  lieExposed: '…but it lied. The torn corner shows once the truth is out.',
  dodge: (guess: string): string =>
    `It could have been ${guess}, so it dodges to words that tell you little.`,
  options: 'On the Rules menu',
  start: 'Play',
  typing: 'While playing',
  menu: 'Anywhere',
  keys: {
    submit: 'Submit the guess',
    erase: 'Erase a letter',
    step: 'Move the cursor',
    skip: 'Leave a blank',
    recall: 'Restore the last rejected word',
    pick: 'Pick the previous or next board',
    suspect: 'Liar: flag a tile of the last row',
    scramble: 'Scramble: pick a key and press it',
    close: 'Close a dialog, or pause the clock',
  },
};
