/** The Linux packages, built once, then unpacked or installed outside the checkout and played. */
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { extractFile, listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { challengeLink } from '../build/driver/driver';
import { temporaryFolder } from '../build/driver/profiles';
import { apt, findProgram, isRoot, mayInstall } from '../build/setup/linux.js';
import { root } from '../build/setup/paths.js';
import { test as base, expect, linuxOnly } from './support/fixtures';
import { Player } from './support/packaged';

const HOMEPAGE = 'https://localhost/someone/letrap';
const LINK = challengeLink({ language: 'pt', game: 'classic', answers: ['acoes'] });
const isFallback = Boolean(process.env.ELECTRON_OVERRIDE_DIST_PATH);

const output = (program, ...args) => execFileSync(program, args, { encoding: 'utf8' }).trim();
const systemPackages = () => output('dpkg-query', '--show', '--showformat=${binary:Package}\n').split('\n');
const hasLetrap = () => existsSync('/opt/Letrap') || Boolean(findProgram('letrap'));

const test = base.extend({
  async player({ display }, use) {
    const player = new Player(display);
    await use(player);
    await player.stop();
  },
  /** Installs a deb. Afterwards it is purged, with all that it brought along. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async install({}, use) {
    let added = [];
    await use((deb) => {
      const before = systemPackages();
      try {
        apt('update');
        apt('install', '--no-install-recommends', '--no-remove', deb);
      } finally {
        added = systemPackages().filter((name) => !before.includes(name));
      }
    });
    if (added.length > 0) apt('purge', ...systemPackages().filter((name) => added.includes(name)));
  },
});

let dist;
const built = (ending) =>
  join(
    dist,
    readdirSync(dist).find((name) => name.endsWith(ending)),
  );

linuxOnly();
test.describe.configure({ mode: 'default', timeout: 300_000 });

test.beforeAll(() => {
  test.setTimeout(600_000);
  dist = temporaryFolder();
  // apt reads the deb as a user of its own.
  chmodSync(dist, 0o755);
  const flags = ['tar.gz', ...(mayInstall() ? ['deb'] : []), ...(isFallback ? ['--fallback-runtime'] : [])];
  execFileSync(process.execPath, ['--import', 'tsx', 'build/dist.ts', '--output', dist, ...flags], {
    cwd: root,
    env: { ...process.env, LETRAP_HOMEPAGE: HOMEPAGE },
  });
});

test('the package is sealed and small, and holds every notice and its homepage', async () => {
  const folder = join(dist, 'linux-unpacked');
  expect(built('.tar.gz').includes('test-build')).toBe(isFallback);
  const fuses = await getCurrentFuseWire(join(folder, 'letrap'));
  const isOn = (name) => String.fromCharCode(fuses[FuseV1Options[name]]) === '1';
  expect(
    [
      'RunAsNode',
      'EnableNodeOptionsEnvironmentVariable',
      'EnableNodeCliInspectArguments',
      'GrantFileProtocolExtraPrivileges',
    ].filter(isOn),
  ).toEqual([]);
  expect(['OnlyLoadAppFromAsar', 'EnableEmbeddedAsarIntegrityValidation'].map(isOn)).toEqual([true, true]);
  const languages = new Set(readdirSync(join(folder, 'locales')).map((name) => name.split(/[-_.]/)[0]));
  expect(languages).toEqual(new Set(['en', 'pt', 'es', 'fr', 'it', 'de']));

  const resource = (name) => join(folder, 'resources', name);
  const sizes = readdirSync(resource(''), { recursive: true }).map((name) => statSync(resource(name)).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(7e6);
  const archive = resource('app.asar');
  expect(listPackage(archive).filter((path) => !/^\/(out|package\.json)/.test(path))).toEqual([]);

  const named = readFileSync(resource('licences/README.txt'), 'utf8').match(/(?<=`)[\w.-]+\.txt(?=`)/g);
  expect(new Set(readdirSync(resource('licences')))).toEqual(new Set([...named, 'README.txt']));
  expect(readdirSync(folder)).toEqual(
    expect.arrayContaining(['LICENSE.electron.txt', 'LICENSES.chromium.html']),
  );
  expect(JSON.parse(extractFile(archive, 'package.json').toString()).homepage).toBe(HOMEPAGE);
  expect(readFileSync(resource('licences/source-code.txt'), 'utf8')).toContain(`${HOMEPAGE}/releases/tag/v`);
});

test('the tar.gz plays a round and a link as an ordinary user', async ({ player }) => {
  const folder = temporaryFolder();
  execFileSync('tar', ['xzf', built('.tar.gz'), '-C', folder, '--strip-components=1']);
  chmodSync(folder, 0o755);
  // As the deb does where user namespaces are not to be had.
  if (isRoot) chmodSync(join(folder, 'chrome-sandbox'), 0o4755);

  void player.start(join(folder, 'letrap'), '--language', 'en', '--word', 'slice');
  await player.win('slice', ['crane', 'slice'], 'en-5.classic.custom');
  expect(await player.start(join(folder, 'letrap'), LINK)).toEqual([0, null]);
  await player.win('ações', ['pedra', 'acoes'], 'pt-5.classic.custom');
});

test('the deb installs, opens links, plays, and leaves the history when removed', async ({
  install,
  player,
}) => {
  test.skip(!mayInstall(), 'installs a package, which needs root and apt');
  test.skip(hasLetrap() || systemPackages().includes('letrap'), 'would replace the Letrap that is installed');
  install(built('.deb'));
  expect(output('dpkg-query', '--show', '--showformat=${Homepage}', 'letrap')).toBe(HOMEPAGE);

  void player.start('letrap', '--language', 'en', '--word', 'slice');
  await player.win('slice', ['crane', 'slice'], 'en-5.classic.custom');
  expect(await player.start('xdg-open', LINK)).toEqual([0, null]);
  await player.win('ações', ['pedra', 'acoes'], 'pt-5.classic.custom');
  await player.stop();

  apt('purge', 'letrap');
  expect([hasLetrap(), existsSync('/usr/share/applications/letrap.desktop')]).toEqual([false, false]);
  expect(player.saved('history/pt-5.classic.custom.jsonl')).toContain('"outcome":"won"');
});
