/** The whole state of the app, and the one pure function that changes it. */
import type { SavedRound, SavedSession, Settings, Setup } from '../formats';
import { GAMES } from '../games';
import { MODE_OF } from '../ids';
import { updateRound, type RoundAction } from '../round/actions';
import { todayAt } from '../round/calendar';
import { guessesOf, isBegun, isOnTheClock, restore, settle, toSaved, type Round } from '../round/round';
import type { Lexicons } from '../words/shipped';
import { aidsFor, DEFAULT_SETTINGS, optionsFor, optionsKey } from './settings';

export type DialogId =
  'rules' | 'statistics' | 'archive' | 'review' | 'challenge' | 'enter-code' | 'shortcuts';

export interface Session extends Omit<SavedSession, 'current'> {
  round: Round | null;
  today: number;
  paused: boolean;
  dialog: DialogId | null;
}

export type Action =
  | RoundAction
  /** A visit, to a round from the history, leaves the mode and the round to come back to as they were. */
  | { type: 'open'; round: SavedRound | null; isVisit?: boolean }
  | { type: 'settings'; change: Partial<Settings> }
  | { type: 'dialog'; dialog: DialogId | null }
  | { type: 'pause'; paused: boolean }
  /** Does nothing but notice the date, as every action does. */
  | { type: 'date' };

/** What `update` may know of the world outside. */
export interface World {
  now: number;
  lexicons: Lexicons;
}

export function placeOf({ language, game }: Pick<Setup, 'language' | 'game'>): string {
  return `${language}/${game}`;
}

/** The board is covered whenever a running clock is held. */
export function isCovered({ round, paused, dialog }: Session): boolean {
  return round !== null && isOnTheClock(round) && (paused || dialog !== null);
}

export function toSavedSession({ settings, round, parked, left }: Session): SavedSession {
  return { settings, current: round && toSaved(round), parked, left };
}

export function startSession(saved: SavedSession | null, world: World): Session {
  const { current, ...rest } = saved ?? { settings: DEFAULT_SETTINGS, current: null, parked: [], left: {} };
  const session = { ...rest, round: null, today: todayAt(world.now), paused: false, dialog: null };
  return update(session, { type: 'open', round: current, isVisit: true }, world);
}

/** A daily that was only looked at is dealt again, as the archive's if its date has passed. */
function isWorthParking(round: SavedRound): boolean {
  return round.result === null && (MODE_OF[round.setup.kind] !== 'daily' || isBegun(round));
}

function open(
  session: Session,
  { round: saved, isVisit }: Action & { type: 'open' },
  { now, lexicons }: World,
): Session {
  const leaving = session.round ? [toSaved(session.round)] : [];
  const parked = [...leaving.filter(isWorthParking), ...session.parked].filter(
    ({ setup }) => setup.id !== saved?.setup.id,
  );
  if (!saved) return { ...session, parked, round: null, paused: false, dialog: null };

  const { id, language, game, kind } = saved.setup;
  const round = settle(restore(saved, lexicons(language)), now);
  const mode = MODE_OF[kind];
  return {
    ...session,
    settings: {
      ...session.settings,
      language,
      game,
      mode: isVisit || mode === 'custom' ? session.settings.mode : mode,
    },
    parked,
    left: isVisit ? session.left : { ...session.left, [placeOf(saved.setup)]: id },
    round,
    paused: isOnTheClock(round),
    dialog: round.result || session.settings.learned.includes(game) ? null : 'rules',
  };
}

function showDialog(session: Session, dialog: DialogId | null): Session {
  const { settings } = session;
  const hasLearned = session.dialog === 'rules' && !settings.learned.includes(settings.game);
  return {
    ...session,
    dialog,
    settings: hasLearned ? { ...settings, learned: [...settings.learned, settings.game] } : settings,
  };
}

/** Rules and modifiers follow the settings until the first guess. A challenge keeps its own. */
function followSettings(round: Round, settings: Settings): Round {
  const options = optionsFor(settings, round.setup.game);
  const isFrozen = round.setup.kind === 'challenge' || guessesOf(round).length > 0;
  if (isFrozen || optionsKey(options) === optionsKey(round.setup)) return round;
  const restored = restore({ ...toSaved(round), setup: { ...round.setup, ...options } }, round.lexicon);
  return { ...restored, draft: round.draft };
}

function noteAssistance(round: Round, settings: Settings): Round {
  const { count, pool } = aidsFor(settings, round.setup.game);
  const isHelp = (count || pool) && !GAMES[round.setup.game].poolIsPart;
  return isHelp && !round.assisted && guessesOf(round).length > 0 ? { ...round, assisted: true } : round;
}

function apply(session: Session, action: Action, world: World): Session {
  const { round } = session;
  switch (action.type) {
    case 'open':
      return open(session, action, world);
    case 'settings':
      return { ...session, settings: { ...session.settings, ...action.change } };
    case 'dialog':
      return showDialog(session, action.dialog);
    case 'pause':
      return { ...session, paused: action.paused && round !== null && isOnTheClock(round) };
    case 'date':
      return session;
    default: {
      const isHeld = action.type !== 'give-up' && (session.dialog !== null || isCovered(session));
      if (!round || round.result || isHeld) return session;
      return { ...session, round: noteAssistance(updateRound(round, action, world.now), session.settings) };
    }
  }
}

export function update(session: Session, action: Action, world: World): Session {
  // Someone who starts typing over the rules knows them, and must not lose the letter.
  const ready =
    action.type === 'letter' && session.dialog === 'rules' && session.round
      ? showDialog(session, null)
      : session;
  const next = apply({ ...ready, today: todayAt(world.now) }, action, world);
  if (!next.round || next.round.result) return next;
  return { ...next, round: noteAssistance(followSettings(next.round, next.settings), next.settings) };
}
