import { answersOf, clipboardOf, expect, expectOutcome, expectRow, test } from './support/fixtures';

async function paste(app, text) {
  await app.menu('challenge.enter');
  await app.page.getByRole('dialog').getByRole('textbox').fill(text);
  await app.page.keyboard.press('Enter');
}

test('a race goes there and back between two profiles', async ({ launch }) => {
  const ana = await launch('--game classic --practice');
  await ana.holdTime();
  const [answer] = await answersOf(ana);
  await ana.page.keyboard.type('xylyl');
  await ana.page.clock.fastForward(10_000);
  await ana.page.keyboard.press('Enter');
  await ana.page.clock.fastForward(20_000);
  await ana.guess(answer);
  await ana.menu('challenge.make');
  await ana.page.getByLabel('Your name').fill('<i>Ana</i>');
  await ana.page.getByRole('button', { name: 'Copy invitation' }).click();
  await expect(ana.page.getByRole('dialog')).toContainText('Copied');
  const invitation = await clipboardOf(ana);
  await ana.quit();

  const bo = await launch();
  const ghost = bo.page.locator('[data-ghost]');
  await bo.holdTime();
  await paste(bo, invitation);
  await expect(ghost).toHaveText('<i>Ana</i> Starts when you do');
  await bo.guess('soare');
  await bo.settle();
  await bo.page.clock.fastForward(11_000);
  await expect(ghost.getByRole('img')).toHaveCount(1);
  await bo.page.clock.fastForward(20_000);
  await expect(ghost).toHaveText('<i>Ana</i> Won 2 guesses 0:30');
  await expect(bo.page.getByRole('log')).toContainText('<i>Ana</i> has finished: Won.');
  expect(await ghost.innerHTML()).not.toMatch(/xylyl|data-letter/i);
  await bo.guess('pudic', answer);
  await expect(bo.page.locator('[data-verdict]')).toContainText('<i>Ana</i> wins');
  await expect(ghost.getByRole('img').first()).toHaveText(/X\s*Y\s*L\s*Y\s*L/);
  await bo.page.getByRole('button', { name: 'Copy reply' }).click();
  await expect(bo.page.locator('[data-message]')).toContainText('Copied');
  const reply = await clipboardOf(bo);
  await bo.quit();

  const back = await launch('--game duo', ana.profile);
  await paste(back, reply);
  await expect(back.page.locator('[data-verdict]')).toHaveAttribute('data-verdict', 'won');
  await expectRow(back, 0, 'XYLYL');
  await back.settle();
  await back.quit();
  const later = await launch('', ana.profile);
  await later.menu('challenge.races');
  await expect(later.page.locator('[data-rivals] tbody tr')).toHaveText(/^A friend\s*1\s*0\s*0/);
});

test('the coach races at the strength that is picked', async ({ launch }) => {
  const app = await launch();
  await app.holdTime();
  await app.menu('challenge.races');
  await app.page.getByRole('button', { name: 'Master' }).click();
  await expect(app.page.locator('[data-ghost]')).toContainText('Coach (Master)');
  await app.guess('xylyl');
  await app.settle();
  await app.page.clock.fastForward(110_000);
  await expect(app.page.locator('[data-ghost]')).toContainText('Won');
  await app.giveUp();
  await expect(app.page.locator('[data-verdict]')).toContainText('Coach (Master) wins');
});

test('two people at one computer: a hidden word is played here', async ({ launch }) => {
  const app = await launch();
  await app.menu('challenge.make');
  await app.page.getByRole('dialog').getByRole('textbox').pressSequentially('banana\n');
  await expect(app.page.getByRole('dialog').getByRole('textbox')).toHaveCSS('-webkit-text-security', 'disc');
  await app.page.getByRole('button', { name: 'Play it here' }).click();
  await expectRow(app, 0, '______');
  await app.guess('banana');
  await expectOutcome(app, 'won');
});
