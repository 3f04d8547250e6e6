import type { StorageNews, Transfer } from '../bridge';
import type { Reason } from '../coach/report';
import type { Refusal, ScoreLine } from '../games/game';
import type { Language } from '../ids';
import type { LaunchProblem } from '../launch';
import type { Sentences } from '../view/phrases';
import type { Mark } from '../words/marking';
import { formatsFor, upper } from './format';

const locale: string = 'en-US';
const { counted, all, any, ...numbers } = formatsFor(locale);
const { number, decimal, percent } = numbers;

const nth = (slot: number): string => ['1st', '2nd', '3rd', '4th', '5th'][slot];
const guesses = (count: number): string => counted(count, 'guess', 'guesses');
const words = (count: number): string => counted(count, 'word', 'words');
const rounds = (count: number): string => counted(count, 'round', 'rounds');
const hints = (count: number): string => counted(count, 'hint', 'hints');
const languageNames: Record<Language, string> = { en: 'English', pt: 'Portuguese' };

const LIAR_FLAGS = 'Click a tile, or press 1 to 5 for the last row, to flag it as suspect.';

const games = {
  classic: {
    name: 'Classic',
    line: 'Find the word in six guesses.',
    how: [
      'Find the hidden five-letter word in six guesses. Type a word and press Enter: its tiles tell you how close you are.',
    ],
  },
  duo: {
    name: 'Duo',
    line: 'Two words in seven guesses.',
    how: [
      'Find two hidden words in seven guesses. Every guess goes on both boards, and a solved board stops.',
      'Once a letter is found its key splits in half, one side for each board.',
    ],
  },
  quad: {
    name: 'Quad',
    line: 'Four words in nine guesses.',
    how: [
      'Find four hidden words in nine guesses. Every guess goes on all four boards, and a solved board stops.',
      'Once a letter is found its key splits in four, one corner for each board.',
    ],
  },
  reverse: {
    name: 'Reverse',
    line: 'Survive five guesses without finding it.',
    how: [
      'Play five words without typing the hidden one. Every mark is an obligation that pushes you toward it.',
      'You lose if you type the word, or if it becomes the only word you may play. No word can be played twice.',
    ],
  },
  liar: {
    name: 'Liar',
    line: 'Beat the clock while tiles lie.',
    how: [
      'Find the word in seven guesses and 90 seconds. The clock starts with your first letter.',
      'Six wrong guesses in ten show at least one false tile. A lie corrects itself after 45 seconds.',
      `Hints unlock with 70, 45 and 20 seconds left, and cost points. ${LIAR_FLAGS}`,
    ],
  },
  'liar-hard': {
    name: 'Liar Hard',
    line: 'Half the time, and more lies.',
    how: [
      'Find the word in six guesses and 45 seconds. The clock starts with your first letter.',
      'Eight wrong guesses in ten show at least one false tile. A lie corrects itself after 30 seconds.',
      `One hint unlocks with 15 seconds left, and costs points. ${LIAR_FLAGS}`,
    ],
  },
  endless: {
    name: 'Liar Endless',
    line: 'Each word you solve buys more time.',
    how: [
      'Solve as many words as you can. You start with 90 seconds and gain 45 for each word. Guesses are unlimited.',
      'Six wrong guesses in ten show at least one false tile. A lie corrects itself after 45 seconds.',
      `A hint unlocks every 36 seconds, and costs points. ${LIAR_FLAGS}`,
    ],
  },
  evasive: {
    name: 'Evasive',
    line: 'The word keeps changing. Corner it.',
    how: [
      'No word has been chosen. Each guess gets the marks that leave the most words possible, though the marks never lie.',
      'Narrow it down until it has nowhere to run. Guesses are unlimited, and fewer is better.',
    ],
  },
};

