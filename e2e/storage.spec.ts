import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  chmodSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { killRepeatedly } from '../build/driver/crash';
import { onDisplay } from '../build/driver/display';
import { electronPath } from '../build/driver/driver';
import { addHistory, madeUpRounds, returningProfile, temporaryFolder } from '../build/driver/profiles';
import { isRoot } from '../build/setup/linux.js';
import { savedFiles, setAside, twinOf } from '../build/storage-model/saves';
import { writeLines } from '../main/storage/lines';
import { random } from '../shared/basics/random';
import { todayAt } from '../shared/round/calendar';
import { expect, expectOutcome, expectRow, linuxOnly, statisticsOf, test } from './support/fixtures';
import { banner, expectSampleWhole, sampleProfile, windowSize } from './support/saves';

const LOG = 'history/pt-5.classic.practice.jsonl';

/** Root obeys file modes only without these capabilities. */
function obeyingModes() {
  const wrapper = join(temporaryFolder(), 'wrapper');
  const command = `setpriv --bounding-set=-dac_override,-dac_read_search "${electronPath}"`;
  writeFileSync(wrapper, `#!/bin/sh\nexec ${command} "$@"\n`, { mode: 0o755 });
  return isRoot ? { wrapper } : {};
}

function sessionOf(profile) {
  return JSON.parse(savedFiles(profile)['session.json']).session;
}

async function importRounds(app, rounds) {
  const path = join(app.profile, 'rounds.jsonl');
  writeFileSync(path, [...writeLines(rounds)].join(''));
  await app.chooseFile(path);
  await app.menu('history.import');
  await expect(banner(app, 'transfer')).toBeVisible();
}

for (const name of ['session.json', 'window.backup.json', LOG]) {
  test(`${name} cut short: nothing is lost`, async ({ launch }) => {
    const profile = sampleProfile();
    truncateSync(join(profile, 'saves', name), 25);
    const damaged = savedFiles(profile)[name];
    const app = await launch('', profile);
    await expectSampleWhole(app);
    expect(await windowSize(app)).toEqual([820, 640]);
    await expect(banner(app, 'recovered')).toBeVisible();
    await app.quit();
    const files = savedFiles(profile);
    expect([setAside(profile), files[name]]).toEqual([[damaged], files[twinOf(name)]]);
  });
}

test('with the session and its backup both damaged, the history is still there', async ({ launch }) => {
  const profile = sampleProfile();
  for (const name of ['session.json', 'session.backup.json']) truncateSync(join(profile, 'saves', name), 25);
  const app = await launch('--language pt --game classic --practice', profile);
  await expect(banner(app, 'damaged')).toBeVisible();
  await app.closeDialog();
  expect(await statisticsOf(app)).toMatchObject({ played: '2' });
});

test('a profile with a game from a newer release is never written to', async ({ launch }) => {
  const profile = sampleProfile();
  writeFileSync(
    join(profile, 'saves/session.json'),
    savedFiles(profile)['session.json'].replace('"duo"', '"chess"'),
  );
  const before = savedFiles(profile);
  const app = await launch('', profile);
  await expect(banner(app, 'newer')).toBeVisible();
  await app.giveUp();
  await app.resize(600, 700);
  await app.quit();
  expect(savedFiles(profile)).toEqual(before);
});

test('a stored round that cannot have been played does not stop the app from opening', async ({ launch }) => {
  const profile = sampleProfile();
  const session = sessionOf(profile);
  session.current.deal.answers = [];
  for (const name of ['session.json', 'session.backup.json'])
    writeFileSync(join(profile, 'saves', name), JSON.stringify({ format: 2, serial: 1, session }));
  const app = await launch('', profile);
  await expect(banner(app, 'damaged')).toBeVisible();
  await expect(app.page.locator('[data-board]')).toHaveCount(0);
  await expect.poll(() => app.saved()).toMatchObject({ current: null, settings: session.settings });
});

test('a lost daily stays lost when both copies of an older session are put back', async ({ launch }) => {
  const app = await launch('--game classic');
  await app.guess('xylyl');
  await app.settle();
  const older = readFileSync(join(app.profile, 'saves/session.json'));
  await app.giveUp();
  await expectOutcome(app, 'lost');
  await app.quit();
  for (const name of ['session.json', 'session.backup.json'])
    writeFileSync(join(app.profile, 'saves', name), older);
  await expectOutcome(await launch('', app.profile), 'lost');
});

test('importing the daily that is open finishes it', async ({ launch }) => {
  const app = await launch('--game classic');
  await app.guess('xylyl');
  const [daily] = madeUpRounds(1, { game: 'classic', language: 'en', kind: 'daily' }, todayAt(Date.now()));
  await importRounds(app, [daily]);
  await expectOutcome(app, daily.result.outcome);
  expect((await app.saved()).current.id).toBe(daily.id);
  await expect(banner(app, 'transfer')).toContainText('Added 1 round');
});

test('rounds that a sync tool adds while the app runs outlast an import', async ({ launch }) => {
  const rounds = madeUpRounds(6, { game: 'classic', language: 'pt', kind: 'practice' });
  const profile = returningProfile({ language: 'pt' });
  await addHistory(profile, rounds.slice(0, 2));
  const app = await launch('--game classic --practice', profile);
  expect(await statisticsOf(app)).toMatchObject({ played: '2' });
  appendFileSync(join(profile, 'saves', LOG), [...writeLines(rounds.slice(2, 5))].join(''));
  await importRounds(app, rounds.slice(5));
  expect(await statisticsOf(app)).toMatchObject({ played: '6' });
  await app.quit();
  expect(savedFiles(profile)[twinOf(LOG)]).toBe([...writeLines(rounds)].join(''));
});

