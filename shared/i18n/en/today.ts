/** The day's games, and its summary. */

export const today = {
  title: 'Today',
  progress: (done: number, all: number): string => `${done} of ${all} played`,
  start: (game: string): string => `Play ${game}`,
  next: (game: string): string => `Next: ${game}`,
  summary: 'See your day',
  empty: 'Star the games that you want to play each day.',
  more: 'More games',
  moreLine: 'Star a game to make it part of your day.',
  pin: (game: string): string => `In my day: ${game}`,
  won: (wins: number, played: number): string => `${wins} of ${played} won`,
  verdicts: {
    all: 'A clean sweep',
    some: 'A day’s work',
    none: 'Tomorrow is another day',
    open: 'So far today',
  },
  nothing: 'No daily has been finished today.',
  copy: 'Copy',
  picture: 'Picture',
  copied: 'Your day was copied',
};
