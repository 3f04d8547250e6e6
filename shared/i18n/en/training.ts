/** Training. Words and letters arrive as capitals. */
import type { Lesson } from '../../coach/training/lessons';
import type { LessonId } from '../../records/training';
import type { Sentences } from '../format';
import { all, any, counted, guesses, nth, numbers, words } from './basics';

const { number } = numbers;
const answers = (count: number): string => counted(count, 'possible answer', 'possible answers');
const rounds = (count: number): string => counted(count, 'round', 'rounds');

const lessons: Record<LessonId, { name: string; mistake: string; advice: string }> = {
  family: {
    name: 'Escape the family',
    mistake: 'Trying look-alike words one by one',
    advice: 'When the answers differ by one letter, play a word that tests several of those letters at once.',
  },
  'known-letter': {
    name: 'Make every tile count',
    mistake: 'Wasting a known letter',
    advice: 'A letter tells you nothing where it has already been ruled out.',
  },
  'board-order': {
    name: 'Which board first?',
    mistake: 'Leaving the easy board for later',
    advice: 'Solve the board that is nearly done. The same guess gives the others their clues for free.',
  },
  'way-out': {
    name: 'Keep a way out',
    mistake: 'Leaving yourself too few words',
    advice: 'Each new letter can lock, move or die. Risk as few as you can, and more words stay open.',
  },
  lie: {
    name: 'Spot the lie',
    mistake: 'Believing a false tile',
    advice: 'When one tile does not fit with all the rest, doubt that tile.',
  },
  finishing: {
    name: 'Go for the answer',
    mistake: 'Testing letters when it is time to answer',
    advice: 'With one or two answers left, or on the last row, play a word that can win.',
  },
  narrowing: {
    name: 'Split the field',
    mistake: 'Leaving too many answers together',
    advice: 'Choose letters that some of the answers have and others lack.',
  },
};

/** Each is true before a move is made, and names no good one. */
const hints: Sentences<Lesson> = {
  family: ({ pattern, letters }) => `The gap in ${pattern} could be ${any(letters)}.`,
  'known-letter': () => 'Use no letter that is out, and put none back where it missed.',
  'board-order': ({ board, among }) => `Board ${board + 1} is down to ${answers(among)}.`,
  'way-out': () => 'Look for a word with as few untried letters as you can.',
  lie: ({ row, slot, letter }) => `Doubt the ${letter} in row ${row + 1}, ${nth(slot)} slot.`,
  finishing: () => 'Play a word that fits every clue.',
  narrowing: ({ among }) => `Think of some of the ${answers(among)}, and of the letters where they differ.`,
};

const slips: Sentences<Lesson & { word: string }> = {
  family: ({ word, pattern, letters }) =>
    `${word} tests just one of the ${number(letters.length)} answers that fit ${pattern}.`,
  'known-letter': ({ word, letters }) =>
    `${word} puts ${all(letters)} where the rows had already ruled ${letters.length === 1 ? 'it' : 'them'} out.`,
  'board-order': ({ word, board, among }) =>
    `${word} cannot solve board ${board + 1}, which is down to ${answers(among)}.`,
  'way-out': (slip) => `On average, ${slip.word} leaves only ${words(slip.words)} to play next.`,
  lie: ({ word, row, slot, letter }) =>
    `${word} believes the ${letter} in row ${row + 1}, ${nth(slot)} slot, which is very likely a lie.`,
  finishing: ({ word }) => `${word} could not be the answer.`,
  narrowing: ({ word, among, largest }) =>
    `${word} can leave ${number(largest)} of the ${answers(among)} still standing.`,
};

export const training = {
  lessons,
  hints,
  slips,
  preparing: 'The coach is setting up today’s puzzles',
  failed: 'The coach could not set up today’s puzzles.',
  notJudged: 'The coach could not judge that word.',
  today: 'Today’s puzzles',
  puzzle: (count: number): string => `Puzzle ${count}`,
  outcomes: { passed: 'solved', missed: 'missed' },
  own: (date: string): string => `From your round of ${date}`,
  stock: 'From the coach’s stock',
  back: 'Back for another try',
  tasks: {
    find: 'What would you play next?',
    survive: 'Dodge the answer. What would you play next?',
    lies: 'Some tiles may lie. What would you play next?',
  },
  rowsLeft: (count: number): string => `${guesses(count)} left`,
  yourMove: 'Your move',
  hint: 'Hint',
  reveal: 'Show me',
  good: (word: string): string => `${word} is a good move`,
  poor: (word: string): string => `There is better than ${word}`,
  skill: (skill: number): string => `Skill ${number(skill)}`,
  choice: (word: string): string => `The coach plays ${word}`,
  agreed: 'It is the coach’s move too.',
  played: (word: string): string => `In your round you played ${word}`,
  tempting: (word: string): string => `The trap is ${word}`,
  possible: (list: string[]): string => `It could be ${any(list)}.`,
  likely: (list: string[]): string => `It is most likely ${any(list)}.`,
  onBoard: (board: number, list: string[]): string => `Board ${board + 1} could be ${any(list)}.`,
  returns: (days: number): string => `This one comes back in ${number(days)} days.`,
  again: 'Try another word',
  next: 'Next puzzle',
  done: 'That is all for today. Tomorrow brings three more.',
  progress: {
    title: 'Skill and luck',
    empty: 'Once you have finished a daily or a practice round, the coach scores it while you rest.',
    basis: (count: number): string =>
      count === 1
        ? 'From your latest round, out of 99.'
        : `Average of your latest ${rounds(count)}, out of 99.`,
    chart: (skill: string, luck: string): string => `Oldest first. Skill: ${skill}. Luck: ${luck}.`,
    commonest: 'Commonest mistake',
    times: (times: number, count: number): string =>
      `${times === 1 ? 'Once' : `${number(times)} times`} in ${rounds(count)}`,
    flawless: 'The coach has found no habit to mend.',
  },
};
