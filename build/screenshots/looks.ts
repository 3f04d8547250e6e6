/** The window sizes and looks in which every screen is seen. */
import type { Driver } from '../driver/driver';

export const SIZES = [
  [380, 560],
  [900, 620],
  [1500, 950],
] as const;

export const LOOKS = ['light', 'dark', 'contrast'] as const;

export async function wear(driver: Driver, look: (typeof LOOKS)[number]): Promise<void> {
  await driver.menu(look === 'dark' ? 'theme.dark' : 'theme.light');
  const isContrast = (await driver.page.locator('html').getAttribute('data-contrast')) === 'true';
  if (isContrast !== (look === 'contrast')) await driver.menu('view.contrast');
}
