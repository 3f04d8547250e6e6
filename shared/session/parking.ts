/** Leaving a round parks it, so that coming back finds it as it was. */
import { isOnTheClock, toSaved, type Round } from '../round/round';
import { isBegun, MODE_OF, type SavedRound } from '../round/stored';
import { isPreset, type GameId } from '../rules/presets';
import { wordsId } from '../words/words';
import type { Session } from './session';

/** One game with one choice of words. */
export function placeOf(game: GameId, words: string): string {
  return `${words}/${game}`;
}

/** A daily that was only looked at is dealt again. Letters typed in it last until its date has passed. */
function isWorthKeeping(round: SavedRound, today: number): boolean {
  if (round.result || round.kind === 'replay') return false;
  if (MODE_OF[round.kind] !== 'daily' || isBegun(round)) return true;
  return round.draft !== '' && (round.kind === 'archive' || round.day >= today);
}

/** Puts a round on screen, or with null goes Home. */
export function switchTo(session: Session, round: Round | null, isVisit = false): Session {
  const { settings, left, today } = session;
  const leaving = session.round ? [toSaved(session.round)] : [];
  const parked = [...leaving, ...session.parked].filter(
    (other) => other.id !== round?.id && isWorthKeeping(other, today),
  );
  const away = { ...session, parked, round, paused: false, dialog: null, isSheetOpen: false };
  if (!round) return away;

  const { id, game, words, result } = round;
  const mode = MODE_OF[round.kind];
  const isNewTwist = game === 'twist' && mode === 'daily' && !isBegun(round);
  const isKnown = settings.learned.includes(game) && !isNewTwist;
  return {
    ...away,
    settings: {
      ...settings,
      game: isPreset(game) ? game : settings.game,
      mode: isVisit || mode === 'custom' || words.list ? settings.mode : mode,
    },
    left: isVisit ? left : { ...left, [placeOf(game, wordsId(words))]: id },
    paused: isOnTheClock(round),
    dialog: result || round.kind === 'replay' || isKnown ? null : 'rules',
  };
}
