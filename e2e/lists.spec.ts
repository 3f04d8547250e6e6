import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onDisplay } from '../build/driver/display';
import { temporaryFolder } from '../build/driver/profiles';
import {
  answersOf,
  clipboardOf,
  expect,
  expectOutcome,
  expectRow,
  linuxOnly,
  test,
} from './support/fixtures';

const WEEK = 'planet: Mars or <b>Venus</b>\nfrog: it jumps\nHermione\napple\nlemon';

function fileOf(name, text) {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, text);
  return path;
}

const button = ({ page }, name) => page.getByRole('dialog').getByRole('button', { name, exact: true });
const wordsField = ({ page }) => page.getByRole('textbox', { name: 'Words' });

async function write(app, text, name = 'Week 3') {
  await app.menu('lists.manage');
  await wordsField(app).fill(text);
  await app.page.getByLabel('Name of the list').fill(name);
}

async function play(app, game = 'classic') {
  await app.page.getByRole('dialog').getByLabel('Game').selectOption(game);
  await button(app, 'Play').click();
  await expect(app.page.getByRole('dialog')).toBeHidden();
}

/** Wins the round on screen, opens the next, and gives the word that was won. */
async function winAndGoOn(app) {
  const [answer] = await answersOf(app);
  await app.guess(answer);
  await expectOutcome(app, 'won');
  await app.menu('round.new');
  await expect(app.page.locator('[data-outcome]')).toBeHidden();
  return answer;
}

test('pasted words of mixed lengths, a name among them, play in order with their clues', async ({
  launch,
}) => {
  const app = await launch();
  await write(app, `${WEEK}\ncat`);
  await expect(app.page.locator('[data-read]')).toHaveText('5 words · 4 to 8 letters · 2 clues');
  await expect(app.page.getByRole('list', { name: 'Left out' })).toHaveText(
    'Line 6 “cat” has fewer than 4 letters.',
  );
  await play(app);

  await expect(app.page.getByText('Mars or <b>Venus</b>')).toBeVisible();
  await app.guess('zzzzzz', 'garden');
  await expectRow(app, 0, 'GARDEN');
  const met = [];
  while (met.length < 6) met.push(await winAndGoOn(app));
  expect(met).toEqual(['planet', 'frog', 'hermione', 'apple', 'lemon', 'planet']);
});

test('a shuffled list meets every word once', async ({ launch }) => {
  const words = 'apple bread chair dance eagle flame grape house ivory juice'.split(' ');
  const app = await launch();
  await write(app, words.join(', '));
  await button(app, 'Shuffled').click();
  await play(app);
  const met = [];
  while (met.length < words.length) met.push(await winAndGoOn(app));
  expect(met).not.toEqual(words);
  expect(met.toSorted()).toEqual(words);
});

test('only the games that a list fits are offered, and several boards take words of one length', async ({
  launch,
}) => {
  const app = await launch();
  await write(app, WEEK);
  await app.page.getByLabel('Dictionary or alphabet').selectOption({ label: 'No dictionary' });
  const games = app.page.getByRole('dialog').getByLabel('Game').locator('option');
  expect(await games.evaluateAll((options) => options.map(({ value }) => value))).toEqual(
    'classic duo liar liar-hard endless evasive sprint'.split(' '),
  );
  await play(app, 'duo');
  await expect(app.page.locator('[data-board]')).toHaveCount(2);
  await app.guess('zzzzz', 'lemon', 'apple');
  await expectOutcome(app, 'won');
});

test.describe('on a real keyboard', () => {
  linuxOnly();
  test.afterEach(({ display }) => onDisplay(display, 'setxkbmap', 'us'));

  // X key codes, as on a US keyboard: 24 is Q, 38 is A, 52 is Z, and 108 is the right Alt.
  for (const [name, layout, list, codes, shown, keys] of [
    ['Polish', 'pl', 'ŁÓŻKO ŹREBIĘ', '108+46 108+32 108+52 45 32', 'ŁÓŻKO', 32],
    ['Russian', 'ru', 'Ёжики чайка', '49 47 56 27 56', 'ЁЖИКИ', 32],
    ['Turkish', 'tr', 'KİTAPLIK IŞIK', '45 48 28 38 33 46 shift+31 45', 'KİTAPLIK', 29],
    ['Greek', 'gr', 'λόγος θάλασσα', '46 47 32 42 32 25', 'ΛΟΓΟΣ', 24],
  ])
    test(`a ${name} list brings its own keys`, async ({ launch, display }) => {
      // The X server gives a layout to a keyboard only once that has been used.
      onDisplay(display, 'xdotool', 'key', 'shift');
      onDisplay(display, 'setxkbmap', layout);
      const app = await launch();
      await write(app, list);
      await expect(app.page.getByLabel('Dictionary or alphabet').locator(':checked')).toHaveText(
        `${name} alphabet`,
      );
      await play(app);
      await expect(app.page.locator('[data-key]')).toHaveCount(keys + 2);
      await expect
        .poll(() =>
          app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].isFocused()),
        )
        .toBe(true);
      onDisplay(display, 'xdotool', 'key', ...codes.split(' '), '36');
      await expectRow(app, 0, shown);
      await expectOutcome(app, 'won');
    });
});

