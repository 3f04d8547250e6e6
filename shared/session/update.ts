/** The one pure function that changes the session. */
import type { Settings } from '../records/saved';
import { refused, updateRound, type RoundAction } from '../round/actions';
import { todayAt } from '../round/calendar';
import { boardInFocus, isOnTheClock, restore, sceneOf, settle, toSaved, type Round } from '../round/round';
import { guessesOf, MODE_OF, toFinished } from '../round/stored';
import { hasFixedParts } from '../rules/presets';
import { specKey } from '../rules/spec';
import { traitsOf } from '../rules/traits';
import { isWrittenIn, toKey } from '../words/alphabet';
import type { OwnList } from '../words/words';
import { aidsFor, gameInView } from './choices';
import { switchTo } from './parking';
import { decideRaces } from './racing';
import { isCovered, isPoolInView, type DialogId, type DialogSubject, type Session } from './session';

export type Action =
  | RoundAction
  | { type: 'open'; round: Round | null; isVisit?: boolean }
  | { type: 'settings'; change: Partial<Settings> }
  | { type: 'lists'; lists: OwnList[] }
  | { type: 'dialog'; dialog: DialogId | null; subject?: DialogSubject }
  | { type: 'pause'; paused: boolean }
  | { type: 'pick'; board: number }
  | { type: 'pick-next'; by: -1 | 1 }
  | { type: 'pool'; isShown: boolean }
  | { type: 'close-sheet' }
  | { type: 'resize'; isNarrow: boolean }
  /** Throws away a parked challenge or custom round, which counts in nothing. */
  | { type: 'dismiss'; id: string }
  /** The history has acknowledged a finished round. */
  | { type: 'filed'; id: string }
  /** Does nothing but notice the date, as every action does. */
  | { type: 'date' };

function withSettings(session: Session, change: Partial<Settings>): Session {
  return { ...session, settings: { ...session.settings, ...change } };
}

function showDialog(session: Session, dialog: DialogId | null, subject: DialogSubject = {}): Session {
  const { settings, round } = session;
  const { id } = gameInView(settings, round);
  const hasLearned = session.dialog === 'rules' && !settings.learned.includes(id);
  const next = hasLearned ? withSettings(session, { learned: [...settings.learned, id] }) : session;
  return { ...next, dialog, subject };
}

function showPool(session: Session, pool: boolean): Session {
  const { settings, round, isNarrow } = session;
  const { id, spec } = gameInView(settings, round);
  const aids = { ...settings.aids, [id]: { ...aidsFor(settings, id, spec), pool } };
  return { ...withSettings(session, { aids }), isSheetOpen: pool && isNarrow };
}

/** The next board that can be picked, going round. In play, that is an open one. */
function nextBoard(round: Round, by: number): number {
  const { boards } = sceneOf(round);
  let board = boardInFocus(round);
  do board = (board + by + boards.length) % boards.length;
  while (!round.result && boards[board].state !== 'open');
  return board;
}

function play(session: Session, round: Round, action: RoundAction, now: number): Session {
  const { alphabet } = round.lexicon;
  if (
    action.type === 'letter' &&
    !session.knowsOfKeyboard &&
    !isWrittenIn(alphabet, toKey(alphabet, action.letter))
  ) {
    return {
      ...session,
      knowsOfKeyboard: true,
      round: refused(round, { code: 'foreign', letter: action.letter }),
    };
  }
  const ghosts = session.settings.ghosts && round.spec.boards > 1;
  const next = updateRound(round, action.type === 'submit' ? { ...action, ghosts } : action, {
    now,
    today: session.today,
  });
  // The sheet would hide what the keys do.
  const isSheetOpen = session.isSheetOpen && action.type === 'tick' && !next.result;
  return { ...session, round: next, isSheetOpen, dialog: action.type === 'give-up' ? null : session.dialog };
}