test.describe('in mid-clock', () => {
  /** A Liar round with a row half typed, whose last second and a half no regular save has caught. */
  async function running(launch) {
    const app = await launch('--game liar --word slice');
    await app.holdTime();
    await app.guess('crane');
    await app.page.clock.fastForward(30_100);
    await app.page.keyboard.type('st');
    await app.page.clock.fastForward(1500);
    await expect(app.page.locator('[data-clock]')).toHaveText('0:59');
    expect((await app.saved()).current).toMatchObject({ elapsed: 30_101, draft: '' });
    return app;
  }

  async function expectResumed(app) {
    await expect(app.page.locator('[data-clock]')).toHaveText('0:59');
    expect(sessionOf(app.profile).current.elapsed).toBe(31_601);
    await app.menu('round.pause');
    await expectRow(app, 1, 'ST___');
  }

  test('quitting keeps the time to the millisecond, and the row', async ({ launch }) => {
    const app = await running(launch);
    await app.quit();
    await expectResumed(await launch('', app.profile));
  });

  for (const event of ['suspend', 'lock-screen']) {
    test(`${event} stops the clock and saves, so the hours away cost nothing`, async ({ launch }) => {
      const app = await running(launch);
      const isHeard = () => app.electron.evaluate(({ powerMonitor }, name) => powerMonitor.emit(name), event);
      await expect.poll(isHeard).toBe(true);
      await app.settle();
      await app.page.clock.fastForward('08:00:00');
      await app.settle();
      await app.kill();
      await expectResumed(await launch('', app.profile));
    });
  }
});

test('closing the window from its frame keeps a half-typed row', async ({ launch, display }) => {
  linuxOnly();
  const app = await launch('--game classic');
  await app.settle();
  await app.page.keyboard.type('cran');
  await expectRow(app, 0, 'CRAN_');
  const exit = once(app.electron.process(), 'exit');
  onDisplay(display, 'xdotool', 'key', 'alt+F4');
  expect(await exit).toEqual([0, null]);
  expect(sessionOf(app.profile).current.draft).toBe('cran');
  await expectRow(await launch('', app.profile), 0, 'CRAN_');
});

test('a window that was larger than the screen opens inside it', async ({ launch, display }) => {
  linuxOnly();
  // At this scale the display is 600 points high.
  const app = await launch('--force-device-scale-factor=2', sampleProfile());
  const geometry = onDisplay(display, 'xdotool', 'getactivewindow', 'getwindowgeometry', '--shell');
  const [top, height] = [/Y=(\d+)/, /HEIGHT=(\d+)/].map((field) => Number(field.exec(geometry)[1]));
  expect(await windowSize(app)).toEqual([820, 560]);
  expect(top + height).toBeLessThanOrEqual(1200);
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
    const { answers, news, before, after } = JSON.parse(stdout);
    expect([answers.flat(), news, after]).toEqual([[true, true, false, false], ['cannot-save'], before]);
  });

  test('a full disk is reported, and everything is saved once there is room', async ({ launch }) => {
    const disk = temporaryFolder();
    const profile = temporaryFolder();
    const isMounted = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=256k', 'tmpfs', disk]).status === 0;
    test.skip(!isMounted, 'needs the right to mount a small disk');
    try {
      sampleProfile(2, disk);
      execFileSync('ln', ['-s', join(disk, 'saves'), join(profile, 'saves')]);
      const app = await launch('', profile);
      await expectSampleWhole(app);
      expect(() => writeFileSync(join(disk, 'filler'), Buffer.alloc(1e6))).toThrow('ENOSPC');
      await app.giveUp();
      await expect(banner(app, 'cannot-save')).toBeVisible();
      await app.menu('round.new');
      rmSync(join(disk, 'filler'));
      await app.guess('mundo');
      await expect(app.page.locator('[data-banner]')).toHaveCount(0);
      await app.settle();
      await app.kill();
      const again = await launch('', profile);
      await expectRow(again, 0, 'MUNDO');
      expect(await statisticsOf(again)).toMatchObject({ played: '3' });
      await again.quit();
    } finally {
      spawnSync('umount', ['--lazy', disk]);
    }
  });

  test('files that cannot be read at launch are left alone, and come back once they can', async ({
    launch,
  }) => {
    const profile = sampleProfile();
    const before = savedFiles(profile);
    const paths = ['session.json', LOG]
      .flatMap((name) => [name, twinOf(name)])
      .map((name) => join(profile, 'saves', name));
    for (const path of paths) chmodSync(path, 0);
    const app = await launch('', profile, obeyingModes());
    await expect(banner(app, 'unreadable')).toBeVisible();
    await app.link('letrap://play?language=pt&game=duo');
    await app.settle();
    expect(paths.map((path) => statSync(path).mode & 0o777)).toEqual([0, 0, 0, 0]);

    const reloaded = app.page.waitForEvent('load');
    for (const path of paths) chmodSync(path, 0o644);
    await reloaded;
    await expectSampleWhole(app);
    await expect(app.page.locator('[data-banner]')).toHaveCount(0);
    expect([setAside(profile), savedFiles(profile)[LOG]]).toEqual([[], before[LOG]]);
  });

  for (const part of ['saves', '.']) {
    test(`a read-only folder (${part}) still opens and plays`, async ({ launch }) => {
      const profile = sampleProfile();
      const before = savedFiles(profile);
      execFileSync('chmod', ['-R', 'a-w', join(profile, part)]);
      try {
        const app = await launch('', profile, obeyingModes());
        await expectSampleWhole(app);
        await app.giveUp();
        await expect(banner(app, 'cannot-save')).toBeVisible();
        await app.quit();
        expect(savedFiles(profile)).toEqual(before);
      } finally {
        execFileSync('chmod', ['-R', 'u+w', profile]);
      }
    });
  }
});
