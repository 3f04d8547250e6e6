import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../../build/driver/profiles';
import { expect, expectRow, statisticsOf } from './fixtures';

/** A copy of the small profile that a format was released with. */
export function sampleProfile(format = 2, folder = temporaryFolder()) {
  cpSync(join(import.meta.dirname, `../profiles/format-${format}`), join(folder, 'saves'), {
    recursive: true,
  });
  return folder;
}

export async function expectSampleWhole(app) {
  await expectRow(app, 0, 'SERÃO');
  expect(await statisticsOf(app)).toMatchObject({ played: '2', wins: '1' });
}

export function banner({ page }, topic) {
  return page.locator(`[data-banner="${topic}"]`);
}

export function windowSize({ electron }) {
  return electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getSize());
}
