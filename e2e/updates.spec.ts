/** Help → Check for updates, in builds with and without a homepage. */
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../build/driver/profiles';
import { root } from '../build/setup/paths.js';
import { expect, test } from './support/fixtures';

async function launchWith(launch, homepage) {
  const folder = temporaryFolder();
  const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, homepage }));
  cpSync(join(root, 'out'), join(folder, 'out'), { recursive: true });
  const app = await launch('', undefined, { folder });
  await app.electron.evaluate(({ shell }) => {
    globalThis.opened = [];
    shell.openExternal = async (address) => void globalThis.opened.push(address);
  });
  await app.settle();
  return app;
}

const opened = ({ electron }) => electron.evaluate(() => globalThis.opened);

test('checking for updates opens the releases of the build’s homepage', async ({ launch }) => {
  const app = await launchWith(launch, 'https://localhost/someone/letrap');
  await app.menu('help.updates');
  await expect.poll(() => opened(app)).toEqual(['https://localhost/someone/letrap/releases']);
});

test('a build with no homepage does not offer to check for updates', async ({ launch }) => {
  const app = await launchWith(launch, undefined);
  const help = await app.electron.evaluate(({ Menu }) =>
    ['help.rules', 'help.updates'].filter((id) => Menu.getApplicationMenu().getMenuItemById(id)),
  );
  expect(help).toEqual(['help.rules']);
  await app.page.evaluate(`letrap.request('openReleases')`);
  expect(await opened(app)).toEqual([]);
});
