import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addHistory, madeUpRounds, returningProfile } from '../build/driver/profiles';
import { expect, test, textOf } from './support/fixtures';

async function openTraining(app) {
  await app.menu('training.open');
  await app.page.locator('[data-lesson]').waitFor();
}

function outcomesOf({ page }) {
  return page.locator('[data-puzzle]').evaluateAll((all) => all.map((button) => button.dataset.puzzle));
}

async function scoredBy({ page }) {
  return (await page.evaluate(() => window.letrap.request('training')))?.scores.length ?? 0;
}

test('a costly guess becomes a puzzle, is judged, and comes back two days after a miss', async ({
  launch,
}) => {
  const profile = returningProfile();
  const [round] = madeUpRounds(1, { game: 'classic', language: 'en', kind: 'practice' });
  const moves = ['crane', 'round', 'sound', 'found', 'hound', 'mound'].map((word) => ({
    type: 'guess',
    word,
    at: 1,
  }));
  const result = { ...round.result, outcome: 'lost', won: false, guesses: 6, answers: ['wound'] };
  await addHistory(profile, [{ ...round, deal: { ...round.deal, answers: ['wound'] }, moves, result }]);
  let app = await launch('--game classic', profile);
  await app.holdTime('2027-03-01T12:00');
  await app.page.clock.fastForward(10_000);
  await openTraining(app);
  await expect(app.page.locator('[data-lesson="family"]')).toContainText('From your round of January 1');
  await expect(app.page.locator('[data-mistake]')).toBeVisible();
  await app.page.getByRole('button', { name: 'Hint' }).click();
  await expect(app.page.locator('dialog')).toContainText('The gap in _OUND could be');
  await app.guess('zzzzz');
  await expect(app.page.locator('dialog')).toContainText('Not a valid word');
  await app.guess('pound');
  await expect(app.page.locator('[data-verdict="missed"]')).toContainText('There is better than POUND');
  await expect(app.page.locator('dialog')).toContainText('This one comes back in 2 days.');
  const choice = await app.page.locator('[data-choice]').getAttribute('data-choice');
  await app.page.locator('[data-again]').click();
  await app.guess(choice);
  await app.page.locator('[data-verdict="passed"]').waitFor();
  expect(await outcomesOf(app)).toEqual(['missed', 'open', 'open']);
  await app.closeDialog();
  expect(await textOf(app, 0)).toBe('_____');
  await app.quit();

  app = await launch('', profile);
  await app.holdTime('2027-03-03T12:00');
  await app.page.clock.fastForward(10_000);
  await openTraining(app);
  await expect(app.page.locator('[data-origin]')).toHaveText('Back for another try');
  for (const key of [...choice, 'enter']) await app.page.locator(`dialog [data-key="${key}"]`).click();
  await expect.poll(() => outcomesOf(app)).toEqual(['passed', 'open', 'open']);
});

test('a new player gets three from stock, in Portuguese, even over a damaged file', async ({ launch }) => {
  const profile = returningProfile({ language: 'pt', locale: 'pt', length: 6 });
  writeFileSync(join(profile, 'saves/training.json'), '{"format":');
  const app = await launch('', profile);
  await openTraining(app);
  for (let puzzle = 0; puzzle < 3; puzzle++) {
    await expect(app.page.locator('[data-origin]')).toHaveText('Do caderno do treinador');
    await app.page.getByRole('button', { name: 'Ver solução' }).click();
    await expect(app.page.locator('[data-choice]')).toContainText(/O treinador joga \p{Lu}{6}/u);
    await app.page.keyboard.press('Enter');
  }
  await expect(app.page.locator('dialog')).toContainText('Por hoje é só.');
  await app.closeDialog();
  await expect.poll(() => app.page.workers()).toEqual([]);
});

test('Training can be closed while a try is being judged', async ({ launch }) => {
  const app = await launch('');
  await openTraining(app);
  await app.page.locator('[data-reveal]').click();
  const choice = await app.page.locator('[data-choice]').getAttribute('data-choice');
  await app.page.locator('[data-again]').click();
  await app.page.keyboard.type(choice);
  await app.page.evaluate(() => {
    dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
    document.querySelector('dialog').dispatchEvent(new Event('cancel'));
  });
  await expect(app.page.locator('dialog')).toHaveCount(0);
  await expect.poll(() => app.page.workers()).toEqual([]);
  expect(app.errors).toEqual([]);
});

test('past rounds are scored twenty to a rest, and never at start-up or during a round', async ({
  launch,
}) => {
  const profile = returningProfile();
  await addHistory(profile, madeUpRounds(23, { game: 'classic', language: 'en', kind: 'practice' }));
  const app = await launch('--game classic', profile);
  let started = 0;
  app.page.on('worker', () => started++);
  await app.holdTime();
  await app.guess('xylyl');
  await app.page.clock.fastForward(60_000);
  await app.settle();
  expect([started, existsSync(join(profile, 'saves/training.json'))]).toEqual([0, false]);

  const rest = async () => {
    await app.menu('game.classic');
    await app.menu('home');
    await app.page.clock.fastForward(15_000);
  };
  await rest();
  await expect.poll(() => scoredBy(app), { timeout: 40_000 }).toBe(20);
  await app.page.clock.fastForward(600_000);
  await expect.poll(() => app.page.workers()).toEqual([]);
  expect(started).toBe(1);
  await rest();
  await expect.poll(() => scoredBy(app), { timeout: 20_000 }).toBe(23);
});
