/** Plays a packaged app as an ordinary user would. No debugger can attach to it, so keys go through the X server. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onDisplay } from '../../build/driver/display';
import { temporaryFolder } from '../../build/driver/profiles';
import { isRoot } from '../../build/setup/linux.js';
import { expect } from './fixtures';

const NOBODY = 65_534;

export class Player {
  readonly home = temporaryFolder();
  readonly #display;
  readonly #started = [];

  constructor(display) {
    this.#display = display;
    if (isRoot) chownSync(this.home, NOBODY, NOBODY);
  }

  start(program, ...args) {
    const child = spawn(program, args, {
      cwd: this.home,
      env: { DISPLAY: this.#display.env.DISPLAY, HOME: this.home, PATH: '/usr/bin:/bin' },
      stdio: 'ignore',
      ...(isRoot && { uid: NOBODY, gid: NOBODY }),
    });
    const exit = once(child, 'exit');
    this.#started.push({ child, exit });
    return exit;
  }

  /** Ends all that was started. */
  async stop() {
    for (const { child, exit } of this.#started.splice(0)) {
      child.kill();
      await exit;
    }
  }

  saved(name) {
    const path = join(this.home, '.config/Letrap/saves', name);
    return existsSync(path) ? readFileSync(path, 'utf8') : '';
  }

  /** Waits for a round with this answer, wins it in two guesses, and finds it in a log of the history. */
  async win(answer, [first, second], log) {
    const xdotool = (...args) => onDisplay(this.#display, 'xdotool', ...args);
    const session = () => this.saved('session.json');
    await expect.poll(session, { timeout: 60_000 }).toContain(`"answers":["${answer}"]`);
    // Backspace is harmless, so it is pressed until a guess shows that the page is listening.
    await expect(async () => {
      xdotool('search', '--sync', '--onlyvisible', '--name', '^Letrap$', 'windowactivate', '--sync');
      xdotool('key', ...Array(5).fill('BackSpace'));
      xdotool('type', `${first}\n`);
      await expect.poll(session, { timeout: 5000 }).toContain(`"word":"${first}"`);
    }).toPass();
    xdotool('type', `${second}\n`);
    await expect.poll(() => this.saved(`history/${log}.jsonl`)).toContain('"outcome":"won"');
  }
}
