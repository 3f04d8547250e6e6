/** What main tells the page without being asked. */
import type { WebContents } from 'electron';
import { NOTICE_CHANNEL, type Notice } from '../shared/desktop/bridge';
import type { StorageNews } from '../shared/records/storage-news';

/** The news that stands until other news takes it back. */
const STANDING: readonly StorageNews[] = ['newer', 'unreadable', 'cannot-save'];
const TAKES_BACK: Partial<Record<StorageNews, StorageNews>> = {
  saved: 'cannot-save',
  readable: 'unreadable',
};

/** Notices for the page. Those that come before it is listening wait for it to boot. */
export class Outbox {
  #page: WebContents | null = null;
  readonly #waiting: Notice[] = [];
  /** Problems with the player's files, which a reloaded page must hear again. */
  readonly #standing = new Set<StorageNews>();

  send(notice: Notice): void {
    if (!this.#deliver(notice)) this.#waiting.push(notice);
  }

  tell(news: StorageNews): void {
    const takenBack = TAKES_BACK[news];
    if (takenBack) this.#standing.delete(takenBack);
    else if (STANDING.includes(news)) this.#standing.add(news);
    else return this.send({ type: 'storage', news });
    this.#deliver({ type: 'storage', news });
  }

  /** Hands over what has been waiting, and sends straight to the page from now on. */
  connect(page: WebContents): Notice[] {
    this.#page = page;
    const standing = [...this.#standing].map((news): Notice => ({ type: 'storage', news }));
    return [...this.#waiting.splice(0), ...standing];
  }

  #deliver(notice: Notice): boolean {
    if (!this.#page || this.#page.isDestroyed() || this.#page.isCrashed()) return false;
    this.#page.send(NOTICE_CHANNEL, notice);
    return true;
  }
}
