/** Waiting for the coach, with the page's clock held. */
import { expect } from '@playwright/test';
import type { Driver } from '../../driver/driver';

/** A review is drawn over several frames, which the held clock has to be asked for. */
export async function openReview(driver: Driver): Promise<void> {
  const { page } = driver;
  await driver.menu('round.review');
  await expect(async () => {
    await page.clock.runFor(20);
    expect(await page.locator('[data-review="done"]').count()).toBe(1);
  }).toPass({ intervals: [10], timeout: 30_000 });
}

/** A result gets the coach's line a moment after it is shown. */
export async function hearCoach({ page }: Driver): Promise<void> {
  if ((await page.locator('body:not(:has(dialog[open])) [data-outcome]').count()) === 0) return;
  await page.clock.runFor(250);
  await expect.poll(() => page.workers(), { intervals: [20], timeout: 30_000 }).toEqual([]);
}
