/** Helpers for the unit tests: a session that can be played in a line or two. */
import { lexicons } from '../../build/words/lexicons';
import { keysOf } from '../basics/collections';
import { commandFor, isEnabled, type CommandId } from '../desktop/commands';
import { stepsOf } from '../desktop/follow-launch';
import { readLaunch, type LaunchRequest } from '../desktop/launch';
import { messageFor, speechFor } from '../i18n/speech';
import { DEFAULT_SETTINGS, type Settings } from '../records/saved';
import { restore } from '../round/round';
import { unplayed, type Played, type SavedRound } from '../round/stored';
import { PRESET_IDS, PRESETS, type PresetId } from '../rules/presets';
import { specOf, type Options, type Parts } from '../rules/spec';
import { termsOf } from '../rules/terms';
import { ownGameId } from '../session/choices';
import { homeOf, isDestination, navigate, type Destination } from '../session/navigation';
import { toSavedSession, type Session } from '../session/session';
import { update, type Action } from '../session/update';
import { cuesBetween, type Cue } from '../view/cues';
import { viewOf } from '../view/view';
import type { Language } from '../words/languages';
import type { Lexicon } from '../words/lexicon';
import { wordsIn } from '../words/words';
import { STRINGS } from './strings';
import { World } from './world';

export { lexicons };

/** Property tests are seeded, so a failure can always be run again. */
export const SEEDED = { seed: 2026, numRuns: 200 };

type Details = Partial<
  Options & Played & { language: Language; seed: number; opening: string[]; lexicon: Lexicon }
>;

/** A new round of a preset or of any parts. It is a challenge unless `kind` says otherwise. */
export function roundOf(game: PresetId | Parts, answers: string, details: Details = {}): SavedRound {
  const { language = 'en', seed = 1, rules, modifiers, opening, lexicon: own, ...rest } = details;
  const keys = answers.split(' ').filter(Boolean);
  const lexicon = own ?? lexicons(language, keys[0]?.length);
  const spec = specOf(typeof game === 'string' ? PRESETS[game] : game, { rules, modifiers });
  const terms = termsOf(spec, lexicon.length, rest.kind === 'practice');
  return unplayed({
    id: 'round',
    game: typeof game === 'string' ? game : ownGameId(spec),
    kind: 'challenge',
    day: 0,
    spec,
    words: wordsIn(language, lexicon.length),
    deal: { seed, answers: keys.map((key) => lexicon.spell(key)), terms, ...(opening && { opening }) },
    streak: 0,
    ...rest,
  });
}

export class Table {
  readonly world = new World();
  session: Session;
  cues: Cue[] = [];
  problem = null;

  constructor(settings: Partial<Settings> = {}) {
    const chosen = {
      ...DEFAULT_SETTINGS,
      language: 'en' as const,
      locale: 'en' as const,
      learned: PRESET_IDS,
    };
    const saved = { settings: { ...chosen, ...settings }, current: null, parked: [], left: {}, unfiled: [] };
    this.session = homeOf(saved, {}, this.world.time);
  }

  get home() {
    return viewOf(this.session);
  }

  get view() {
    return this.home.round;
  }

  get refusal() {
    return this.cues.find((cue) => cue.type === 'refusal')?.reason ?? null;
  }

  /** What the last action put on the message line or said aloud. */
  get said() {
    const { view } = this;
    return this.cues
      .flatMap((cue) => messageFor(cue, view, STRINGS.en) || speechFor(cue, view, STRINGS.en) || [])
      .join(' ');
  }

  get answers() {
    return this.session.round.play.state.answers.map(({ key }) => key);
  }

  open(saved: SavedRound, lexicon = lexicons(saved.words.script.language, saved.words.length)) {
    return this.do({ type: 'open', round: restore(saved, lexicon) });
  }

  /** As the app does, it hands each finished round to the history. */
  do(...actions: Action[]) {
    for (const action of actions) {
      const before = this.view;
      this.session = update(this.session, action, this.world.time);
      this.cues = cuesBetween(before, this.view);
      for (const round of this.session.unfiled) {
        this.world.rounds.push(round);
        this.session = update(this.session, { type: 'filed', id: round.id }, this.world.time);
      }
    }
    return this;
  }

  arrive(arrival) {
    this.problem = 'code' in arrival ? arrival : null;
    if (!this.problem) this.session = arrival;
    return this;
  }

  async go(destination: Destination) {
    return this.arrive(await navigate(this.session, destination, this.world));
  }

  /** Follows flags, a link or a code. */
  async launch(request: LaunchRequest) {
    for (const step of stepsOf(readLaunch(request), 'en', this.world)) this.arrive(await step(this.session));
    return this;
  }

  /** Picks items from the menu. */
  async run(...ids: CommandId[]) {
    for (const id of ids) {
      if (!isEnabled(id, this.home)) throw new Error(`${id} is not enabled`);
      const intent = commandFor(id).intent(this.home);
      await (isDestination(intent) ? this.go(intent) : this.do(intent));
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

  /** Clears the row, and then types each word key by key and presses Enter. */
  guess(words: string) {
    for (const word of words.split(' ')) {
      const now = this.world.time;
      const press = (action) => (this.session = update(this.session, action, now));
      if (this.session.round.draft.text.trim() !== '' || this.session.round.draft.slip) {
        press({ type: 'point', slot: word.length });
        for (let erased = 0; erased < word.length; erased++) press({ type: 'erase' });
      }
      for (const letter of word) press({ type: 'letter', letter, onScreen: true });
      this.do({ type: 'submit' });
    }
    return this;
  }

  wait(seconds: number) {
    return this.do({ type: 'tick', ms: seconds * 1000 });
  }

  /** Moves the wall clock on. */
  sleep(days: number) {
    this.world.time += days * 86_400_000;
    return this.do({ type: 'date' });
  }

  /** Quits and opens again, through JSON as the real thing does. */
  restart() {
    const { round, lists, races } = this.session;
    const saved = JSON.parse(JSON.stringify(toSavedSession(this.session)));
    this.session = homeOf(saved, JSON.parse(JSON.stringify({ lists, races })), this.world.time);
    return this.do({ type: 'open', round: round && restore(saved.current, round.lexicon), isVisit: true });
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

  key(letter: string) {
    return this.view.keyboard.marks[letter];
  }
}

export function play(
  game: PresetId | Parts,
  answers: string,
  details: Details = {},
  settings: Partial<Settings> = {},
) {
  const round = roundOf(game, answers, details);
  const aids = settings.aids && { aids: { ...settings.aids, [round.game]: settings.aids.classic } };
  return new Table({ learned: [round.game], ...settings, ...aids }).open(round, details.lexicon);
}

/** Settings with the count and pool on in every game. */
export const WITH_AIDS = {
  aids: Object.fromEntries(keysOf(PRESETS).map((game) => [game, { count: true, pool: true }])),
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
