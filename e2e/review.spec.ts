import { expect, test } from './support/fixtures';

test('a review scores each guess beside the coach’s own round, and can be left at any time', async ({
  launch,
}) => {
  const app = await launch('--word slice');
  await app.guess('fuzzy', 'crane', 'slice');
  expect(app.page.workers()).toEqual([]);
  await app.menu('round.review');
  await app.page.locator('[data-step]').first().waitFor();
  await app.closeDialog();
  await expect.poll(() => app.page.workers()).toEqual([]);

  await app.page.getByRole('button', { name: 'Review' }).click();
  await expect(app.page.locator('[data-review]')).toHaveAttribute('data-review', 'done');
  await expect(app.page.locator('[data-measure="skill"]')).toHaveText([/^[1-6]?\d$/, /^\d+$/, /^\d+$/]);
  await expect(app.page.locator('[data-summary]')).toContainText(/Guess 1 cost the most: fuzzy/);
  await expect(app.page.locator('[data-advice]').first()).toContainText(
    /Coach:\s+\w{5}\. .* at most \d+ of the/,
  );
  await expect(app.page.locator('[data-rematch] > :last-child')).toContainText(
    /Won[^]*S\s*L\s*I\s*C\s*E\s*$/,
  );
});

test('a guess that gambles away a certain win is named as the mistake', async ({ launch }) => {
  const app = await launch('--word wound');
  await app.guess('round', 'sound', 'plumb', 'crane', 'found', 'hound');
  await app.menu('round.review');
  await expect(app.page.locator('[data-step]').nth(4)).toContainText(
    /Your guess wins [\d.]+% of the time\. The coach’s wins every time/,
  );
});

test('a Reverse review gives the odds and names the trap, in Portuguese', async ({ launch }) => {
  const app = await launch('--language pt');
  await app.challenge({
    language: 'pt',
    game: 'reverse',
    answers: ['noite'],
    rules: ['common-only', 'ambers-move'],
  });
  await app.guess('norte');
  await app.menu('round.review');
  await expect(app.page.locator('[data-step]')).toContainText(
    /A armadilha se fechou aqui[^]*Seu palpite sobrevive em [\d,]+% das vezes/,
  );
});

test('a review of 32 boards of eight letters counts each board, and fits a narrow window', async ({
  launch,
}) => {
  const app = await launch('--game boards-32 --length 8');
  await app.resize(380, 560);
  await app.guess(...(await app.answers()).slice(0, 2));
  await app.giveUp();
  await app.menu('round.review');
  await expect(app.page.locator('[data-review]')).toHaveAttribute('data-review', 'done');
  await expect(app.page.locator('[data-step]').last().getByRole('listitem')).toHaveCount(31);
  const overflow = await app.page
    .locator('dialog section')
    .evaluate((section) => section.scrollWidth - section.clientWidth);
  expect(overflow).toBe(0);
});
