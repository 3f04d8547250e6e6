/** Statistics, the calendar and past rounds. */
import { counted } from './basics';

export const statistics = {
  pages: { overview: 'All games', statistics: 'By game', milestones: 'Milestones' },
  daysPlayed: 'Days played',
  year: 'Your year',
  yearLine: (days: number): string => `You played on ${counted(days, 'day', 'days')} in the last year.`,
  yearHelp: 'The stronger a day’s color, the more dailies you won. An outlined day had no win.',
  lastWeek: 'Last week',
  week: {
    none: 'You played nothing that week.',
    dailies: (wins: number, played: number): string =>
      `You won ${wins} of ${counted(played, 'daily', 'dailies')}.`,
    before: (wins: number, played: number): string => `The week before, it was ${wins} of ${played}.`,
    practice: (wins: number, played: number): string =>
      `In practice, you won ${wins} of ${counted(played, 'round', 'rounds')}.`,
    best: (game: string, score: string): string => `Your best win: ${game}, ${score}.`,
  },
  earned: (count: number, all: number): string => `${count} of ${all} earned`,
  earnedHelp: 'Challenges and your own lists earn none, and a feat of skill needs a round without help.',
  game: 'Game',
  played: 'Played',
  wins: 'Wins',
  losses: 'Losses',
  unfinished: 'Unfinished',
  winRate: 'Win rate',
  currentStreak: 'Current streak',
  longestStreak: 'Longest streak',
  meanGuesses: 'Guesses per win',
  total: 'Total score',
  high: 'High score',
  best: { total: 'Best round', best: 'Best run' },
  distribution: { win: 'Wins, by guesses', loss: 'Losses, by guess', words: 'Runs, by words solved' },
  others: { win: 'Lost', loss: 'Survived', words: '' },
  calendar: 'Dailies',
  calendarHelp:
    'Pick any day to play it or see it again. An outlined day was won later, and makes no streak.',
  earlier: 'Previous month',
  later: 'Next month',
  scores: 'Latest scores',
  openers: 'Favorite openers',
  rounds: 'Past rounds',
  more: 'Show more',
  noDailies: 'A list of your own has no dailies.',
  none: 'No finished rounds yet.',
  customNote: 'Challenges and custom rounds don’t count toward statistics.',
};
