/** The games of many boards, and those that a player makes. */
import { challengeLink } from '../build/driver/driver';
import { lexicons } from '../build/words/lexicons';
import {
  answersOf,
  clipboardOf,
  expect,
  expectOutcome,
  expectRow,
  statisticsOf,
  test,
  textOf,
} from './support/fixtures';

const inView = ({ page }) =>
  page.locator('[data-digest]').evaluateAll((digests) => {
    const frame = digests[0].parentElement.getBoundingClientRect();
    return digests
      .map((digest) => digest.getBoundingClientRect())
      .filter(
        ({ top, bottom, right }) =>
          top >= frame.top - 1 && bottom <= frame.bottom + 1 && right <= frame.right + 1,
      ).length;
  });

for (const [game, count] of [
  ['octo', 8],
  ['boards-16', 16],
  ['boards-32', 32],
] as const) {
  test(`${game}: the daily is resumed, won, shared and counted`, async ({ launch }) => {
    const first = await launch(`--game ${game}`);
    const answers = await answersOf(first);
    await first.guess(...answers.slice(0, 3));
    await first.settle();
    await first.quit();

    const app = await launch('', first.profile);
    await expect(app.page.locator('[data-board]')).toHaveCount(count);
    await expect(app.page.locator('[data-board][data-solved="true"]')).toHaveCount(3);
    await expect(app.page.locator('[data-progress]')).toHaveText(`3 of ${count} solved · 5 guesses to spare`);
    await app.guess(...answers.slice(3));
    await expectOutcome(app, 'won');
    await expect(app.page.locator('[data-board][data-solved="true"]')).toHaveCount(count);
    await app.menu('round.share');
    await expect.poll(() => clipboardOf(app)).toContain(`(EN) ${count}/${count + 5}\n\n0️⃣1️⃣ 0️⃣2️⃣`);
    await app.page.getByRole('button', { name: 'Copy result as a picture' }).click();
    await expect(app.page.locator('[data-message]')).toHaveText('Picture copied');
    expect(await statisticsOf(app)).toMatchObject({ wins: '1', meanGuesses: `${count}.00` });
  });
}

for (const length of [5, 8]) {
  test(`all 32 boards of ${length} letters are in view at 1280×800, and a narrow window scrolls to the one picked`, async ({
    launch,
  }) => {
    const app = await launch(`--game boards-32 --length ${length}`);
    await app.resize(1280, 800);
    await app.guess(...lexicons('en', length).keys.slice(-20));
    await expect.poll(() => inView(app)).toBe(32);
    await expect(app.page.locator('[data-kind="current"]')).toBeInViewport({ ratio: 0.9 });
    await app.resize(380, 560);
    await app.page.keyboard.press('PageUp');
    await expect(app.page.locator('[data-digest="31"]')).toBeInViewport({ ratio: 0.9 });
  });
}

test('a board is picked by pointer or keyboard, and typing goes on', async ({ launch }) => {
  const app = await launch('--game octo');
  const picked = () => app.page.locator('[data-board]:has([data-row])');
  await app.page.locator('[data-board="5"]').click();
  await app.guess('xylyl');
  expect(await textOf(app, 0, 5)).toBe('XYLYL');
  await app.page.keyboard.press('PageDown');
  await expect(picked()).toHaveAttribute('data-board', '6');
  await app.page.locator('[data-digest="6"]').focus();
  await app.page.keyboard.press('ArrowLeft');
  await expect(app.page.locator('[data-digest="5"]')).toBeFocused();
  await expect(app.page.getByRole('log')).toContainText('Board 6: ');

  await app.guess((await answersOf(app))[5]);
  await app.menu('boards.hide-solved');
  await expect(app.page.locator('[data-board]:visible')).toHaveCount(7);
  await app.menu('boards.digests');
  await expect(app.page.locator('[data-board]:visible [data-kind="current"]')).toHaveCount(7);
});

