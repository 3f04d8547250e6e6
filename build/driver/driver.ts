/** Drives the real app as a player would. The tests, the benchmark, the soak and the screenshots share it. */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { _electron, expect, type ElectronApplication, type Page } from '@playwright/test';
import type { CommandId } from '../../shared/desktop/commands';
import { encodeCode, linkTo } from '../../shared/records/codes';
import type { SavedSession } from '../../shared/records/saved';
import { PRESETS, type PresetId } from '../../shared/rules/presets';
import { specOf, type Options } from '../../shared/rules/spec';
import { toKey } from '../../shared/words/alphabet';
import type { Language } from '../../shared/words/languages';
import { alphabetOf, wordsIn } from '../../shared/words/words';
import { sandboxFlags } from '../setup/linux.js';
import { root } from '../setup/paths.js';
import type { Display } from './display';

const LINUX_MENU_BAR = 27;

export const electronPath = process.env.ELECTRON_EXEC_PATH ?? '';

export function launchArguments(folder: string, profile: string, flags: readonly string[] = []): string[] {
  return [folder, ...sandboxFlags, `--user-data-dir=${profile}`, ...flags];
}

export interface LaunchOptions {
  env?: Record<string, string>;
  /** A program to start in Electron's place, which then runs it. */
  wrapper?: string;
  /** A built app to run in the checkout's place. */
  folder?: string;
}

export interface ChallengeTerms extends Partial<Options> {
  game: PresetId;
  /** Keys, which also set the length where there are any. */
  answers: string[];
  length?: number;
  language?: Language;
  seed?: number;
}

export function challengeLink({
  game,
  answers,
  language = 'en',
  length = answers.at(0)?.length ?? 5,
  seed = 1,
  ...options
}: ChallengeTerms): string {
  const words = wordsIn(language, length);
  return linkTo(
    encodeCode({
      type: 'challenge',
      challenge: { game, spec: specOf(PRESETS[game], options), words, seed, answers },
    }),
  );
}

export class Driver {
  /** What the page threw or logged as an error. */
  readonly errors: string[] = [];

  private constructor(
    readonly electron: ElectronApplication,
    readonly page: Page,
    readonly profile: string,
  ) {
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  static async launch(
    display: Display,
    profile: string,
    flags: readonly string[],
    options: LaunchOptions = {},
  ): Promise<Driver> {
    const electron = await _electron.launch({
      executablePath: options.wrapper ?? electronPath,
      args: launchArguments(options.folder ?? root, profile, flags),
      env: { ...display.env, ...options.env },
      colorScheme: null,
    });
    const driver = new Driver(electron, await electron.firstWindow(), profile);
    await driver.page.locator('main').waitFor();
    // The menu comes a frame or two after the first screen.
    await expect(async () => {
      expect(
        await electron.evaluate(({ Menu }) => Menu.getApplicationMenu()?.getMenuItemById('home')?.id),
      ).toBe('home');
    }).toPass({ intervals: [10], timeout: 30_000 });
    return driver;
  }

  /** Clicks an item of the native menu, once it is enabled. */
  async menu(id: CommandId): Promise<void> {
    const deadline = Date.now() + 5000;
    const click = (): Promise<boolean> =>
      this.electron.evaluate(({ Menu }, itemId) => {
        const item = Menu.getApplicationMenu()?.getMenuItemById(itemId);
        if (item?.enabled) (item.click as () => void)();
        return item?.enabled === true;
      }, id);
    while (!(await click())) if (Date.now() > deadline) throw new Error(`${id} is not enabled`);
    await this.settle();
  }

  /** Waits until main and the page have each dealt with all that the other has sent. */
  async settle(): Promise<void> {
    const roundTrip = `letrap.request('rounds', { words: 'en-5', game: 'classic', mode: 'custom', page: 1e6 })`;
    await this.page.evaluate(`${roundTrip}.then(() => ${roundTrip})`);
  }

  /** Hands the app a link, as macOS does. */
  async link(url: string): Promise<void> {
    await this.electron.evaluate(({ app }, link) => app.emit('open-url', new Event('open-url'), link), url);
    await this.settle();
  }

  /** Opens a round on given terms, through a challenge link. */
  async challenge(terms: ChallengeTerms): Promise<void> {
    await this.link(challengeLink(terms));
    await this.closeDialog();
  }

  async giveUp(): Promise<void> {
    await this.menu('round.give-up');
    await this.page.locator('[data-confirm]').click();
    await this.settle();
  }

  async closeDialog(): Promise<void> {
    if ((await this.page.locator('dialog[open]').count()) > 0) await this.page.keyboard.press('Escape');
  }

  /** From now on the page's time stands still, except through `page.clock`. */
  async holdTime(time: Date | string = new Date()): Promise<void> {
    await this.page.clock.install({ time: new Date(time).getTime() - 1000 });
    await this.page.clock.pauseAt(time);
  }

  /** Types each word and presses Enter. */
  async guess(...words: string[]): Promise<void> {
    await this.page.keyboard.type(words.map((word) => `${word}\n`).join(''));
  }

  /**
   * Sizes the window. Away from Linux, frames differ and the screen may be too small, as a CI runner's is,
   * so there the page is also given the size that it has in such a window on Linux.
   */
  async resize(width: number, height: number): Promise<void> {
    await this.electron.evaluate(
      ({ BrowserWindow }, size) => BrowserWindow.getAllWindows()[0].setSize(size.width, size.height),
      { width, height },
    );
    if (process.platform !== 'linux')
      return this.page.setViewportSize({ width, height: height - LINUX_MENU_BAR });
    const hasSize = `Math.abs(outerWidth - ${width}) < 20 && Math.abs(outerHeight - ${height}) < 40`;
    await expect.poll(() => this.page.evaluate(hasSize), { intervals: [10] }).toBe(true);
  }

  /** The session as it is on disk. */
  async saved(): Promise<SavedSession> {
    await this.settle();
    const file = JSON.parse(readFileSync(join(this.profile, 'saves/session.json'), 'utf8')) as {
      session: SavedSession;
    };
    return file.session;
  }

  /** The keys of the answers that the round on screen was dealt. */
  async answers(): Promise<string[]> {
    const { current } = await this.saved();
    return current?.deal.answers.map((word) => toKey(alphabetOf(current.words), word)) ?? [];
  }

  /** Answers the next native file dialog with a path, as the player's click would. */
  async chooseFile(path: string): Promise<void> {
    await this.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = () => Promise.resolve({ canceled: false, filePath });
      dialog.showOpenDialog = () => Promise.resolve({ canceled: false, filePaths: [filePath] });
    }, path);
  }

  /** Ends the app with no chance to save. */
  async kill(): Promise<void> {
    const pid = await this.electron.evaluate(() => process.pid);
    const exit = once(this.electron.process(), 'exit');
    process.kill(pid, 'SIGKILL');
    await exit;
  }

  quit(): Promise<void> {
    return this.electron.close();
  }
}
