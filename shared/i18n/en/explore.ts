/** A closer look inside a review, and reviewing a round from another game. */
import type { TypedProblem } from '../../session/replays';
import { sentence, type Sentences } from '../format';
import { any, counted, words } from './basics';
import { launchProblems } from './launch';
import { round } from './round';

const problems: Sentences<TypedProblem> = {
  answers: ({ problem }) => sentence(launchProblems, problem),
  boards: ({ counts }) => `Type one answer for each board: ${any(counts.map(String))} words.`,
  'no-guesses': () => 'Type the guesses, in the order that they were played.',
  refused: ({ guess, value, reason }) => `Guess ${guess}, “${value}”: ${sentence(round.refusals, reason)}.`,
  'wrong-length': ({ guess, value }) => `Guess ${guess}, “${value}”, is not as long as the answer.`,
  'too-late': ({ guess, value }) => `The round was over before guess ${guess}, “${value}”.`,
};

export const explore = {
  open: 'Look closer',
  playOn: 'Play on from here',
  playOnLine: 'Try this row again. It is not recorded.',
  whatIf: 'What if I had played…',
  try: 'Try',
  before: (count: number): string => `${counted(count, 'answer was', 'answers were')} possible`,
  groups: (word: string, count: number): string =>
    `${word} sorts them into ${counted(count, 'group', 'groups')}`,
  groupSize: words,
  actual: 'what happened',
  wouldBe: 'what would have happened',
  moreGroups: (count: number): string => `Show ${counted(count, 'more group', 'more groups')}`,
  elsewhere: {
    title: 'Review a game played elsewhere',
    line: 'From a newspaper or your phone, with one board or several. It is not recorded.',
    answers: 'The answer, or one for each board',
    guesses: 'Your guesses, in order',
    problems,
  },
};
