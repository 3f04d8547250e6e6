import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addHistory, madeUpRounds, returningProfile, temporaryFolder } from '../build/driver/profiles';
import { LARGEST_EXPORT_MB } from '../shared/records/export-file';
import { answersOf, expect, expectOutcome, expectRow, statisticsOf, test } from './support/fixtures';

const practice = { game: 'classic', language: 'en', kind: 'practice' } as const;

test('a finished daily stays finished and counts once', async ({ launch }) => {
  const app = await launch('--game classic');
  await app.guess(...(await answersOf(app)));
  await expect(app.page.locator('[data-countdown]')).toContainText(/Next daily in .*\d+ min/);
  for (const id of ['rule.keep-found', 'game.duo', 'game.classic'] as const) await app.menu(id);
  await expectOutcome(app, 'won');
  await app.quit();
  const again = await launch('--game classic', app.profile);
  await expectOutcome(again, 'won');
  expect(await statisticsOf(again)).toMatchObject({ played: '1', wins: '1' });
});

test('midnight: a begun daily counts for its own day, and the new one is offered', async ({ launch }) => {
  const app = await launch();
  await app.holdTime('2026-03-10T23:59:00');
  await app.menu('game.classic');
  await app.guess('xylyl');
  await app.page.clock.fastForward(120_000);
  await app.guess(...(await answersOf(app)));
  await expect(app.page.locator('hgroup')).toContainText('Daily #69');
  await app.page.getByRole('button', { name: 'Play today’s daily' }).click();
  await expect(app.page.locator('hgroup')).toContainText('Daily #70');
  await app.page.clock.fastForward(24 * 3_600_000);
  await expect(app.page.locator('hgroup')).toContainText('Daily #71');
  expect(await statisticsOf(app)).toMatchObject({ wins: '1', currentStreak: '0', longestStreak: '1' });
});

test('a clock set forward and back loses nothing and replays nothing', async ({ launch }) => {
  const app = await launch();
  await app.holdTime('2026-03-10T12:00:00');
  for (const date of ['2026-03-10', '2031-01-01', '2026-03-11']) {
    await app.page.clock.setSystemTime(`${date}T12:00:00`);
    await app.link('letrap://play?game=classic');
    await app.guess(...(await answersOf(app)));
  }
  expect(await statisticsOf(app)).toMatchObject({ played: '3', currentStreak: '2' });
  await app.page.clock.setSystemTime('2026-03-10T12:00:00');
  await app.menu('mode.daily');
  await expect(app.page.locator('hgroup')).toContainText('Daily #69');
  await expectOutcome(app, 'won');
});

test('the archive opens past dailies but not future ones, and makes no streak', async ({ launch }) => {
  const app = await launch();
  await app.holdTime('2026-02-10T12:00:00');
  await app.menu('history.archive');
  await expect(app.page.locator('[data-day="42"]')).toBeDisabled();
  await app.page.getByRole('button', { name: 'Previous month' }).click();
  await expect(app.page.getByRole('button', { name: 'Previous month' })).toBeDisabled();
  await app.page.locator('[data-day="1"]').click();
  await expect(app.page.locator('hgroup')).toContainText('Archive #1');
  await app.guess(...(await answersOf(app)));
  expect(await statisticsOf(app)).toMatchObject({ wins: '1', longestStreak: '0' });
});

test('custom rounds count in no statistics', async ({ launch }) => {
  const app = await launch('--word slice');
  await app.guess('slice');
  expect(await statisticsOf(app)).toMatchObject({ played: '0' });
});

test('past rounds are listed, a page at a time, and reopen', async ({ launch }) => {
  const rounds = madeUpRounds(45, practice);
  const profile = returningProfile({ mode: 'practice' });
  await addHistory(profile, rounds);
  const app = await launch('', profile);
  await app.menu('history.statistics');
  await app.page.getByRole('button', { name: 'Show more' }).click();
  await expect(app.page.locator('[data-past-rounds] li')).toHaveCount(45);
  await app.page.locator('[data-past-rounds] button').last().click();
  await expectRow(app, 0, rounds[0].moves[0].word.toUpperCase());
  await expectOutcome(app, rounds[0].result.outcome);
  expect(await statisticsOf(app)).toMatchObject({ played: '45' });
});

test('an export imports once on another computer, and a bad file changes nothing', async ({ launch }) => {
  const file = join(temporaryFolder(), 'history.json');
  const profile = returningProfile();
  await addHistory(profile, madeUpRounds(12, practice));
  const home = await launch('', profile);
  await home.chooseFile(file);
  await home.menu('history.export');
  await expect(home.page.locator('[data-banner]')).toHaveText('Exported 12 rounds.');
  await home.quit();

  const away = await launch('--game classic --practice');
  await away.giveUp();
  await away.chooseFile(file);
  const exported = readFileSync(file, 'utf8');
  const attempts = [
    [() => writeFileSync(file, exported.slice(0, 900)), 'cut short'],
    [() => writeFileSync(file, `\uFEFF${exported}`, 'utf16le'), 'not UTF-8'],
    [
      () => writeFileSync(file, exported.replace(/"won":\w+(?![^]*"won":)/, '"won":"maybe"')),
      'round 12 of the file is damaged (result.won)',
    ],
    [() => truncateSync(file, LARGEST_EXPORT_MB * 1e6 + 1), 'over the limit of'],
    [() => writeFileSync(file, `\uFEFF${exported.replaceAll('\n', '\r\n')}`), 'Added 12 rounds.'],
    [() => writeFileSync(file, exported), 'Added 0 rounds. Already here: 12.'],
  ] as const;
  for (const [prepare, message] of attempts) {
    prepare();
    await away.menu('history.import');
    await expect(away.page.locator('[data-banner]')).toContainText(message);
  }
  expect(await statisticsOf(away)).toMatchObject({ played: '13' });
});