const refusals: Sentences<Refusal> = {
  short: () => 'Not enough letters',
  unknown: () => 'Not a valid word',
  uncommon: () => 'A real word, but only common words count here',
  repeated: () => 'You already played that word',
  scrambled: () => 'Scramble: use the keys on screen, or the arrows and Space',
  'no-hint-slot': () => 'A hint needs an empty slot',
  locked: ({ letter, slot }) => `The ${nth(slot)} letter is locked to ${upper(letter)}`,
  dead: ({ letter, slot }) => `${upper(letter)} is dead: pick another ${nth(slot)} letter`,
  'must-move': ({ letter, slots }) => `${upper(letter)} must move to the ${any(slots.map(nth))} slot`,
  'move-one': ({ letters }) => `Move ${any(letters.map(upper))} to a new slot`,
  'in-slot': ({ letter, slot }) => `The ${nth(slot)} letter must be ${upper(letter)}`,
  'not-in-slot': ({ letter, slot }) => `The ${nth(slot)} letter cannot be ${upper(letter)}`,
  'at-least': ({ letter, count }) =>
    count === 1 ? `The word must contain ${upper(letter)}` : `The word needs ${count} ${upper(letter)}s`,
  'at-most': ({ letter, count }) =>
    count === 0
      ? `The word has no ${upper(letter)}`
      : `The word has only ${count} ${upper(letter)}${count > 1 ? 's' : ''}`,
};

const launchProblems: Sentences<LaunchProblem> = {
  'bad-language': ({ value, options }) => `“${value}” is not a language. Use ${any(options)}.`,
  'bad-game': ({ value, options }) => `“${value}” is not a game. Use ${any(options)}.`,
  'bad-word': ({ value, language }) =>
    `“${value}” is not a five-letter word in the ${languageNames[language]} dictionary.`,
  'bad-link': ({ value }) => `“${value}” is not a link that Letrap knows.`,
  'word-count': ({ game, least, most }) =>
    `${games[game].name} takes ${least < most ? `${least} to ` : ''}${counted(most, 'word', 'different words')}.`,
  'no-code': () => 'That is not a challenge code. Codes start with LT1.',
  mistyped: () => 'That code is mistyped or incomplete. Check it and try again.',
  'newer-code': () => 'That challenge comes from another version of Letrap. Update the app to play it.',
};

const transfers: Sentences<Exclude<Transfer, { code: 'cancelled' }>> = {
  exported: (detail) => `Exported ${rounds(detail.rounds)}.`,
  imported: ({ added, known }) =>
    `Added ${rounds(added)}.${known > 0 ? ` Already here: ${number(known)}.` : ''}`,
  unwritable: () => 'The file could not be written. The disk may be full, or the folder read-only.',
  unreadable: () => 'Nothing imported: the file could not be read.',
  'too-large': ({ limit }) => `Nothing imported: the file is over the limit of ${limit} MB.`,
  'not-utf8': () => 'Nothing imported: the file is not UTF-8 text. If you edited it, save it as UTF-8.',
  'not-json': () => 'Nothing imported: the file is cut short, damaged or not JSON.',
  'not-letrap': () => 'Nothing imported: that is not a Letrap export.',
  'newer-file': () => 'Nothing imported: the file comes from a newer Letrap. Update the app first.',
  'bad-round': ({ round, field }) =>
    `Nothing imported: round ${number(round)} of the file is damaged (${field}).`,
};

const storage: Record<Exclude<StorageNews, 'saved'>, string> = {
  recovered: 'A saved file was damaged, and has been recovered from its other copy.',
  damaged:
    'A saved file and its backup were both damaged. What could be read was kept, and the files were set aside.',
  newer:
    'Your history was saved by a newer Letrap and is left untouched. Nothing you play now is saved until you update.',
  'cannot-save': 'Letrap cannot save: the disk may be full, or the folder read-only. You can keep playing.',
};

