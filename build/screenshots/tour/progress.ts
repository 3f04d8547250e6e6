/** The tour's screens about a player's day, past and training. */
import { PUZZLES_A_DAY } from '../../../shared/coach/training/schedule';
import type { Driver } from '../../driver/driver';

/** A puzzle as it is set, with its solution, and answered with the coach's move. */
export async function* training(driver: Driver): AsyncGenerator<string> {
  const { page } = driver;
  await driver.menu('training.open');
  await page
    .locator('[data-puzzle]')
    .nth(PUZZLES_A_DAY - 1)
    .waitFor();
  yield 'training';
  await page.locator('[data-reveal]').click();
  yield 'training-shown';
  const choice = await page.locator('[data-choice]').getAttribute('data-choice');
  await page.locator('[data-again]').click();
  await driver.guess(choice ?? '');
  await page.locator('[data-verdict]').waitFor();
  yield 'training-judged';
  await driver.closeDialog();
}

/** The day's summary, and the pages that span all games. */
export async function* longRun(driver: Driver): AsyncGenerator<string> {
  const { page } = driver;
  await driver.menu('game.twist');
  yield 'rules-twist';
  await driver.giveUp();
  await driver.menu('home');
  yield 'today';
  for (const [name, command, ready] of [
    ['summary', 'day.summary', '[data-summary]'],
    ['overview', 'history.overview', '[data-recap]'],
  ] as const) {
    await driver.menu(command);
    await page.locator(ready).waitFor();
    yield name;
  }
  await page.locator('dialog [role="group"] button').last().click();
  await page.locator('[data-milestone]').first().waitFor();
  yield 'milestones';
  await driver.menu('history.bring');
  await page.locator('summary').click();
  const figures = { games: 412, curstreak: 37, maxstreak: 31, histo: [1, 24, 118, 152, 80, 26] };
  await page.locator('details input').first().fill(JSON.stringify(figures));
  await page.locator('form .primary').click();
  yield 'bring';
  await page.locator('[name="longest"]').fill('88');
  await page.locator('form .primary').click();
  await page.locator('[data-brought]').waitFor();
  yield 'statistics-brought';
  await driver.closeDialog();
}
