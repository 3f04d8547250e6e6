/** The Linux tar.gz, unpacked outside the checkout and played through the X server, with no debugger. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { onDisplay } from '../build/driver/display';
import { challengeLink } from '../build/driver/driver';
import { temporaryFolder } from '../build/driver/profiles';
import { isRoot } from '../build/setup/linux.js';
import { root } from '../build/setup/paths.js';
import { expect, linuxOnly, test } from './support/fixtures';

const NOBODY = 65_534;

test('the packaged app is sealed and small, and plays a round and a link as an ordinary user', async ({
  display,
}) => {
  linuxOnly();
  test.setTimeout(600_000);
  const work = temporaryFolder();
  const flags = process.env.ELECTRON_OVERRIDE_DIST_PATH ? ['--fallback-runtime'] : [];
  execFileSync(
    process.execPath,
    ['--import', 'tsx', 'build/dist.ts', 'tar.gz', '--output', join(work, 'dist'), ...flags],
    { cwd: root },
  );
  const archive = readdirSync(join(work, 'dist')).find((name) => name.endsWith('.tar.gz'));
  expect(archive.includes('test-build')).toBe(flags.length > 0);
  const [folder, home] = ['app', 'home'].map((name) => mkdirSync(join(work, name), { recursive: true }));
  execFileSync('tar', ['xzf', join(work, 'dist', archive), '-C', folder, '--strip-components=1']);

  const executable = join(folder, 'letrap');
  const fuses = await getCurrentFuseWire(executable);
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
  expect(readdirSync(join(folder, 'locales')).sort()).toEqual(['en-US.pak', 'pt-BR.pak']);
  const resources = readdirSync(join(folder, 'resources'), { recursive: true });
  expect(resources).toEqual(
    expect.arrayContaining([
      'licences/vero.txt',
      'licences/window-libraries.txt',
      'licences/main-process-libraries.txt',
    ]),
  );
  expect(
    resources.reduce((bytes, name) => bytes + statSync(join(folder, 'resources', name)).size, 0),
  ).toBeLessThan(7e6);
  expect(
    listPackage(join(folder, 'resources/app.asar')).filter((path) => !/^\/(out|package\.json)/.test(path)),
  ).toEqual([]);

  if (isRoot) {
    chmodSync(work, 0o755);
    chownSync(home, NOBODY, NOBODY);
    // As the deb does where user namespaces are not to be had.
    chmodSync(join(folder, 'chrome-sandbox'), 0o4755);
  }
  const user = {
    cwd: home,
    env: { DISPLAY: display.env.DISPLAY, HOME: home, PATH: process.env.PATH },
    stdio: 'ignore',
    ...(isRoot && { uid: NOBODY, gid: NOBODY }),
  };
  const saves = join(home, '.config/Letrap/saves');
  const read = (name) => (existsSync(join(saves, name)) ? readFileSync(join(saves, name), 'utf8') : '');
  async function play(answer, words, history) {
    await expect.poll(() => read('session.json'), { timeout: 60_000 }).toContain(`"answers":["${answer}"]`);
    // Backspace is harmless, so it is pressed until a guess shows that the page is listening.
    await expect(async () => {
      onDisplay(
        display,
        'xdotool',
        'search',
        '--sync',
        '--onlyvisible',
        '--name',
        '^Letrap$',
        'windowactivate',
        '--sync',
        'key',
        '--window',
        '0',
        ...Array(5).fill('BackSpace'),
      );
      onDisplay(display, 'xdotool', 'type', `${words[0]}\n`);
      await expect.poll(() => read('session.json'), { timeout: 5000 }).toContain(`"word":"${words[0]}"`);
    }).toPass();
    onDisplay(display, 'xdotool', 'type', `${words[1]}\n`);
    await expect.poll(() => read(`history/${history}.jsonl`)).toContain('"outcome":"won"');
  }

  const app = spawn(executable, ['--language', 'en', '--word', 'slice'], user);
  try {
    await play('slice', ['crane', 'slice'], 'en-5.classic.custom');
    const link = challengeLink({
      language: 'pt',
      game: 'classic',
      seed: 1,
      answers: ['acoes'],
      rules: [],
      modifiers: [],
    });
    expect(await once(spawn(executable, [link], user), 'exit')).toEqual([0, null]);
    await play('ações', ['pedra', 'acoes'], 'pt-5.classic.custom');
  } finally {
    app.kill();
    await once(app, 'exit');
  }
});
