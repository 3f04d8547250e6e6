/** How soon Training has a puzzle, and whether scoring past rounds costs a frame. */
import { expect } from '@playwright/test';
import type { Display } from '../driver/display';
import { Driver } from '../driver/driver';
import { addHistory, madeUpRounds, returningProfile } from '../driver/profiles';
import { afterMenu, ms, report, worstFrame } from './measure';

const GAMES = ['classic', 'quad', 'reverse', 'liar'] as const;

async function openTraining(app: Driver, when: string): Promise<void> {
  const [screen, puzzle] = await afterMenu(app, 'training.open', '[data-progress]', '[data-origin]');
  report(`Training, ${when}`, `screen ${ms(screen)}`, `first puzzle ${ms(puzzle)}`);
  await app.closeDialog();
}

/** The worst frame from `act` until the coach has come and gone. */
function whileScoring(app: Driver, act: () => Promise<void>): Promise<number> {
  return worstFrame(app, 100, async () => {
    await Promise.all([app.page.waitForEvent('worker'), act()]);
    await expect.poll(() => app.page.workers(), { timeout: 60_000 }).toEqual([]);
  });
}

export async function benchTraining(display: Display): Promise<void> {
  const fresh = await Driver.launch(display, returningProfile(), []);
  await fresh.settle();
  await openTraining(fresh, 'new player');
  await fresh.quit();

  const profile = returningProfile();
  const rounds = GAMES.flatMap((game) => madeUpRounds(50, { game, language: 'en', kind: 'daily' }));
  await addHistory(profile, rounds);
  const app = await Driver.launch(display, profile, []);
  await afterMenu(app, 'history.overview', '[data-progress]');
  report('Worst frame scoring under the statistics', ms(await whileScoring(app, () => app.settle())));
  await app.closeDialog();
  report('Worst frame scoring on Home', ms(await whileScoring(app, () => app.settle())));
  await openTraining(app, 'after a rest');
  await app.quit();
}
