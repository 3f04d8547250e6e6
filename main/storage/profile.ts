/** All that is kept for a player. The small session file is the only one written on every move. */
import type { Balance } from '../../shared/records/balance';
import type { WindowSize } from '../../shared/records/format';
import { mergeBalances, mergeById, mergeSessions } from '../../shared/records/merge';
import type { Race } from '../../shared/records/race';
import {
  readBalances,
  readLists,
  readRaces,
  readSession,
  readTraining,
  readWindowSize,
} from '../../shared/records/reading';
import type { SavedSession } from '../../shared/records/saved';
import { mergeTraining, type Training } from '../../shared/records/training';
import type { FinishedRound } from '../../shared/round/stored';
import type { OwnList } from '../../shared/words/words';
import { Document } from './document';
import type { Folder } from './folder';
import { History } from './history';

export class Profile {
  readonly session: Document<SavedSession>;
  readonly lists: Document<OwnList[]>;
  readonly races: Document<Race[]>;
  readonly balances: Document<Balance[]>;
  readonly window: Document<WindowSize>;
  readonly history: History;
  readonly #filing = new Set<Promise<boolean>>();
  readonly #training: Document<Training>;
  #trainingOpening: Promise<void> | undefined;
  #isTrainingOpen = false;

  private constructor(
    folder: Folder,
    private readonly onArrival: () => void,
  ) {
    this.session = new Document(folder, { name: 'session', read: readSession, merge: mergeSessions });
    this.lists = new Document(folder, { name: 'lists', read: readLists, merge: mergeById });
    this.races = new Document(folder, { name: 'races', read: readRaces, merge: mergeById });
    this.balances = new Document(folder, { name: 'balances', read: readBalances, merge: mergeBalances });
    this.window = new Document(folder, { name: 'window', read: readWindowSize, merge: (_, ours) => ours });
    this.#training = new Document(folder, { name: 'training', read: readTraining, merge: mergeTraining });
    this.history = new History(folder, onArrival);
  }

  /** Reads the documents before anything is written, in case one of them is a newer release's. */
  static async open(folder: Folder, onArrival: () => void): Promise<Profile> {
    const profile = new Profile(folder, onArrival);
    await Promise.all(profile.#documents.map((document) => document.open()));
    return profile;
  }

  get #documents(): Pick<Document<unknown>, 'open' | 'sync' | 'drained'>[] {
    return [
      this.session,
      this.lists,
      this.races,
      this.balances,
      this.window,
      ...(this.#isTrainingOpen ? [this.#training] : []),
    ];
  }

  /** It is read when it is first needed, which start-up never does. */
  async training(): Promise<Document<Training>> {
    await (this.#trainingOpening ??= this.#training.open());
    this.#isTrainingOpen = true;
    return this.#training;
  }

  /** The session that ends the round is written first, so that no kill leaves it behind the history. */
  file(round: FinishedRound): Promise<boolean> {
    const filing = this.history
      .file(round, this.session.drained())
      .finally(() => this.#filing.delete(filing));
    this.#filing.add(filing);
    return filing;
  }

  /** The change counts at once, like rounds that come from outside. Says whether it is on disk. */
  changeBalances(change: (balances: Balance[]) => Balance[]): Promise<boolean> {
    const saving = this.balances.save(change(this.balances.take() ?? []));
    this.onArrival();
    return saving;
  }

  /**
   * Brings memory and disk level: it migrates, mends, takes in outside changes and retries what failed.
   * The session goes first, because once it is in the present format an older release writes nothing.
   */
  async sync(): Promise<void> {
    for (const document of this.#documents) await document.sync();
    await this.history.sync();
  }

  /** Waits until every save that has been asked for has its answer. */
  async saved(): Promise<void> {
    await Promise.all([...this.#documents.map((document) => document.drained()), ...this.#filing]);
  }

  /** A last try at whatever is not on disk yet. A migration that has not begun can wait for the next launch. */
  async close(): Promise<void> {
    await Promise.all(this.#documents.map((document) => document.sync()));
    await this.saved();
    await this.history.drained();
  }
}
