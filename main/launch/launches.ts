/** Each way that the app is asked to open. The system can ask before anything is ready to answer. */
import { app } from 'electron';

export type Launch = { args: string[]; folder?: string } | { link: string };

export class Launches {
  readonly #waiting: Launch[] = [];
  #receive = (launch: Launch): void => void this.#waiting.push(launch);

  constructor(readonly first: Launch) {
    // Chromium reorders a second instance's arguments, so it hands over its own. A list's text would not fit.
    app.on('second-instance', (_event, _args, _folder, handed) =>
      this.#receive({ args: [], ...(handed as Partial<Launch> | null) }),
    );
    app.on('open-url', (event, link) => {
      event.preventDefault();
      this.#receive({ link });
    });
  }

  /** The listener first hears those that have come already. */
  onLater(listener: (launch: Launch) => void): void {
    this.#receive = listener;
    this.#waiting.splice(0).forEach(listener);
  }
}
