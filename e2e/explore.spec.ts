import { expect, expectOutcome, expectRow, statisticsOf, test } from './support/fixtures';

test('a review stands beside the board, opens its counts, tries another word and plays on, unrecorded', async ({
  launch,
}) => {
  const app = await launch('--game classic --practice');
  await app.resize(1280, 800);
  const [answer] = await app.answers();
  await app.guess('xylyl', 'soare', answer);
  await app.menu('round.review');
  await app.page.locator('[data-review="done"]').waitFor();
  const [board, review] = await Promise.all(
    ['[data-board]', 'dialog'].map((selector) => app.page.locator(selector).boundingBox()),
  );
  expect(board.x + board.width).toBeLessThan(review.x);

  const step = app.page.locator('[data-step]').nth(1);
  await step.locator('[data-answers]').click();
  await expect(step.locator('[data-groups] .actual')).toContainText(answer);
  await step.locator('[data-words] summary').click();
  await expect(step.locator('[data-words]')).toContainText(answer);
  await step.getByLabel('What if I had played…').fill(answer.toUpperCase());
  await app.page.keyboard.press('Enter');
  await expect(step.locator('[data-what-if]')).toContainText('found');
  await step.getByLabel('What if I had played…').fill('zzzzz');
  await app.page.keyboard.press('Enter');
  await expect(step).toContainText('Not a valid word');

  await step.getByRole('button', { name: 'Play on from here' }).click();
  await expect(app.page.locator('hgroup')).toHaveText('Classic Not recorded');
  await expectRow(app, 1, '_____');
  await app.guess(answer);
  await expect(app.page.locator('[data-outcome]')).toContainText('Solved in 2');
  expect(await statisticsOf(app)).toMatchObject({ played: '1', meanGuesses: '3.00' });
});

test('a round of two boards from another game is typed in and reviewed', async ({ launch }) => {
  const app = await launch();
  await app.menu('review.elsewhere');
  await app.page.getByLabel('Your guesses').fill('ROUND\nsound\nplumb\ncrnae\nwharf\nwound');
  await app.page.getByLabel('The answer').fill('wound, wharf');
  await app.page.keyboard.press('Enter');
  await expect(app.page.getByRole('dialog')).toContainText('Guess 4, “crnae”: Not a valid word.');
  await app.page.getByLabel('Your guesses').fill('ROUND\nsound\nplumb\ncrane\nwharf\nwound');
  await app.page.getByRole('button', { name: 'Review', exact: true }).click();
  await expect(app.page.locator('[data-review="done"] [data-step]')).toHaveCount(6);
  await expectOutcome(app, 'won');
});