const reasons: Sentences<Reason> = {
  only: () => 'It was the only answer left.',
  known: () => 'One board had no other answer left, and playing it tests the rest for free.',
  doomed: () => 'No word could save the round by then.',
  'might-be': ({ among }) =>
    `It could be the answer, and if not it tells the rest of the ${number(among)} apart.`,
  'last-row': ({ among }) =>
    `On the last row only a possible answer can win, and there were ${number(among)}.`,
  splits: ({ among, groups, largest }) =>
    largest === 1
      ? `It tells all ${number(among)} answers apart.`
      : `It splits ${number(among)} answers into ${number(groups)} groups, none larger than ${number(largest)}.`,
  'splits-and-might-be': ({ among, groups }) =>
    `It could be the answer, and splits the ${number(among)} into ${number(groups)} groups.`,
  corners: ({ largest }) =>
    `However the word dodges, it leaves at most ${counted(largest, 'answer', 'answers')}.`,
  'all-boards': ({ left }) =>
    `It does the most across the boards, leaving about ${counted(Math.round(left), 'answer', 'answers')} in all.`,
  safest: ({ chance }) => `It keeps the most ways out, for a ${percent(chance)} chance of surviving.`,
  likeliest: ({ chance }) => `Allowing for lies, it had a ${percent(chance)} chance of being the answer.`,
  'tests-lies': ({ bits }) =>
    `It tells the likely answers apart best, with ${decimal(bits)} bits if no tile lies.`,
};

const scoreLines: Record<ScoreLine['item'], (detail: number) => string> = {
  base: () => 'Solved',
  guesses,
  time: (seconds) => `${seconds} s left`,
  lies: (count) => counted(count, 'lie', 'lies'),
  hints,
  streak: (count) => `Streak of ${number(count)}`,
  loss: () => 'Lost',
  word: () => '',
};

type Legend = Partial<Record<Mark, (letter: string) => string>>;

const legend: Legend = {
  correct: (letter) => `${letter} is in the word, in this slot.`,
  present: (letter) => `${letter} is in the word, in another slot.`,
  absent: (letter) => `${letter} is not in the word.`,
};

const trapLegend: Legend = {
  correct: (letter) => `Locked: every later word has ${letter} in this slot.`,
  present: (letter) => `Must move: every later word has ${letter} in a new slot.`,
  absent: (letter) => `Dead: you can never type ${letter} again.`,
  spent: (letter) => `Spent: the word has no other ${letter}, but you may still type it.`,
};

const exampleGuesses: Partial<Record<Mark, string>> = {
  correct: 'pouch',
  present: 'world',
  absent: 'mover',
  spent: 'issue',
};

