import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../build/driver/profiles';
import {
  answersOf,
  clipboardOf,
  expect,
  expectOutcome,
  expectRow,
  linuxOnly,
  marksOf,
  test,
} from './support/fixtures';

test('a result is copied as text and as a picture, and neither depends on the answer', async ({ launch }) => {
  const app = await launch();
  const pictures = [];
  await app.menu('theme.dark');
  for (const answer of ['slice', 'twice']) {
    await app.challenge({ game: 'classic', answers: [answer] });
    await app.guess('crane', answer);
    await app.page.getByRole('button', { name: 'Share' }).click();
    await expect(app.page.locator('[data-message]')).toHaveText('Result copied');
    expect(await clipboardOf(app)).toBe('Letrap Classic · Challenge (EN) 2/6\n\n🟨⬛⬛⬛🟩\n🟩🟩🟩🟩🟩');
    await app.menu('round.share-picture');
    await expect(app.page.locator('[data-message]')).toHaveText('Picture copied');
    const pasted = app.page.evaluate(
      () =>
        new Promise((resolve) =>
          addEventListener(
            'paste',
            async ({ clipboardData: { files } }) =>
              resolve([...new Uint8Array(await files[0].arrayBuffer())]),
            { once: true },
          ),
        ),
    );
    await app.settle();
    await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.paste());
    pictures.push(Buffer.from(await pasted));
  }
  expect([pictures[0].readUInt32BE(16), pictures[0].readUInt32BE(20)]).toEqual([1200, 630]);
  expect(pictures[0].equals(pictures[1])).toBe(true);
  writeFileSync(test.info().outputPath('picture.png'), pictures[0]);
  await app.menu('theme.light');
  await app.menu('round.share');
  await expect.poll(() => clipboardOf(app)).toContain('🟨⬜⬜⬜🟩');
});

test('a friend gets the same word, rules and lies, and their own round is parked', async ({ launch }) => {
  const words = ['xylyl', 'soare', 'pudic', 'fyrds'];
  const marks = (app) => Promise.all(words.map((_, row) => marksOf(app, row)));
  const mine = await launch('--game liar-hard --practice');
  await mine.menu('modifier.abjad');
  await mine.guess(...words);
  const [shown, answers] = [await marks(mine), await answersOf(mine)];
  await mine.giveUp();
  await mine.menu('challenge.make');
  await mine.page.getByRole('button', { name: 'Copy link' }).click();
  await expect(mine.page.getByRole('dialog')).toContainText('Copied');
  const link = await clipboardOf(mine);
  await mine.quit();

  const friend = await launch('--game classic --practice');
  await friend.guess('xylyl');
  await friend.menu('challenge.enter');
  await friend.page.getByRole('dialog').getByRole('textbox').fill(link.slice(0, -1));
  await friend.page.keyboard.press('Enter');
  await expect(friend.page.getByRole('dialog')).toContainText('mistyped or incomplete');
  await friend.page.getByRole('dialog').getByRole('textbox').fill(link);
  await friend.page.keyboard.press('Enter');
  await friend.guess(...words);
  expect(await marks(friend)).toEqual(shown);
  await friend.guess(...answers);
  await expectOutcome(friend, 'won');
  await friend.menu('game.classic');
  await expectRow(friend, 0, 'XYLYL');
});

test('a word of one’s own makes a code that follows the field, and plays when pasted on the board', async ({
  launch,
}) => {
  const app = await launch('--language pt --game classic');
  await app.menu('challenge.make');
  await app.page.getByRole('dialog').getByRole('textbox').fill('zzzzz');
  await app.page.keyboard.press('Enter');
  await expect(app.page.getByRole('dialog')).toContainText('não é uma palavra');
  await app.page.getByRole('dialog').getByRole('textbox').fill('pedra');
  await app.page.keyboard.press('Enter');
  const first = await app.page.locator('[data-code]').textContent();
  await app.page.getByRole('dialog').getByRole('textbox').fill('Zebus');
  await expect(app.page.locator('[data-code]')).not.toHaveText(first);
  await app.page.getByRole('button', { name: 'Copiar código' }).click();
  await expect(app.page.getByRole('dialog')).toContainText('Copiado');
  await app.closeDialog();
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.paste());
  await expect(app.page.locator('hgroup')).toContainText('Desafio');
  await app.guess('zebus');
  await expectOutcome(app, 'won');
});

test('an English answer is defined, from a file that is loaded only then', async ({ launch }) => {
  const app = await launch('--word goose');
  const requests = [];
  app.page.on('request', (request) => requests.push(request.url()));
  await app.guess('goose');
  await expect(app.page.locator('[data-definition]')).toHaveText(/bird.* \(model-written\)/);
  expect(requests.join()).toContain('definitions');
});

test('the dictionary page opens in the browser, on a click only', async ({ launch }) => {
  linuxOnly();
  const folder = temporaryFolder();
  const opened = join(folder, 'opened');
  writeFileSync(join(folder, 'xdg-open'), `#!/bin/sh\necho "$1" >> ${opened}\n`, { mode: 0o755 });
  const app = await launch('--language pt --word acoes', undefined, {
    env: { PATH: `${folder}:${process.env.PATH}` },
  });
  await app.guess('acoes');
  await app.settle();
  expect(existsSync(opened)).toBe(false);
  await app.page.locator('[data-answer]').click();
  await expect
    .poll(() => existsSync(opened) && readFileSync(opened, 'utf8'))
    .toBe('https://pt.wiktionary.org/wiki/a%C3%A7%C3%B5es\n');
});
