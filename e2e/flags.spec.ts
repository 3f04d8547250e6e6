import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { electronPath, launchArguments } from '../build/driver/driver';
import { temporaryFolder } from '../build/driver/profiles';
import { root } from '../build/setup/paths.js';
import { answersOf, expect, expectOutcome, test } from './support/fixtures';

const CODE = 'LT1Q2-LPQQQ-QTQLH-JCRHT-TNZM6-0';

/** Runs the app until it ends by itself, which has to be with 0. */
function run(display, profile, flags, folder = root) {
  const env = { ...display.env, INIT_CWD: folder };
  return promisify(execFile)(electronPath, launchArguments(root, profile, flags), { env, timeout: 20_000 });
}

const roundOf = async (app) => (await app.saved()).current;

test('--help and --version print and end', async ({ display }) => {
  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  expect((await run(display, temporaryFolder(), ['--version'])).stdout.trim()).toBe(`Letrap ${version}`);
  expect((await run(display, temporaryFolder(), ['--help'])).stdout).toContain('--list FILE');
});

test('flags are done as they were meant', async ({ launch }) => {
  const app = await launch('--lang es-MX --length 6 --game liar hard --practise');
  await expect
    .poll(() => roundOf(app))
    .toMatchObject({
      game: 'liar-hard',
      kind: 'practice',
      words: { script: { language: 'es' }, length: 6 },
    });
});

test('words choose their own length and game', async ({ launch }) => {
  const app = await launch('--word planet GARDEN');
  await expect(app.page.locator('[data-board]')).toHaveCount(2);
  await app.guess('garden', 'planet');
  await expectOutcome(app, 'won');
});

test('what cannot be done is named, and the flags of Electron are not', async ({ launch, display }) => {
  const app = await launch('--disable-gpu --ozone-platform=x11');
  await app.settle();
  await expect(app.page.getByText('does not understand')).toBeHidden();
  await run(display, app.profile, ['--gmae', 'duo']);
  await expect(app.page.getByText('does not understand “--gmae”')).toBeVisible();
  await run(display, app.profile, ['--list', 'gone.csv']);
  await expect(app.page.getByText('“gone.csv” was not found')).toBeVisible();
  await app.link('letrap://play?word=zzzzzz');
  await expect(app.page.getByText('“zzzzzz” is not a word')).toBeVisible();
});

test('a running app takes a long list, from where the command was typed', async ({ launch, display }) => {
  const folder = temporaryFolder();
  const words = readFileSync(join(root, 'assets/words/en/6/answers.txt'), 'utf8').trim().split('\n');
  writeFileSync(
    join(folder, 'long.csv'),
    words.map((word) => `${word},${'a long clue '.repeat(15)}`).join('\n'),
  );
  const app = await launch();
  await run(display, app.profile, ['--list', 'long.csv'], folder);
  await expect.poll(async () => (await roundOf(app))?.words.list?.name).toBe('long');
  expect(await answersOf(app)).toEqual([words[0]]);
});

test('a code of release 1.0 opens from a mangled message pasted onto any screen', async ({ launch }) => {
  const app = await launch();
  const message = `Try _${CODE.replaceAll('-', '–\n').replace('0', 'O').replace('1', 'I')}_.`;
  await app.electron.evaluate(async ({ BrowserWindow, clipboard }, text) => {
    await clipboard.writeText(text);
    BrowserWindow.getAllWindows()[0].webContents.paste();
  }, message);
  await expect
    .poll(() => roundOf(app))
    .toMatchObject({ game: 'liar', deal: { answers: ['ações'], release: 1 } });
});
