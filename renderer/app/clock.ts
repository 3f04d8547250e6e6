/** The time that a round has been played. */
import { isOnTheClock } from '../../shared/round/round';
import { raceInView } from '../../shared/session/racing';
import { isCovered, type Session } from '../../shared/session/session';

const STEP_MS = 250;

/** Measures milliseconds of play on the monotonic clock. Its timer only says when to look. */
export class PlayClock {
  #round: string | undefined;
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

  /** Counts while a round is being played, but sets a timer only for a clock, or a rival who is still playing. */
  follow(session: Session): void {
    const { round } = session;
    clearTimeout(this.#timer);
    const isPlaying = round !== null && round.result === null && round.elapsed > 0 && !isCovered(session);
    if (!isPlaying || round.id !== this.#round) this.#since = null;
    this.#round = round?.id;
    if (!isPlaying) return;
    this.#since ??= performance.now();
    const isChased = (raceInView(session)?.moves.at(-1)?.at ?? -1) >= round.elapsed;
    if (isOnTheClock(round) || isChased)
      this.#timer = setTimeout(this.wake, STEP_MS - (round.elapsed % STEP_MS));
  }
}
