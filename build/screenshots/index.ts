/** `npm run screenshots [-- --only NAME --language pt]`: every screen, look and size, into screenshots/. */
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { LOCALES } from '../../shared/records/saved';
import { openDisplay } from '../driver/display';
import { Driver } from '../driver/driver';
import { root } from '../setup/paths.js';
import { LOOKS, SIZES, wear } from './looks';
import { tour, tourProfile } from './tour';

const { values } = parseArgs({
  options: { only: { type: 'string', default: '' }, language: { type: 'string' } },
});
const display = await openDisplay();
try {
  for (const language of LOCALES.filter((id) => (values.language ?? id) === id)) {
    const driver = await Driver.launch(display, await tourProfile(language), []);
    for await (const scene of tour(driver, language)) {
      if (!new RegExp(values.only).test(scene)) continue;
      for (const [width, height] of SIZES) {
        await driver.resize(width, height);
        for (const look of LOOKS) {
          await wear(driver, look);
          const path = join(root, 'screenshots', language, `${scene}-${width}-${look}.png`);
          await driver.page.screenshot({ path, animations: 'disabled' });
        }
      }
      console.log(`${language} ${scene}`, ...driver.errors.splice(0));
    }
    await driver.quit();
  }
} finally {
  display.close();
}
