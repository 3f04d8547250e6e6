import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { killWhileMigrating, oldLogsIn } from '../build/driver/crash';
import {
  oldPractice,
  oldProfile,
  recordedFile,
  recordedProfile,
  recordedRounds,
} from '../build/driver/old-profiles';
import { savedFiles } from '../build/storage-model/saves';
import { random } from '../shared/basics/random';
import { migrateRound } from '../shared/records/format-1/migrate';
import { expect, expectRow, menuItem, statisticsOf, test, textOf } from './support/fixtures';
import { banner, expectSampleWhole, sampleProfile, windowSize } from './support/saves';

const shown = JSON.parse(recordedFile('shown.json'));

test('the recorded profile of release 1.0 opens whole', async ({ launch }) => {
  const profile = recordedProfile();
  const before = savedFiles(profile);
  const app = await launch('', profile);
  expect(await menuItem(app, 'theme.dark')).toMatchObject({ checked: true });
  await expect(app.page.locator('[data-clock]')).toHaveText('0:40');
  const { played, wins } = shown.statistics['en/liar/practice'];
  expect(await statisticsOf(app)).toMatchObject({ played: String(played), wins: String(wins) });

  await app.menu('game.endless');
  await expect.poll(async () => (await app.saved()).current.game).toBe('endless');
  await expect.poll(async () => (await app.saved()).unfiled).toEqual([]);
  const { current, parked } = await app.saved();
  const unfinished = Object.keys(shown.rounds).filter((id) => shown.rounds[id].outcome === null);
  expect([current, ...parked].map(({ id }) => id).sort()).toEqual(unfinished.sort());

  const path = join(profile, 'all.json');
  await app.chooseFile(path);
  await app.menu('history.export');
  await expect(banner(app, 'transfer')).toContainText('127');
  const { rounds } = JSON.parse(readFileSync(path, 'utf8'));
  expect(new Set(rounds)).toEqual(new Set(recordedRounds().map(migrateRound)));
  await expect(app.page.locator('[data-banner]')).toHaveCount(1);

  await expect.poll(() => oldLogsIn(profile)).toBe(0);
  await app.quit();
  const after = savedFiles(profile);
  for (const [name, text] of Object.entries(before)) expect(after[`format-1/${name}`], name).toBe(text);
});

test('the format 1 sample keeps its language, window, rules and half-typed rows', async ({ launch }) => {
  const app = await launch('', sampleProfile(1));
  await expectSampleWhole(app);
  expect(await windowSize(app)).toEqual([820, 640]);
  await app.guess('mundo');
  await expect(app.page.locator('[data-message]')).toContainText(/precisa (ser|ter)/);
  await app.menu('language.en');
  await app.menu('game.liar-hard');
  await expect.poll(async () => (await app.saved()).current).toMatchObject({ draft: 'st', suspects: [1] });
});

test('an export of release 1.0 imports', async ({ launch }) => {
  const app = await launch('--game classic --practice');
  const path = join(app.profile, 'old.json');
  writeFileSync(path, recordedFile('export.json'));
  await app.chooseFile(path);
  await app.menu('history.import');
  await expect(banner(app, 'transfer')).toContainText('127');
  expect(await statisticsOf(app)).toMatchObject({
    played: String(shown.statistics['en/classic/practice'].played),
  });
});

test('the window plays while 50,000 rounds migrate', async ({ launch }) => {
  const profile = oldProfile(oldPractice(50_000));
  const app = await launch('--game classic --word slice', profile);
  await app.guess('crane');
  await app.settle();
  expect([await textOf(app, 0), oldLogsIn(profile) > 0]).toEqual(['CRANE', true]);
  await expect.poll(() => oldLogsIn(profile), { timeout: 60_000 }).toBe(0);
  await app.kill();
  await expectRow(await launch('', profile), 0, 'CRANE');
});

test('kills during a migration lose nothing', async ({ display }) => {
  const faults = [];
  for await (const fault of killWhileMigrating(display, 3, random(1, 'kills'))) faults.push(fault);
  expect(faults).toEqual([null, null, null]);
});
