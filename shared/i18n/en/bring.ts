/** The form that brings results in from another game. */
import { MOST_BROUGHT, type FiguresProblem } from '../../records/balance';
import type { SourceProblem } from '../../records/other-games';
import type { Sentences } from '../format';
import { counted, numbers } from './basics';

const { number } = numbers;
const wins = (count: number): string => counted(count, 'win', 'wins');
const games = (count: number): string => counted(count, 'game', 'games');

const problems: Sentences<FiguresProblem | SourceProblem | { code: 'not-a-count'; value: string }> = {
  'not-a-count': ({ value }) => `“${value}” is not a whole number from 0 to ${number(MOST_BROUGHT)}.`,
  'nothing-played': () => 'Enter the number of games that you played.',
  'wins-over-played': (all) =>
    `The guesses add up to ${wins(all.wins)}, but you played only ${games(all.played)}.`,
  'longest-over-wins': (all) =>
    `A longest streak of ${number(all.longest)} takes more than the ${wins(all.wins)} entered.`,
  'streak-over-longest': ({ streak, longest }) =>
    `Your current streak, ${number(streak)}, is longer than your longest, ${number(longest)}.`,
  'not-json': () => 'That is not JSON, or it is cut short. You can type the figures instead.',
  'no-figures': () => 'No statistics that Letrap knows are in there. You can type the figures instead.',
  several: () => 'That holds the statistics of several games. Paste one at a time.',
  'wins-differ': (all) =>
    `It states ${wins(all.stated)}, but its guesses add up to ${number(all.wins)}. Check the figures below.`,
  'other-rows': ({ found, wanted }) =>
    `Its wins are spread over ${found} numbers of guesses, and this game has ${wanted}. Is it the right game?`,
};

export const bring = {
  title: 'Bring your streak',
  offer: 'Coming from another game? Bring your streak',
  line: 'Copy the figures from the statistics of Wordle, Termo or a game like them. Your streak carries on with your next daily here.',
  json: 'Read them from JSON',
  paste: 'Paste the JSON here',
  open: 'Open a file…',
  total: (won: number, lost: number): string => `${wins(won)} and ${counted(lost, 'loss', 'losses')}`,
  keep: 'Bring it in',
  replace: 'Replace',
  change: 'Change or remove',
  remove: 'Remove',
  brought: (played: number, streak: number): string =>
    `Includes ${games(played)} and a streak of ${number(streak)}, brought in from another game.`,
  count: (played: number): string => `${number(played)} brought in`,
  problems,
};
