import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { killRepeatedly } from '../build/driver/crash';
import { electronPath } from '../build/driver/driver';
import { returningProfile, temporaryFolder } from '../build/driver/profiles';
import { isRoot } from '../build/setup/linux.js';
import { random } from '../shared/random';
import { expect, expectRow, linuxOnly, menuItem, statisticsOf, test } from './support/fixtures';

/** A copy of the profile that format 1 was released with. */
function sampleProfile(folder = temporaryFolder()) {
  cpSync(join(import.meta.dirname, 'profiles/format-1'), join(folder, 'saves'), { recursive: true });
  return folder;
}

function filesOf(profile) {
  const saves = join(profile, 'saves');
  const names = readdirSync(saves, { recursive: true }).filter((name) =>
    statSync(join(saves, name)).isFile(),
  );
  return Object.fromEntries(
    names.map((name) => [name.replaceAll('\\', '/'), readFileSync(join(saves, name), 'utf8')]),
  );
}

async function expectSampleWhole(app) {
  await expectRow(app, 0, 'SERÃO');
  expect(await statisticsOf(app)).toMatchObject({ played: '2', wins: '1' });
}

function wrapper(command) {
  const path = join(temporaryFolder(), 'wrapper');
  writeFileSync(path, `#!/bin/sh\nexec ${command} "${electronPath}" "$@"\n`, { mode: 0o755 });
  return { wrapper: path };
}

test('the format 1 sample profile opens whole', async ({ launch }) => {
  const app = await launch('', sampleProfile());
  await expectSampleWhole(app);
  expect(await menuItem(app, 'theme.dark')).toMatchObject({ checked: true });
  await app.guess('mundo');
  await expect(app.page.locator('[data-message]')).toContainText(/tem de ser|precisa ter/);
  await app.chooseFile(join(app.profile, 'all.json'));
  await app.menu('history.export');
  await expect(app.page.locator('[data-banner]')).toHaveText('Histórico exportado, com 10 partidas.');

  const { rounds } = JSON.parse(readFileSync(join(app.profile, 'all.json'), 'utf8'));
  const liar = rounds.find(({ setup }) => setup.game === 'liar');
  await app.menu('language.en');
  await app.menu('game.liar');
  await app.menu('history.archive');
  await app.page.getByRole('button', { name: 'Previous month' }).waitFor();
  while ((await app.page.locator(`[data-day="${liar.setup.day}"]`).count()) === 0)
    await app.page.getByRole('button', { name: 'Previous month' }).click();
  await app.page.locator(`[data-day="${liar.setup.day}"]`).click();
  await expect(app.page.locator('[data-score]')).toHaveAttribute('data-score', String(liar.result.score));
  await expect(app.page.locator('[data-tile][data-lie]')).toHaveCount(2);
});

const DAMAGE = {
  truncated: (path) => truncateSync(path, 25),
  emptied: (path) => truncateSync(path, 0),
  'of the wrong shape': (path) => writeFileSync(path, '{"format":1,"session":[],"width":"wide"}\n'),
};

for (const name of ['session.json', 'window.json', 'history/pt-classic-practice.jsonl'].flatMap((main) => [
  main,
  main.replace('.', '.backup.'),
])) {
  for (const [kind, damage] of Object.entries(DAMAGE)) {
    test(`${name} ${kind}: nothing is lost`, async ({ launch }) => {
      const profile = sampleProfile();
      damage(join(profile, 'saves', name));
      const damaged = filesOf(profile)[name];
      const app = await launch('', profile);
      await expectSampleWhole(app);
      expect(
        await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getSize()),
      ).toEqual([820, 640]);
      // An empty history file is one that is behind, not one that cannot be read.
      const isBehind = name.endsWith('.jsonl') && damaged === '';
      if (!isBehind || !name.includes('backup'))
        await expect(app.page.locator('[data-banner]')).toContainText('foi recuperado');
      const files = filesOf(profile);
      expect(
        Object.keys(files)
          .filter((file) => file.includes('.damaged-'))
          .map((file) => files[file]),
      ).toEqual(isBehind ? [] : [damaged]);
      expect(files[name.replace('.backup', '')]).toBe(files[name.replace(/(\.backup)?\./, '.backup.')]);
    });
  }
}

