import type { InferOutput } from 'valibot';
import { sessionFile, windowFile, type FinishedRound, type SavedSession } from '../../shared/formats';
import { toFinished } from '../../shared/round/round';
import type { Folder } from './folder';
import { History } from './history';
import { loadStoreLibrary, SafeStore } from './safe-store';

/** All that is kept for a player. The small session file is the only one written on every move. */
export class Profile {
  readonly history: History;
  readonly window: SafeStore<InferOutput<typeof windowFile>>;
  /** The latest session, whether or not it could be written. */
  session: SavedSession | null;
  readonly #store: SafeStore<InferOutput<typeof sessionFile>>;
  /** Finished rounds ride in the session file until the history is known to hold them. */
  readonly #unfiled = new Map<string, FinishedRound>();

  constructor(folder: Folder) {
    this.#store = new SafeStore(folder, 'session', sessionFile);
    this.window = new SafeStore(folder, 'window', windowFile);
    this.history = new History(folder);
    this.session = this.#store.initial?.session ?? null;
    for (const round of this.#store.initial?.unfiled ?? []) this.#unfiled.set(round.setup.id, round);
    this.#fileAll();
  }

  #fileAll(turn?: Promise<void>): void {
    for (const [id, round] of this.#unfiled) {
      void this.history.file(round, turn).then((isFiled) => isFiled && this.#unfiled.delete(id));
    }
  }

  /** The session goes first. The other way round, a crash between the two would reopen a round that is already counted. */
  save(session: SavedSession): Promise<void> {
    this.session = session;
    const finished = session.current && toFinished(session.current);
    if (finished) this.#unfiled.set(finished.setup.id, finished);
    const written = this.#store.write({ session, unfiled: [...this.#unfiled.values()] });
    this.#fileAll(written);
    return written;
  }

  /** Does the slow reading before the player asks for anything that needs it. */
  async warmUp(): Promise<void> {
    await loadStoreLibrary();
    await this.history.all();
  }
}
