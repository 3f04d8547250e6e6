/** Helpers for the unit tests: a session that can be played in a line or two. */
import { lexicons } from '../../build/words/lexicons';
import type { Settings, Setup } from '../formats';
import { defaultRules } from '../games';
import { GAME_IDS } from '../ids';
import { unplayed } from '../round/round';
import { startSession, toSavedSession, update, type Action, type Session } from '../session/session';
import { DEFAULT_SETTINGS } from '../session/settings';
import { cuesBetween, type Cue } from '../view/cues';
import { viewOf } from '../view/view';

export { lexicons };

const NOW = new Date(2026, 5, 15, 12).getTime();

/** Property tests are seeded, so a failure can always be run again. */
export const SEEDED = { seed: 2026, numRuns: 200 };

export function setupOf(game: Setup['game'], answers: string, rest: Partial<Setup> = {}): Setup {
  const terms = {
    seed: 1,
    streak: 0,
    rules: defaultRules(game),
    modifiers: [],
    answers: answers.split(' ').filter(Boolean),
  };
  return { id: 'round', game, language: 'en', kind: 'challenge', day: 0, ...terms, ...rest };
}

export class Table {
  session: Session;
  cues: Cue[] = [];
  now = NOW;

  constructor(setup: Setup | null, settings: Partial<Settings> = {}) {
    const saved = {
      settings: { ...DEFAULT_SETTINGS, language: 'en' as const, learned: [...GAME_IDS], ...settings },
      parked: [],
      left: {},
    };
    this.session = startSession({ ...saved, current: null }, { now: this.now, lexicons });
    this.do({ type: 'open', round: setup && unplayed(setup) });
  }

  get view() {
    return viewOf(this.session).round;
  }

  get refusal() {
    return this.cues.find((cue) => cue.type === 'refusal')?.reason ?? null;
  }

  do(...actions: Action[]) {
    for (const action of actions) {
      const before = this.view;
      this.session = update(this.session, action, { now: this.now, lexicons });
      this.cues = cuesBetween(before, this.view);
    }
    return this;
  }

  type(letters: string) {
    return this.do(
      ...[...letters].map((letter): Action =>
        letter === ' ' ? { type: 'skip' } : { type: 'letter', letter, onScreen: true },
      ),
    );
  }

  guess(words: string) {
    for (const word of words.split(' ')) this.do({ type: 'fill', word }, { type: 'submit' });
    return this;
  }

  wait(seconds: number) {
    return this.do({ type: 'tick', ms: seconds * 1000 });
  }

  /** Quits and opens again, through JSON as the real thing does. */
  restart() {
    this.session = startSession(JSON.parse(JSON.stringify(toSavedSession(this.session))), {
      now: this.now,
      lexicons,
    });
    return this;
  }

  /** A row's marks as initials: Correct, Present, Absent, Spent, Vowel, or a dot for none. */
  marks(row: number, board = 0) {
    return this.view.boards[board].rows[row].tiles
      .map((tile) => tile.mark?.[0].toUpperCase() ?? '.')
      .join('');
  }

  text(row: number, board = 0) {
    return this.view.boards[board].rows[row].tiles.map((tile) => tile.letter || '_').join('');
  }
}

export function play(
  game: Setup['game'],
  answers: string,
  rest: Partial<Setup> = {},
  settings: Partial<Settings> = {},
) {
  return new Table(setupOf(game, answers, rest), settings);
}

/** Settings with the count and pool on in every game. */
export const WITH_AIDS = {
  aids: Object.fromEntries(GAME_IDS.map((game) => [game, { count: true, pool: true }])),
};

/** Marking as the rules word it, with no tricks. */
export function plainMarks(guess: string, answer: string) {
  const unclaimed = [...answer].filter((letter, slot) => guess[slot] !== letter);
  return [...guess].map((letter, slot) => {
    if (letter === answer[slot]) return 'correct';
    return unclaimed.includes(letter) && unclaimed.splice(unclaimed.indexOf(letter), 1)
      ? 'present'
      : 'absent';
  });
}