export const en = {
  locale,
  ...numbers,
  tagline: 'Find the word. Or run from it.',
  chooseLanguage: 'Choose your language',
  languages: { pt: 'Português (Brasil)', en: 'English (US)' },
  games,
  kinds: {
    daily: 'Daily',
    archive: 'Archive',
    practice: 'Practice',
    custom: 'Custom',
    challenge: 'Challenge',
  },
  dayNumber: (day: number): string => `#${day}`,
  rules: {
    'keep-found': {
      name: 'Keep found letters',
      line: 'Correct letters stay put, and found letters must be used.',
    },
    'every-clue': {
      name: 'Every clue binds',
      line: 'Each guess must be a word that could still be the answer.',
    },
    'common-only': {
      name: 'Common words only',
      line: 'Only words from the answer list may be played. Much harder.',
    },
    'ambers-move': {
      name: 'Every amber must move',
      line: 'Switch it off, and moving any one of them is enough.',
    },
  },
  anyAmber: 'Any one amber',
  modifiers: {
    flashlight: { name: 'Flashlight', line: 'Only your last two guesses can be seen.' },
    scramble: {
      name: 'Scramble',
      line: 'Only the keys on screen work, and they reshuffle after each guess.',
    },
    abjad: { name: 'Abjad', line: 'Vowels give no clue.' },
  },
  themes: { system: 'System', light: 'Light', dark: 'Dark' },
  layouts: {
    qwerty: 'QWERTY',
    azerty: 'AZERTY',
    qwertz: 'QWERTZ',
    dvorak: 'Dvorak',
    colemak: 'Colemak',
    alphabetical: 'Alphabetical',
  },

  menus: {
    game: '&Game',
    edit: '&Edit',
    mode: '&Mode',
    rules: '&Rules',
    modifiers: 'M&odifiers',
    language: '&Language',
    view: '&View',
    help: '&Help',
    theme: 'Theme',
    layout: 'Keyboard layout',
    volume: 'Volume',
  },
  commands: {
    home: 'All games',
    new: 'New practice round',
    hint: 'Hint',
    pause: 'Pause',
    'give-up': 'Give up',
    share: 'Copy result',
    'share-picture': 'Copy result as a picture',
    review: 'Review',
    challenge: 'Challenge a friend…',
    'enter-code': 'Enter a challenge code…',
    statistics: 'Statistics',
    archive: 'Archive',
    export: 'Export history…',
    import: 'Import history…',
    count: 'Words remaining',
    pool: 'Word pool',
    contrast: 'Color-blind palette',
    sound: 'Sound',
    rules: 'How to play',
    shortcuts: 'Keyboard shortcuts',
    about: 'About Letrap',
  },
  roles: {
    quit: 'Quit',
    close: 'Close window',
    minimize: 'Minimize',
    hide: 'Hide Letrap',
    hideOthers: 'Hide others',
    unhide: 'Show all',
    undo: 'Undo',
    redo: 'Redo',
    cut: 'Cut',
    copy: 'Copy',
    paste: 'Paste',
    selectAll: 'Select all',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    resetZoom: 'Actual size',
    togglefullscreen: 'Full screen',
  },

  guesses,
  words,
  points: (count: number): string => counted(count, 'point', 'points'),
  close: 'Close',
  board: (index: number): string => `Board ${index}`,
  row: (index: number): string => `Row ${index}`,
  keyboard: 'Keyboard',
  keys: { enter: 'Enter', backspace: 'Backspace', space: 'Space', escape: 'Esc' },
  marks: { correct: 'correct', present: 'elsewhere', absent: 'absent', spent: 'spent', vowel: 'vowel' },
  trapMarks: { correct: 'locked', present: 'must move', absent: 'dead', spent: 'spent', vowel: 'vowel' },
  tile: {
    empty: 'empty',
    suspect: 'suspect',
    hint: 'hint',
    lied: (mark: string): string => `lied as ${mark}`,
    lockedTo: (letter: string): string => `locked to ${upper(letter)}`,
  },
  refusals,
  waiting: 'That change applies from the next round',
  assisted: 'Assisted',

  wordsLeft: (count: number): string => `${words(count)} left`,
  pool: {
    left: (count: number): string => (count === 1 ? 'word left' : 'words left'),
    filter: 'Filter, such as ice or s_a',
    live: 'Still in play',
    struckBy: (guess: number, word: string | null): string =>
      `Removed by ${word === null ? `guess ${guess}` : upper(word)}`,
    unlisted: (count: number): string => `${number(count)} not listed`,
    noMatch: 'No word in play matches.',
  },

  clock: 'Time left',
  clockWaits: 'The clock starts with your first letter',
  paused: 'Paused',
  resume: 'Resume',
  hintIn: (seconds: number): string => `Hint in ${seconds} s`,
  noHints: 'No hints left',
  nextWord: 'Solved! More time, and a new word',
  speech: {
    correction: (row: number, slot: number, tile: string): string =>
      `Correction in row ${row}, ${nth(slot)} letter: ${tile}.`,
    hint: (letter: string, slot: number): string => `Hint: the ${nth(slot)} letter is ${upper(letter)}.`,
    hintReady: 'A hint is ready.',
    secondsLeft: (seconds: number): string => `${seconds} seconds left.`,
    answers: (list: string[]): string => `The ${list.length === 1 ? 'word was' : 'words were'} ${all(list)}.`,
  },

  wonIn: (count: number): string => `Solved in ${number(count)}`,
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
    narrowest: (count: number): string => `The pool got down to ${words(count)}.`,
    liesMarked: 'Tiles with a torn corner lied.',
    lookUp: (word: string): string => `Look up ${upper(word)} in your browser`,
    nextDaily: (time: string): string => `Next daily in ${time}`,
    newDaily: 'Play today’s daily',
    copied: 'Result copied',
    pictureCopied: 'Picture copied',
    copyFailed: 'The picture could not be copied',
    scoreLines,
  },

  home: {
    states: { new: 'New', playing: 'In progress', won: 'Won', lost: 'Lost' },
    streak: (count: number): string => `Streak ${number(count)}`,
    modifiers: 'Modifiers',
    mode: 'Mode',
    unfinished: 'Unfinished',
  },
  help: {
    example: { answer: 'plans', guesses: exampleGuesses },
    legend,
    trapLegend,
    accents: '',
    options: 'On the Rules menu',
    start: 'Play',
    typing: 'While playing',
    menu: 'Anywhere',
    keys: {
      submit: 'Submit the guess',
      erase: 'Erase a letter',
      step: 'Move the cursor',
      skip: 'Leave a blank',
      recall: 'Bring back an unknown word',
      suspect: 'Liar: flag a tile of the last row',
      scramble: 'Scramble: pick a key and press it',
      close: 'Close a dialog, or pause the clock',
    },
  },

  statistics: {
    game: 'Game',
    language: 'Language',
    played: 'Played',
    wins: 'Wins',
    losses: 'Losses',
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
    calendarHelp: 'Pick any day to play it or see it again.',
    earlier: 'Previous month',
    later: 'Next month',
    scores: 'Latest scores',
    openers: 'Favorite openers',
    rounds: 'Past rounds',
    more: 'Show more',
    none: 'No finished rounds yet.',
    customNote: 'Challenges and custom rounds count in no statistics.',
  },
  historyFile: 'Letrap history',
  transfers,
  storage,

  challenge: {
    thisRound: 'With this round',
    thisRoundLine: 'Your friend gets the same words, rules and lies.',
    ownWord: 'With a word of your own',
    wordsLabel: (count: number): string => (count === 1 ? 'Your word' : `Your ${count} words`),
    make: 'Make code',
    copyCode: 'Copy code',
    copyLink: 'Copy link',
    copied: 'Copied',
    codeLabel: 'Challenge code or link',
    codeLine: 'Your current round is kept, and you can come back to it.',
    play: 'Play',
  },
  launchProblems,

  review: {
    working: 'The coach is thinking',
    failed: 'The coach could not review this round.',
    skill: 'Skill',
    luck: 'Luck',
    answers: (before: number, after: number): string =>
      `${number(before)} → ${counted(after, 'possible answer', 'possible answers')}`,
    solved: (before: number): string => `${number(before)} → found`,
    agreed: 'The coach agrees.',
    choice: 'Coach:',
    reasons,
    outlook: {
      guesses: (played: number, best: number): string =>
        `Expected guesses from here: ${decimal(played)}${played === best ? '' : `, against the coach’s ${decimal(best)}`}.`,
      survival: (played: number, best: number): string =>
        `Chance of surviving: ${percent(played)}${played === best ? '' : `, against the coach’s ${percent(best)}`}.`,
    },
    left: 'Still possible:',
    lies: (count: number): string =>
      count === 0 ? 'No tile lied.' : `${counted(count, 'tile', 'tiles')} lied.`,
    answerChance: (chance: number): string =>
      `The real answer then looked ${chance < 0.001 ? 'under 0.1%' : percent(chance)} likely.`,
    trapClosed: 'The trap closed here',
    chart: 'Possible answers after each guess',
    you: 'You',
    coach: 'Coach',
    method:
      'Skill compares your guess with the coach’s, from what you could see. Luck is the share of possible answers that would have left you worse off.',
  },

  about: {
    licences: 'Licenses',
    credits: [
      'An offline word game. The code is under the MIT license.',
      'English words: the public-domain lists collected by Stuart P. Bentley.\nDefinitions: WordNet, © Princeton University.',
      'Portuguese words: VERO, © Raimundo Santos Moura and team (MPL 2.0), ranked with OpenSubtitles data from OPUS (ODC-BY).',
      'Fonts: Outfit and JetBrains Mono (OFL 1.1). Built with Electron and Svelte (MIT).',
    ].join('\n\n'),
  },
};