test('Rescue starts two guesses in, and a friend gets the same two', async ({ launch }) => {
  const app = await launch('--game rescue');
  await expect(app.page.locator('[data-board="0"] [data-kind="guess"]')).toHaveCount(2);
  const opening = [await textOf(app, 0), await textOf(app, 1)];
  await app.guess(...(await answersOf(app)));
  await expect(app.page.locator('[data-outcome]')).toContainText('Solved in 6');
  await app.menu('challenge.make');
  await app.link(`letrap://challenge/${await app.page.locator('[data-code]').textContent()}`);
  await expect(app.page.locator('hgroup')).toHaveText('Rescue Challenge');
  expect([await textOf(app, 0), await textOf(app, 1), await textOf(app, 2)]).toEqual([...opening, '_____']);
});

test('a guess in Reverse is taken back, and practice gives a hint', async ({ launch }) => {
  const app = await launch('--game reverse --word crane');
  await app.menu('rule.take-backs');
  await app.guess('fuzzy');
  await app.page.getByRole('button', { name: 'Take back (3)' }).click();
  await expectRow(app, 0, '_____');
  await app.guess('crane');
  await expect(app.page.locator('[data-outcome]')).toContainText('1 take-back');

  await app.link('letrap://play?game=classic&practice');
  await app.page.getByRole('button', { name: 'Hint' }).click();
  await expect(app.page.locator('hgroup')).toContainText('Assisted');
  expect((await answersOf(app))[0]).toMatch(new RegExp((await textOf(app, 0)).replaceAll('_', '.'), 'i'));
});

test('Duo with lies at seven letters is made, kept, played and sent', async ({ launch }) => {
  const app = await launch();
  const dialog = app.page.getByRole('dialog');
  const choose = (part, name) =>
    dialog.getByRole('group', { name: part }).getByRole('button', { name, exact: true }).click();
  await app.page.getByRole('button', { name: 'Make your own' }).click();
  await dialog.getByLabel('Word length').selectOption('7');
  await choose('Boards', '8');
  await choose('Marks', 'Lying');
  await expect(dialog.locator('[data-problem]')).toContainText('Lies take at most four boards');
  await dialog.getByRole('button', { name: 'Pick it anyway' }).click();
  await choose('Boards', '2');
  await expect(dialog.locator('[data-summary]')).toHaveText(
    'Find 2 words of 7 letters in 8 guesses, while tiles lie.',
  );
  await expect(dialog.locator('[data-rules]')).toContainText('Lies stand until their word is solved');
  await dialog.getByLabel('Name').fill('<b>Bluff</b>');
  await dialog.getByRole('button', { name: 'Keep on Home' }).click();
  await dialog.getByRole('button', { name: 'Copy code' }).click();
  await expect(dialog).toContainText('Code copied');
  const code = await clipboardOf(app);
  await dialog.getByRole('button', { name: 'Play' }).click();
  await expect(app.page.locator('[data-board="1"] [data-row="0"] [data-tile]')).toHaveCount(7);
  await app.guess(...(await answersOf(app)));
  expect(await statisticsOf(app)).toMatchObject({ played: '1', wins: '1' });
  await app.quit();

  const again = await launch('', app.profile);
  await again.menu('home');
  await again.page.locator('[data-game^="own-"]').click();
  await expect(again.page.locator('hgroup')).toContainText(/<b>Bluff<\/b> Daily #\d+ · 7 letters/);
  await again.quit();

  const friend = await launch();
  await friend.link(`letrap://challenge/${code}`);
  await expect(friend.page.getByLabel('Name')).toHaveValue('<b>Bluff</b>');
  await expect(friend.page.locator('[data-summary]')).toContainText('2 words of 7 letters');
});

test('no key is lost while the largest list loads', async ({ launch }) => {
  const app = await launch('--language pt --game reverse');
  // The keys come in the same task as the pasted link, so before its list can be there.
  await app.page.evaluate(
    (link) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text', link);
      dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
      for (const key of 'elefante') dispatchEvent(new KeyboardEvent('keydown', { key }));
    },
    challengeLink({ game: 'reverse', language: 'pt', answers: ['borracha'] }),
  );
  await expectRow(app, 0, 'ELEFANTE');
});
