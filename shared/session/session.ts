/** The whole state of the app. */
import type { Race } from '../records/race';
import { DEFAULT_SETTINGS, type SavedSession } from '../records/saved';
import { todayAt } from '../round/calendar';
import { isOnTheClock, toSaved, type Round } from '../round/round';
import type { OwnList } from '../words/words';
import { aidsFor, gameInView, type Game } from './choices';

export type DialogId =
  | 'rules'
  | 'give-up'
  | 'statistics'
  | 'overview'
  | 'milestones'
  | 'bring'
  | 'summary'
  | 'archive'
  | 'review'
  | 'review-elsewhere'
  | 'challenge'
  | 'enter-code'
  | 'maker'
  | 'lists'
  | 'races'
  | 'training'
  | 'shortcuts';

/** What a dialog opens with: a game to change or keep, or a list that needs a look. */
export interface DialogSubject {
  game?: Game;
  list?: { name: string; text: string };
}

export interface Session extends Omit<SavedSession, 'current'> {
  round: Round | null;
  lists: OwnList[];
  /** In the order that they were last opened. */
  races: Race[];
  today: number;
  paused: boolean;
  dialog: DialogId | null;
  subject: DialogSubject;
  /** In a narrow window the pool is a sheet, which is in view only while it is open. */
  isNarrow: boolean;
  isSheetOpen: boolean;
  /** Whether the player has been told that their keyboard types another alphabet. */
  knowsOfKeyboard: boolean;
}

export function emptySession(now: number): Session {
  return {
    settings: DEFAULT_SETTINGS,
    round: null,
    parked: [],
    left: {},
    unfiled: [],
    lists: [],
    races: [],
    today: todayAt(now),
    paused: false,
    dialog: null,
    subject: {},
    isNarrow: false,
    isSheetOpen: false,
    knowsOfKeyboard: false,
  };
}

export function toSavedSession({ settings, round, parked, left, unfiled }: Session): SavedSession {
  return { settings, current: round && toSaved(round), parked, left, unfiled };
}

/** The board is covered whenever a running clock is held. */
export function isCovered({ round, paused, dialog }: Session): boolean {
  return round !== null && isOnTheClock(round) && (paused || dialog !== null);
}

export function isPoolInView({ settings, round, isNarrow, isSheetOpen }: Session): boolean {
  const { id, spec } = gameInView(settings, round);
  return aidsFor(settings, id, spec).pool && (isSheetOpen || !isNarrow || !round);
}