function apply(session: Session, action: Action, now: number): Session {
  const { round, settings } = session;
  switch (action.type) {
    case 'open':
      return switchTo(
        session,
        action.round && settle(action.round, { now, today: session.today }),
        action.isVisit,
      );
    case 'settings':
      return withSettings(session, action.change);
    case 'lists': {
      const isGone = !action.lists.some(({ id }) => id === settings.list);
      return { ...withSettings(session, isGone ? { list: null } : {}), lists: action.lists };
    }
    case 'dialog':
      return showDialog(session, action.dialog, action.subject);
    case 'pause':
      return { ...session, paused: action.paused && round !== null && isOnTheClock(round) };
    case 'pick':
      return { ...session, round: round && { ...round, picked: action.board } };
    case 'pick-next':
      return { ...session, round: round && { ...round, picked: nextBoard(round, action.by) } };
    case 'pool':
      return showPool(session, action.isShown);
    case 'close-sheet':
      return { ...session, isSheetOpen: false };
    case 'resize':
      return { ...session, isNarrow: action.isNarrow, isSheetOpen: false };
    case 'dismiss':
      return {
        ...session,
        parked: session.parked.filter(({ id, kind }) => id !== action.id || MODE_OF[kind] !== 'custom'),
      };
    case 'filed':
      return { ...session, unfiled: session.unfiled.filter(({ id }) => id !== action.id) };
    case 'date':
      return session;
    default: {
      const isHeld = action.type !== 'give-up' && (session.dialog !== null || isCovered(session));
      return !round || round.result || isHeld ? session : play(session, round, action, now);
    }
  }
}

/** Whether a round brings its own rules and modifiers, as a challenge, a replay, the twist and a player's own game do. */
export function hasOwnOptions({ kind, game }: Pick<Round, 'kind' | 'game'>): boolean {
  return kind === 'challenge' || kind === 'replay' || !hasFixedParts(game);
}

/** Rules and modifiers follow the settings until the first guess. */
function followSettings(round: Round, settings: Settings): Round {
  if (round.result || hasOwnOptions(round) || guessesOf(round).length > 0) return round;
  const { spec } = gameInView(settings, round);
  if (specKey(spec) === specKey(round.spec)) return round;
  return { ...restore({ ...toSaved(round), spec }, round.lexicon), draft: round.draft };
}

/** `before` is the session that the player was looking at when they acted. */
function noteAssistance(round: Round, before: Session, after: Session): Round {
  if (round.assisted || !traitsOf(round.spec).poolIsHelp || guessesOf(round).length === 0) return round;
  const wasInPlay = before.round?.id === round.id && !before.round.result;
  const seen = [...(wasInPlay ? [before] : []), ...(round.result ? [] : [after])];
  const isHelped = seen.some(
    (session) => aidsFor(session.settings, round.game, round.spec).count || isPoolInView(session),
  );
  return isHelped ? { ...round, assisted: true } : round;
}

/** `now` is the wall clock. It dates a result and says which daily is today's, and nothing else. */
export function update(session: Session, action: Action, now: number): Session {
  // Someone who starts typing over the rules knows them, and must not lose the letter.
  const isTypingOverRules = action.type === 'letter' && session.dialog === 'rules' && session.round !== null;
  const ready = { ...(isTypingOverRules ? showDialog(session, null) : session), today: todayAt(now) };
  const next = apply(ready, action, now);
  if (!next.round) return next;

  const round = noteAssistance(followSettings(next.round, next.settings), session, next);
  const before = action.type === 'open' ? action.round : session.round;
  const finished =
    round.result && !before?.result && round.kind !== 'replay' ? toFinished(toSaved(round)) : null;
  return {
    ...next,
    round,
    races: decideRaces(next.races, round),
    unfiled: finished ? [...next.unfiled, finished] : next.unfiled,
    isSheetOpen: next.isSheetOpen && !isCovered(next),
  };
}
