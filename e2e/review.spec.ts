import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../build/driver/profiles';
import { expect, test } from './support/fixtures';

test('a review scores each guess beside the coach’s own round, and can be left at any time', async ({
  launch,
}) => {
  const app = await launch('--word slice');
  await app.guess('fuzzy', 'crane', 'slice');
  await app.menu('round.review');
  await app.page.locator('[data-step]').first().waitFor();
  await app.closeDialog();
  await expect.poll(() => app.page.workers()).toEqual([]);

  await app.page.getByRole('button', { name: 'Review' }).click();
  await expect(app.page.locator('[data-review]')).toHaveAttribute('data-review', 'done');
  await expect(app.page.locator('[data-measure="skill"]')).toHaveText([/^[1-6]?\d$/, /^\d+$/, /^\d+$/]);
  await expect(app.page.locator('[data-summary]')).toContainText(/Guess 1 cost the most: fuzzy/);
  await expect(app.page.locator('[data-against]')).toHaveText(/You Won · 3 guesses\s+Coach Won · \d guesses/);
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

test('a review is ready before it is asked for, in the one worker that a round’s end starts', async ({
  launch,
}) => {
  const app = await launch('--word slice');
  let started = 0;
  app.page.on('worker', () => started++);
  await app.guess('fuzzy', 'crane');
  await app.settle();
  expect(started).toBe(0);
  await app.guess('slice');
  await app.page.locator('[data-coach]').waitFor();
  await expect.poll(() => app.page.workers()).toEqual([]);
  await app.menu('round.review');
  await expect(app.page.locator('[data-review]')).toHaveAttribute('data-review', 'done');
  expect(started).toBe(1);
});

test('a review gives away no other word of a short list of your own', async ({ launch }) => {
  const file = join(temporaryFolder(), 'week.txt');
  writeFileSync(file, 'zelda\nzorro\nyoshi');
  const app = await launch(`--list ${file} --game classic`);
  await app.guess('chump', 'zelda');
  await app.menu('round.review');
  await expect(app.page.locator('[data-review]')).toHaveAttribute('data-review', 'done');
  await expect(app.page.locator('[data-measure="skill"]')).toHaveText([/^\d+$/, /^\d+$/]);
  await app.page.getByRole('button', { name: 'Look closer' }).first().click();
  await app.page.locator('[data-words] summary').click();
  await expect(app.page.locator('[data-words]')).toContainText('zelda');
  await expect(app.page.locator('dialog')).not.toContainText(/zorro|yoshi/);
});

test('a gamble in Reverse is weighed against taking a guess back', async ({ launch }) => {
  const app = await launch('');
  await app.challenge({ game: 'reverse', answers: ['wound'], rules: ['common-only', 'take-backs'] });
  await app.guess('round', 'sound', 'wound');
  await app.menu('round.review');
  await expect(app.page.locator('[data-step]').last()).toContainText(/Taking a guess back instead survives/);
});
