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
  await expect(app.page.locator('[data-advice]').first()).toContainText(/Coach: \w{5}\. It .* groups/);
  await expect(app.page.locator('[data-rematch] > :last-child')).toContainText(/S\s*L\s*I\s*C\s*E\s*Won/);
});

test('a Reverse review gives the odds and names the trap, in Portuguese', async ({ launch }) => {
  const app = await launch();
  await app.challenge({
    language: 'pt',
    game: 'reverse',
    answers: ['noite'],
    rules: ['common-only', 'ambers-move'],
  });
  await app.guess('norte');
  await app.menu('round.review');
  await expect(app.page.locator('[data-step]')).toContainText(
    /A armadilha se fechou aqui[^]*Chance de sobreviver: [\d,]+%/,
  );
});
