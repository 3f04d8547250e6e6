/** What is shown once a round is over. */
import type { ScoreLine } from '../../rules/scores';
import { all, counted, guesses, numbers, words } from './basics';

const { number } = numbers;

const scoreLines: Record<Exclude<ScoreLine['item'], 'word'>, (detail: number) => string> = {
  base: () => 'Solved',
  guesses,
  time: (seconds) => `${seconds} s left`,
  lies: (count) => counted(count, 'lie', 'lies'),
  hints: (count) => counted(count, 'hint', 'hints'),
  streak: (count) => `Streak of ${number(count)}`,
  loss: () => 'Lost',
};

export const result = {
  wonIn: (count: number): string => `Solved in ${number(count)}`,
  wordsSolved: (count: number): string => `${words(count)} solved`,
  outcomes: {
    lost: 'Out of guesses',
    'gave-up': 'You gave up',
    survived: 'You survived',
    found: 'You found it, and lost',
    cornered: 'Cornered',
    timeout: 'Time is up',
  },
  outcomeTags: {
    won: 'Won',
    lost: 'Lost',
    survived: 'Survived',
    found: 'Caught',
    cornered: 'Cornered',
    timeout: 'Out of time',
  },
  result: {
    again: 'Play again',
    share: 'Share',
    closeCall: 'That was close!',
    wordWas: (count: number): string => (count === 1 ? 'The word was' : 'The words were'),
    answers: (list: string[]): string => `The ${list.length === 1 ? 'word was' : 'words were'} ${all(list)}.`,
    missed: (list: string[]): string => `You missed ${all(list)}.`,
    cornered: 'It was the only word left to play.',
    narrowest: (count: number): string => `The pool got down to ${words(count)}.`,
    takeBacks: (count: number): string =>
      count === 0 ? 'No take-backs' : counted(count, 'take-back', 'take-backs'),
    liesMarked: 'Tiles with a torn corner lied.',
    liesCaught: (caught: number, told: number): string =>
      caught === 0 ? counted(told, 'lie', 'lies') : `Caught ${caught} of ${counted(told, 'lie', 'lies')}`,
    downTo: (count: number): string => `Down to ${words(count)}`,
    streakEnded: (count: number): string => `Your streak of ${number(count)} is over`,
    longestStreak: (count: number): string => `Streak ${number(count)}, your longest yet`,
    personalBest: 'Personal best',
    bestRun: (count: number): string => `Best run: ${words(count)}`,
    milestone: (name: string): string => `Milestone: ${name}`,
    coach: {
      beaten: (count: number): string => `You beat the coach, who took ${number(count)}.`,
      matched: (): string => 'You matched the coach.',
      ahead: (count: number): string => `The coach took ${number(count)}.`,
      lost: (): string => 'The coach lost this one.',
      survived: (): string => 'The coach survived this one.',
    },
    par: (par: number): string => `Par ${par}`,
    againstPar: (par: number, over: number): string =>
      over === 0
        ? `Par is ${par}: you matched the coach.`
        : `Par is ${par}: you were ${Math.abs(over)} ${over < 0 ? 'under' : 'over'}.`,
    lookUp: (word: string): string => `Look up ${word} in your browser`,
    modelWritten: 'model-written',
    nextDaily: (time: string): string => `Next daily in ${time}`,
    newDaily: 'Play today’s daily',
    copied: 'Result copied',
    pictureCopied: 'Picture copied',
    copyFailed: 'The picture could not be copied',
    scoreLines,
  },
};
