import { test as base, expect } from '@playwright/test';
import { openDisplay, type Display } from '../../build/driver/display';
import { Driver, type LaunchOptions } from '../../build/driver/driver';
import { returningProfile } from '../../build/driver/profiles';

type Launch = (flags?: string | string[], profile?: string, options?: LaunchOptions) => Promise<Driver>;

/** `launch` starts the real app, by default for a returning English player. Flags that hold a path go in an array,
 * since a path may have spaces. No page may log an error. */
export const test = base.extend<{ launch: Launch }, { display: Display }>({
  display: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const display = await openDisplay();
      await use(display);
      display.close();
    },
    { scope: 'worker' },
  ],
  async launch({ display }, use) {
    const started = [];
    await use(async (flags = '', profile = returningProfile(), options = {}) => {
      const list = Array.isArray(flags) ? flags : flags.split(' ').filter(Boolean);
      started.push(await Driver.launch(display, profile, list, options));
      return started.at(-1);
    });
    for (const driver of started) await driver.quit();
    expect(started.flatMap((driver) => driver.errors)).toEqual([]);
  },
});

export { expect };

export function linuxOnly() {
  test.skip(process.platform !== 'linux', 'uses Linux tools');
}

/** A row's letters, with _ for an empty slot. */
export function textOf({ page }: Driver, row: number, board = 0) {
  return page
    .locator(`[data-board="${board}"] [data-row="${row}"] [data-tile]`)
    .evaluateAll((tiles) => tiles.map((tile) => tile.textContent || '_').join(''));
}

/** A row's marks as initials. */
export function marksOf({ page }: Driver, row: number, board = 0) {
  return page
    .locator(`[data-board="${board}"] [data-row="${row}"] [data-tile]`)
    .evaluateAll((tiles) => tiles.map((tile) => tile.dataset.mark?.[0].toUpperCase() ?? '.').join(''));
}

export function expectRow(driver: Driver, row: number, text: string) {
  return expect.poll(() => textOf(driver, row)).toBe(text);
}

export function expectOutcome({ page }: Driver, outcome: string) {
  return expect(page.locator('[data-outcome]')).toHaveAttribute('data-outcome', outcome);
}

export function answersOf(driver: Driver) {
  return driver.answers();
}

export async function menuItem(driver: Driver, id: string) {
  await driver.settle();
  return driver.electron.evaluate(({ Menu }, itemId) => {
    const { label, checked, enabled } = Menu.getApplicationMenu().getMenuItemById(itemId);
    return { label, checked, enabled };
  }, id);
}

/** With the same line ends on every system. */
export async function clipboardOf({ electron }: Driver) {
  return (await electron.evaluate(({ clipboard }) => clipboard.readText())).replaceAll('\r\n', '\n');
}

/** The figures on the statistics screen, which is closed again. */
export async function statisticsOf(driver: Driver) {
  await driver.menu('history.statistics');
  await driver.page.locator('[data-statistic]').first().waitFor();
  const figures = await driver.page
    .locator('[data-statistic]')
    .evaluateAll((cells) =>
      Object.fromEntries(cells.map((cell) => [cell.dataset.statistic, cell.textContent])),
    );
  await driver.closeDialog();
  return figures;
}
