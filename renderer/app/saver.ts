/** Keeps main up to date, and goes on trying until it acknowledges each thing. */
import type { FinishedRound } from '../../shared/round/stored';
import { isCovered, toSavedSession, type Session } from '../../shared/session/session';

/** The most time that killing the app can give back. */
const CLOCK_SAVE_MS = 2000;
const RETRY_MS = 5000;

/** What must not be lost: everything but half-typed letters and the last moments of a running clock. */
function durableParts(session: Session): unknown[] {
  const { settings, parked, left, unfiled, round } = session;
  if (!round) return [settings, parked, left, unfiled];
  const { id, spec, moves, suspects, result, assisted, elapsed } = round;
  const time = spec.clock === 'none' ? 0 : isCovered(session) ? elapsed : Math.ceil(elapsed / CLOCK_SAVE_MS);
  return [settings, parked, left, unfiled, id, spec, moves, suspects, result, assisted, time];
}

interface Listener {
  filed(id: string): void;
  /** Main refused something outright. It reports a failing disk itself. */
  refused(isRefused: boolean): void;
}

export class Saver {
  #latest: Session;
  /** What main has, or is being sent. Each is forgotten if it is not acknowledged. */
  #session: unknown[] | null;
  #lists: Session['lists'] | null;
  #races: Session['races'] | null;
  readonly #filing = new Set<FinishedRound>();
  #isRefused = false;
  #timer: number | undefined;

  constructor(
    stored: Session,
    private readonly listener: Listener,
  ) {
    this.#latest = stored;
    this.#session = durableParts(stored);
    this.#lists = stored.lists;
    this.#races = stored.races;
  }

  follow(session: Session): void {
    this.#latest = session;
    const parts = durableParts(session);
    if (
      parts.length !== this.#session?.length ||
      parts.some((part, index) => part !== this.#session?.[index])
    )
      this.save(session);
    if (session.lists !== this.#lists) {
      this.#lists = session.lists;
      void this.#sent(window.letrap.request('saveLists', session.lists), () => (this.#lists = null));
    }
    if (session.races !== this.#races) {
      this.#races = session.races;
      void this.#sent(window.letrap.request('saveRaces', session.races), () => (this.#races = null));
    }
    for (const round of session.unfiled.filter((other) => !this.#filing.has(other))) {
      this.#filing.add(round);
      void this.#sent(window.letrap.request('file', round), () => this.#filing.delete(round)).then(
        (isFiled) => isFiled && this.listener.filed(round.id),
      );
    }
    for (const round of this.#filing) if (!session.unfiled.includes(round)) this.#filing.delete(round);
  }

  save(session: Session): void {
    this.#session = durableParts(session);
    void this.#sent(window.letrap.request('save', toSavedSession(session)), () => (this.#session = null));
  }

  async #sent(answer: Promise<boolean>, forget: () => void): Promise<boolean> {
    const isSaved = await answer.catch(() => null);
    if (this.#isRefused !== (isSaved === null)) this.listener.refused((this.#isRefused = isSaved === null));
    if (isSaved) return true;
    forget();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.follow(this.#latest), RETRY_MS);
    return false;
  }
}
