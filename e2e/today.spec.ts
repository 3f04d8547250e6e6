/** A daily player's week. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { returningProfile, temporaryFolder } from '../build/driver/profiles';
import { PRESET_IDS } from '../shared/rules/presets';
import { clipboardOf, expect, statisticsOf, test } from './support/fixtures';

const WORDLE = {
  gamesPlayed: 100,
  currentStreak: 40,
  maxStreak: 40,
  guesses: { 1: 0, 2: 6, 3: 30, 4: 40, 5: 15, 6: 4, fail: 5 },
};

test('a week: a streak brought in, each day in one sitting, one summary, a missed day and the recap', async ({
  launch,
}) => {
  test.setTimeout(120_000);
  const app = await launch('', returningProfile({ learned: [] }));
  const { page } = app;
  const requests = [];
  page.on('request', (request) => /^(https?|wss?):/.test(request.url()) && requests.push(request.url()));
  const click = (name) => page.getByRole('button', { name, exact: true }).click();
  async function wakeOn(date) {
    await page.clock.setFixedTime(new Date(2027, 2, date, 9));
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await expect(page.locator('[data-today] h2')).toHaveText(`Today #${424 + date}`);
  }
  async function playNext(game) {
    await page.locator(`[data-next="${game}"]`).click();
    await app.settle();
    await app.guess('xylyl', ...(await app.answers()));
    await page.locator('[data-outcome="won"]').waitFor();
  }

  await wakeOn(1);
  await expect(page.locator('[data-today] [data-game]')).toHaveCount(4);
  for (const game of ['reverse', 'twist', 'quad']) await page.locator(`[data-star="${game}"]`).click();
  await expect(page.locator('[data-star="quad"]')).toBeFocused();
  await expect(page.locator('[data-game]')).toHaveCount(PRESET_IDS.length);
  await click('Coming from another game? Bring your streak');
  await page.getByLabel('Played').fill('90');
  await page.getByLabel('3 guesses').fill('95');
  await click('Bring it in');
  await expect(page.locator('form')).toContainText(
    'The guesses add up to 95 wins, but you played only 90 games.',
  );
  const file = join(temporaryFolder(), 'statistics.json');
  writeFileSync(file, JSON.stringify({ statistics: WORDLE }));
  await page.locator('[type="file"]').setInputFiles(file);
  await expect(page.locator('form')).toContainText('95 wins and 5 losses');
  await click('Bring it in');
  await expect(page.locator('[data-brought]')).toContainText('100 games and a streak of 40');
  await click('Close');

  for (const [date, streak] of [
    [1, 41],
    [2, 42],
    [3, 43],
    [5, 1],
    [6, 2],
    [7, 3],
  ]) {
    await wakeOn(date);
    await playNext('classic');
    await expect(page.locator('[data-streak]')).toHaveText(
      date === 1 ? 'Streak 41, your longest yet' : `Streak ${streak}`,
    );
    if (date === 1) await expect(page.locator('[data-coach]')).toContainText('the coach');
    await playNext('duo');
    await playNext('quad');
    await click('See your day');
    await click('Copy');
    await expect(page.locator('dialog')).toContainText('Your day was copied');
    if (date === 2)
      expect((await clipboardOf(app)).split('\n')).toEqual([
        'Letrap #426 (EN) · 3 of 3 won',
        '🟩 Classic 2/6 🔥42',
        '🟩 Duo 3/7 🔥2',
        '🟩 Quad 5/9 🔥2',
      ]);
    await click('Close');
    await click('Today');
    await expect(page.locator('[data-game="duo"]')).toContainText('Won 3/7');
  }

  await wakeOn(8);
  await click('Statistics of all games');
  await expect(page.locator('[data-recap] dd')).toHaveText(['3/3', '3/3', '3/3', '–', '3/3', '3/3', '3/3']);
  await expect(page.locator('[data-recap]')).toContainText('You won 18 of 18 dailies.');
  await expect(page.locator('[data-year]')).toHaveAttribute('data-year', '6');
  await expect(page.locator('[data-statistic]')).toHaveText(['118', '95.8%', '43', '6']);
  await click('Classic 100 brought in');
  await click('Change or remove');
  await click('Remove');
  await expect(page.locator('[data-statistic="played"]')).toHaveText('6');
  await click('Milestones');
  await expect(page.locator('[data-milestone="quad"]')).toHaveAttribute('data-earned', 'true');
  expect(requests).toEqual([]);
});

test('the twist names its game, and the day is copied from the menu as text or a picture', async ({
  launch,
}) => {
  const app = await launch();
  await app.page.clock.setFixedTime(new Date(2027, 2, 1, 9));
  await app.menu('game.twist');
  await expect(app.page.locator('hgroup h1')).toHaveText(/^Twist: ./);
  const name = await app.page.locator('hgroup h1').textContent();
  await app.giveUp();
  await app.menu('day.share');
  await expect.poll(() => clipboardOf(app)).toContain(`0 of 1 won\n⬜ ${name} `);
  expect(await statisticsOf(app)).toMatchObject({ played: '1', losses: '1' });
  await app.menu('day.summary');
  await app.page.getByRole('button', { name: 'Picture', exact: true }).click();
  await expect(app.page.locator('dialog')).toContainText('Picture copied');
});
