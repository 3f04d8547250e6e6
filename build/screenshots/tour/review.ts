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
