/** The home screen, and the first launch. */
import { numbers } from './basics';

export const home = {
  tagline: 'Find the word. Or run from it.',
  chooseLanguage: 'Choose your language',
  families: {
    find: 'Find the word',
    boards: 'Many boards',
    twisted: 'Turn the tables',
    clock: 'Against the clock',
    own: 'Your games',
  },
  states: { new: 'New', playing: 'In progress', won: 'Won', lost: 'Lost', 'won-late': 'Won on a later day' },
  streak: (count: number): string => `Streak ${numbers.number(count)}`,
  practise: (game: string): string => `Practice: ${game}`,
  edit: (game: string): string => `Change or send: ${game}`,
  make: 'Make your own',
  makeLine: 'Duo with lies, at seven letters? Go on.',
  words: 'Words',
  modifiers: 'Modifiers',
  mode: 'Mode',
  unfinished: 'Unfinished',
  dismiss: (round: string): string => `Throw away: ${round}`,
};
