/** Where a result stands, and how it feels. */
import { addHistory, madeUpRounds, returningProfile } from '../build/driver/profiles';
import { expect, test } from './support/fixtures';

const MISSES = ['stare', 'cloud', 'brine', 'funky', 'might'];

/** Where they are once all motion is over. */
const boxesOf = ({ page }, selector) =>
  page.locator(selector).evaluateAll(async (elements) => {
    await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations()) animation.cancel();
    return elements.map((element) => element.getBoundingClientRect().toJSON());
  });

const resultOf = ({ page }) => expect(page.locator('[data-outcome]'));

test('no board moves when its round ends, and a wide window has the result beside it', async ({ launch }) => {
  const app = await launch();
  const games = [
    { game: 'classic', answers: ['crane'] },
    { game: 'reverse', answers: ['crane'], rules: ['take-backs'] },
    { game: 'liar', answers: ['crane'] },
    { game: 'evasive', answers: [] },
    { game: 'quad', answers: ['crane', 'plumb', 'shift', 'joker'] },
  ];
  let seed = 0;
  for (const [width, height] of [
    [380, 560],
    [960, 720],
    [1500, 950],
  ]) {
    await app.resize(width, height);
    for (const terms of games) {
      await app.challenge({ ...terms, seed: ++seed });
      await app.guess('fuzzy');
      const corners = async () =>
        (await boxesOf(app, '[data-board] [data-row="0"]')).map(({ x, y, width }) => [x, y, width]);
      const before = await corners();
      await app.giveUp();
      expect(await corners(), `${terms.game} at ${width}`).toEqual(before);
      const [[board], [result]] = [await boxesOf(app, '[data-board]'), await boxesOf(app, '[data-outcome]')];
      if (width === 1500 && terms.game !== 'quad')
        expect(result.left, terms.game).toBeGreaterThan(board.right);
    }
  }
});

test('a win, a narrow escape and a loss each have their own feeling', async ({ launch }) => {
  const app = await launch();
  for (const [seed, [feeling, guesses]] of [
    ['win', ['crane']],
    ['escape', [...MISSES, 'crane']],
    ['loss', [...MISSES, 'pixel']],
  ].entries()) {
    await app.challenge({ game: 'classic', answers: ['crane'], seed });
    await app.guess(...guesses);
    await resultOf(app).toHaveAttribute('data-feeling', feeling);
  }
});

test('a personal best is cheered as a record', async ({ launch }) => {
  const profile = returningProfile();
  const slow = madeUpRounds(30, { game: 'classic', language: 'en', kind: 'practice' });
  await addHistory(
    profile,
    slow.filter(({ result }) => result.guesses > 1),
  );
  const app = await launch('--game classic --practice', profile);
  await app.guess(...(await app.answers()));
  await resultOf(app).toHaveAttribute('data-feeling', 'record');
  await resultOf(app).toContainText('Personal best');
});

test('surviving Reverse, or ending a run with words, does not look like a loss', async ({ launch }) => {
  const app = await launch();
  await app.holdTime();
  await app.challenge({ game: 'reverse', answers: ['crane'] });
  await app.guess('fuzzy', 'mimic', 'cocos', 'check', 'clave');
  const colour = await app.page.locator('[data-outcome] h2').evaluate((h2) => getComputedStyle(h2).color);
  const [red, green] = colour.match(/\d+/g).map(Number);
  expect(green).toBeGreaterThan(red);

  await app.challenge({ game: 'sprint', answers: ['crane', 'plumb'] });
  await app.guess('crane');
  await app.page.clock.fastForward(600_000);
  await resultOf(app).toContainText('1 word solved');
  await expect(app.page.locator('[data-alarm]')).toHaveCount(0);
});

test('the rules show a tile that lies and a word that dodges', async ({ launch }) => {
  const app = await launch('--game liar');
  await app.menu('help.rules');
  const rows = app.page.locator('[data-shows="lie"]').getByRole('img');
  await expect(rows.first()).toHaveAccessibleName(/U, correct/);
  await expect(rows.last()).toHaveAccessibleName(/U, absent, it had claimed to be correct/);
  await app.closeDialog();
  await app.menu('game.evasive');
  await app.menu('help.rules');
  const dodge = app.page.locator('[data-shows="dodge"]');
  const guess = await dodge.getByRole('img').innerText();
  await expect(dodge.locator('s').first()).toHaveText(guess.replace(/\s/g, ''), { ignoreCase: true });
  await expect(dodge.locator('b')).not.toHaveCount(0);
});
