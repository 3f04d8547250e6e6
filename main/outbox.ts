import type { WebContents } from 'electron';
import { NOTICE_CHANNEL, type Notice } from '../shared/bridge';

/** Notices for the page. Those that come before it is listening wait for it to boot. */
export class Outbox {
  #page: WebContents | null = null;
  #waiting: Notice[] = [];
  /** A standing problem with the player's files, which a reloaded page must hear again. */
  #standing: Notice | null = null;

  send(notice: Notice): void {
    if (notice.type === 'storage' && notice.news !== 'recovered' && notice.news !== 'damaged')
      this.#standing = notice;
    if (this.#page && !this.#page.isDestroyed() && !this.#page.isCrashed())
      this.#page.send(NOTICE_CHANNEL, notice);
    else if (notice !== this.#standing) this.#waiting.push(notice);
  }

  /** Hands over what has been waiting, and sends straight to the page from now on. */
  connect(page: WebContents): Notice[] {
    this.#page = page;
    return [...this.#waiting.splice(0), ...(this.#standing ? [this.#standing] : [])];
  }
}
