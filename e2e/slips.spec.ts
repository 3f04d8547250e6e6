/** Slips of the hand, which must not cost a round. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { returningProfile, temporaryFolder } from '../build/driver/profiles';
import { answersOf, expect, expectOutcome, expectRow, menuItem, test } from './support/fixtures';

/** Two clicks on one spot, with time between them for the first to change the screen. */
async function doubleClick(app, target, between) {
  const { x, y, width, height } = await target.boundingBox();
  await app.page.mouse.move(x + width / 2, y + height / 2);
  for (const clickCount of [1, 2]) {
    await app.page.mouse.down({ clickCount });
    await app.page.mouse.up({ clickCount });
    await between();
  }
  await app.settle();
}

test('Give up asks first, says what it costs, and Enter keeps playing', async ({ launch }) => {
  const app = await launch();
  await app.holdTime('2026-03-10T12:00:00');
  await app.menu('game.liar');
  await app.guess(...(await answersOf(app)));
  await app.page.clock.setSystemTime('2026-03-11T12:00:00');
  await app.menu('mode.daily');
  await app.menu('round.give-up');
  await expect(app.page.getByRole('dialog')).toContainText('Your streak of 1 ends. It costs 450 points.');
  await app.page.keyboard.press('Enter');
  await expect(app.page.locator('dialog, [data-outcome]')).toHaveCount(0);
  await app.giveUp();
  await expect(app.page.locator('[data-score]')).toHaveAttribute('data-score', '-450');
});

test('a double click on a language, and then on a game, is one action each', async ({ launch }) => {
  const app = await launch('', temporaryFolder());
  const { page } = app;
  await doubleClick(app, page.locator('[data-language="en"]'), () =>
    page.locator('[data-language]').first().waitFor({ state: 'detached' }),
  );
  await expect(page.locator('[data-home]')).toBeVisible();
  await doubleClick(app, page.locator('[data-game="classic"]'), () => app.settle());
  await expect(page.getByRole('dialog')).toContainText('How to play: Classic');
});

test('a double click on a pool word that lies over Enter only fills the row', async ({ launch }) => {
  const app = await launch('--game reverse --word crane');
  await app.resize(380, 560);
  await expect.poll(() => menuItem(app, 'view.pool')).toMatchObject({ checked: false });
  await app.menu('view.pool');
  await app.page.locator('[data-pool] .words').first().waitFor();
  await doubleClick(app, app.page.locator('[data-key="enter"]'), () =>
    app.page.locator('[data-pool]').waitFor({ state: 'detached' }),
  );
  await expect(app.page.locator('[data-row="0"][data-kind="current"]')).toHaveText(/^(\s*[A-Z]){5}\s*$/);
});

test('a double click on a key types its letter twice', async ({ launch }) => {
  const app = await launch('--word slice');
  await app.page.locator('[data-key="o"]').dblclick();
  await expectRow(app, 0, 'OO___');
});

test('the pool’s sheet makes way for Resume and for the result', async ({ launch }) => {
  const app = await launch('--game liar');
  await app.resize(380, 560);
  await app.holdTime();
  await app.guess('xylyl');
  await app.menu('view.pool');
  await expect(app.page.locator('[data-pool]')).toBeVisible();
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].emit('blur'));
  await app.page.getByRole('button', { name: 'Resume' }).click();
  await app.menu('view.pool');
  await app.page.clock.fastForward(90_000);
  await expectOutcome(app, 'timeout');
  await expect(app.page.locator('[data-pool]')).toHaveCount(0);
});

test('leaving a round while its pool is scrolling raises no error, and under Scramble a pool word does nothing', async ({
  launch,
}) => {
  const app = await launch('--game reverse --word crane');
  await app.page.locator('[data-pool] button').first().waitFor();
  await app.page.locator('[data-pool] [data-scrolls]').evaluate(async (list) => {
    list.querySelector('button').click();
    document.querySelector('[data-command="home"]').click();
    while (list.isConnected) await new Promise(requestAnimationFrame);
    list.dispatchEvent(new Event('scroll'));
  });
  await app.challenge({ game: 'reverse', answers: ['slice'], modifiers: ['scramble'] });
  await app.page.locator('[data-pool] button').first().click();
  await app.page.locator('[data-key="a"]').click();
  await expectRow(app, 0, 'A____');
});

test('a save that main refuses is not taken for saved', async ({ launch }) => {
  const app = await launch();
  await app.page.evaluate(() => void (crypto.randomUUID = () => 'not an id'));
  await app.menu('round.new');
  await expect(app.page.locator('[data-banner="refused"]')).toContainText('Letrap cannot save');
});

test('a round that cannot be drawn falls back to Home, and is kept', async ({ launch }) => {
  const app = await launch('--game classic --practice', returningProfile());
  await app.guess('xylyl');
  await app.settle();
  await app.quit();
  const stored = readFileSync(join(app.profile, 'saves/session.json'), 'utf8');

  const again = await launch('', app.profile);
  await again.menu('home');
  await again.page.evaluate(() => {
    String.prototype.toLocaleUpperCase = function () {
      if (String(this) === 'x') throw new RangeError('This letter cannot be drawn');
      return this.toUpperCase();
    };
  });
  await again.menu('round.new');
  await expect(again.page.locator('[data-banner]')).toContainText('could not be opened');
  await expect(again.page.locator('[data-home]')).toBeVisible();
  expect((await again.saved()).parked).toMatchObject([
    { id: JSON.parse(stored).session.current.id, moves: [{ word: 'xylyl' }] },
  ]);
});