test('a list is kept, renamed, edited and exported, and a draft outlasts Escape', async ({ launch }) => {
  const first = await launch();
  await write(first, WEEK);
  await first.page.keyboard.press('Escape');
  await first.menu('lists.manage');
  await expect(wordsField(first)).toHaveValue(WEEK);
  await button(first, 'Save').click();
  await first.settle();
  await first.quit();

  const app = await launch('', first.profile);
  await app.menu('lists.manage');
  await expect(app.page.locator('[data-list]')).not.toContainText('planet');
  await button(app, 'Edit').click();
  await expect(wordsField(app)).toHaveValue(WEEK.replace('H', 'h'));
  await wordsField(app).fill('mango: =sweet, yellow\nmelon');
  await app.page.getByLabel('Name of the list').fill('Fruit');
  await button(app, 'Save').click();
  await expect(app.page.locator('[data-list]')).toHaveText([/^Fruit\s+2 words/]);

  const path = fileOf('out.csv', '');
  await app.chooseFile(path);
  await button(app, 'Export').click();
  await expect
    .poll(() => readFileSync(path, 'utf8'))
    .toBe('\ufeffword,clue\r\nmango,"\'=sweet, yellow"\r\nmelon,\r\n');
});

test('Play after an edit deals from the new words', async ({ launch }) => {
  const app = await launch();
  await write(app, 'aplpe\nlemon');
  await play(app);
  expect(await answersOf(app)).toEqual(['aplpe']);
  await app.menu('lists.manage');
  await button(app, 'Edit').click();
  await wordsField(app).fill('apple\nlemon');
  await play(app);
  await expect.poll(() => answersOf(app)).toEqual(['apple']);
});

test('a file opens in the dialog, and one over 2 MB is refused', async ({ launch }) => {
  const app = await launch();
  await app.menu('lists.manage');
  await app.chooseFile(fileOf('huge.txt', 'apple\n'.repeat(400_000)));
  await button(app, 'Open a file').click();
  await expect(app.page.getByRole('dialog').getByRole('alert')).toContainText('“huge.txt” is over 2 MB');
  await expect(button(app, 'Play')).toBeDisabled();

  await app.chooseFile(fileOf('Aula 2.csv', '\ufeffPalavra;Dica\r\nAÇÃO;"ato; gesto"\r\n;\r\nmaçã;\r\n'));
  await button(app, 'Open a file').click();
  await expect(app.page.getByLabel('Name of the list')).toHaveValue('Aula 2');
  await expect(app.page.getByLabel('Dictionary or alphabet').locator(':checked')).toHaveText(
    'Portuguese dictionary',
  );
  await play(app);
  await app.guess('acao');
  await expectRow(app, 0, 'AÇÃO');
  await expectOutcome(app, 'won');
});

test('--list plays a clean file at once, and shows what is wrong with another', async ({ launch }) => {
  const clean = await launch(['--list', fileOf('week.txt', WEEK), '--game', 'duo']);
  await expect(clean.page.locator('[data-board]')).toHaveCount(2);
  expect(await answersOf(clean)).toEqual(['apple', 'lemon']);
  await clean.quit();

  const faulty = await launch(['--list', fileOf('zoo.txt', 'tiger\nhippopotamus')]);
  await expect(faulty.page.getByRole('list', { name: 'Left out' })).toContainText('Line 2 “hippopotamus”');
  await expect(faulty.page.getByLabel('Name of the list')).toHaveValue('zoo');
});

test('a list, and a round of it, travel in codes to another player', async ({ launch }) => {
  const teacher = await launch();
  await write(teacher, 'чайка: птица\nкнига', 'Урок');
  await button(teacher, 'Save').click();
  await button(teacher, 'Copy link').click();
  await expect(teacher.page.getByText('Copied.')).toBeVisible();
  const link = await clipboardOf(teacher);
  await teacher.quit();

  const pupil = await launch();
  await pupil.link(link);
  await expect(pupil.page.getByText('птица')).toBeVisible();
  for (const key of [...'чайка', 'enter']) await pupil.page.locator(`[data-key="${key}"]`).click();
  await expectOutcome(pupil, 'won');
  await pupil.menu('challenge.make');
  const code = await pupil.page.locator('[data-code]').textContent();
  await pupil.quit();

  const friend = await launch(code);
  await expect(friend.page.locator('[data-key="ч"]')).toBeVisible();
  expect(await answersOf(friend)).toEqual(['чайка']);
});

test('a list is removed after a question, and its round still opens', async ({ launch }) => {
  const first = await launch();
  await write(first, 'Hermione: a witch\nNeville');
  await play(first);
  await first.guess('elephant');
  await first.menu('lists.manage');
  await button(first, 'Remove').click();
  await expect(first.page.locator('[data-list]')).toContainText('Remove “Week 3”?');
  await first.page.locator('[data-confirm]').click();
  await expect(wordsField(first)).toHaveValue('');
  await first.settle();
  await first.quit();

  const app = await launch('', first.profile);
  await expectRow(app, 0, 'ELEPHANT');
  await expect(app.page.getByText('a witch')).toBeVisible();
  await app.guess('hermione');
  await expectOutcome(app, 'won');
});
