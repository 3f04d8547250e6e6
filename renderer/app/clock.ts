import { isOnTheClock } from '../../shared/round/round';
import { isCovered, type Session } from '../../shared/session/session';

const STEP_MS = 250;

/** Measures milliseconds of play on the monotonic clock. Its timer only says when to look. */
export class PlayClock {
  #since: number | null = null;
  #timer: number | undefined;

  constructor(private readonly wake: () => void) {}

  /** The whole milliseconds played since the last call. */
  lap(): number {
    if (this.#since === null) return 0;
    const now = performance.now();
    const ms = Math.max(0, Math.floor(now - this.#since));
    this.#since = Math.min(now, this.#since + ms);
    return ms;
  }

  /** Runs while the session's clock does, and costs nothing otherwise. */
  follow(session: Session): void {
    const { round } = session;
    clearTimeout(this.#timer);
    if (round && isOnTheClock(round) && !isCovered(session)) {
      this.#since ??= performance.now();
      this.#timer = setTimeout(this.wake, STEP_MS - (round.elapsed % STEP_MS));
    } else {
      this.#since = null;
    }
  }
}
