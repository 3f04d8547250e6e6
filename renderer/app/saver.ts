import type { SavedSession } from '../../shared/formats';
import { isCovered, toSavedSession, type Session } from '../../shared/session/session';

/** The most time that killing the app can give back. */
const CLOCK_SAVE_MS = 2000;

/** What must not be lost: everything but half-typed letters and the last moments of a running clock. */
function durablePart({ current, ...rest }: SavedSession, isRunning: boolean): string {
  const elapsed = current && (isRunning ? Math.ceil(current.elapsed / CLOCK_SAVE_MS) : current.elapsed);
  return JSON.stringify([rest, { ...current, draft: '', elapsed }]);
}

export class Saver {
  #saved: string;

  constructor(stored: SavedSession | null) {
    this.#saved = stored ? durablePart(stored, false) : '';
  }

  saveIfChanged(session: Session): void {
    const durable = durablePart(toSavedSession(session), !isCovered(session));
    if (durable !== this.#saved) this.save(session);
    this.#saved = durable;
  }

  save(session: Session): void {
    void window.letrap.request('save', toSavedSession(session));
  }
}