test('with the session and its backup both damaged, the history is still there', async ({ launch }) => {
  const profile = sampleProfile();
  for (const name of ['session.json', 'session.backup.json']) truncateSync(join(profile, 'saves', name), 25);
  const app = await launch('--language pt --game classic --practice', profile);
  await expect(app.page.locator('[data-banner]')).toContainText('guardados à parte');
  await app.closeDialog();
  expect(await statisticsOf(app)).toMatchObject({ played: '2' });
});

test('a profile from a newer version is never written to', async ({ launch }) => {
  const profile = sampleProfile();
  writeFileSync(join(profile, 'saves/session.json'), '{"format":2,"whatever":"comes next"}');
  const before = filesOf(profile);
  const app = await launch('', profile);
  await expect(app.page.locator('[data-banner]')).toContainText('Letrap mais novo');
  await app.menu('round.give-up');
  await app.resize(600, 700);
  await app.quit();
  expect(filesOf(profile)).toEqual(before);
});

test('a crashed page comes back on the same round', async ({ launch }) => {
  const app = await launch('--word slice');
  await app.guess('crane');
  await app.settle();
  const rowAfterCrash = await app.electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    process.kill(webContents.getOSProcessId(), 'SIGKILL');
    await new Promise((resolve) => webContents.once('did-finish-load', resolve));
    return webContents.executeJavaScript(`new Promise(function look(resolve) {
      const row = document.querySelector('[data-row]');
      row ? resolve(row.textContent) : requestAnimationFrame(() => look(resolve));
    })`);
  });
  expect(rowAfterCrash.replace(/\s/g, '')).toBe('CRANE');
});

test('kills at random moments lose nothing', async ({ display }) => {
  const faults = [];
  for await (const fault of killRepeatedly(display, returningProfile(), 5, random(1, 'kills')))
    faults.push(fault);
  expect(faults).toEqual([null, null, null, null, null]);
});

test.describe('when the disk fails', () => {
  linuxOnly();

  test('a short write is noticed, and the last good copy is kept', () => {
    const script = join(import.meta.dirname, 'support/short-write.ts');
    const { stdout } = spawnSync(process.execPath, ['--import', 'tsx', script, temporaryFolder()], {
      encoding: 'utf8',
    });
    expect(JSON.parse(stdout)).toEqual({ reopened: { text: 'saved' }, news: ['cannot-save', 'recovered'] });
  });

  test('a full disk is reported, and everything is saved once there is room', async ({ launch }) => {
    const disk = temporaryFolder();
    const profile = temporaryFolder();
    const isMounted = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=256k', 'tmpfs', disk]).status === 0;
    test.skip(!isMounted, 'needs the right to mount a small disk');
    try {
      sampleProfile(disk);
      execFileSync('ln', ['-s', join(disk, 'saves'), join(profile, 'saves')]);
      const app = await launch('', profile);
      await expectSampleWhole(app);
      expect(() => writeFileSync(join(disk, 'filler'), Buffer.alloc(1e6))).toThrow('ENOSPC');
      await app.menu('round.give-up');
      await expect(app.page.locator('[data-banner]')).toContainText('não consegue salvar');
      await app.menu('round.new');
      rmSync(join(disk, 'filler'));
      await app.guess('zebus');
      await expect(app.page.locator('[data-banner]')).toHaveCount(0);
      await app.kill();
      const again = await launch('', profile);
      await expectRow(again, 0, 'ZEBUS');
      expect(await statisticsOf(again)).toMatchObject({ played: '3' });
      await again.quit();
    } finally {
      spawnSync('umount', ['--lazy', disk]);
    }
  });

  for (const part of ['saves', '.']) {
    test(`a read-only folder (${part}) still opens and plays`, async ({ launch }) => {
      const profile = sampleProfile();
      const before = filesOf(profile);
      execFileSync('chmod', ['-R', 'a-w', join(profile, part)]);
      try {
        // Root obeys file modes only without this capability.
        const app = await launch('', profile, isRoot ? wrapper('setpriv --bounding-set=-dac_override') : {});
        await expectSampleWhole(app);
        await app.menu('round.give-up');
        await expect(app.page.locator('[data-banner]')).toContainText('não consegue salvar');
        await app.quit();
        expect(filesOf(profile)).toEqual(before);
      } finally {
        execFileSync('chmod', ['-R', 'u+w', profile]);
      }
    });
  }
});
