import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { electronPath, launchArguments } from '../build/driver/driver';
import { temporaryFolder } from '../build/driver/profiles';
import { root } from '../build/setup/paths.js';
import { answersOf, expect, expectRow, menuItem, test } from './support/fixtures';

test('a new player picks a language, learns a game, quits mid-round and carries on', async ({ launch }) => {
  const first = await launch('', temporaryFolder(), { env: { LANGUAGE: 'en_US', LANG: 'en_US.UTF-8' } });
  await expect(first.page.getByRole('button')).toHaveText([
    /Português/,
    /English/,
    'Español',
    'Français',
    'Italiano',
    'Deutsch',
  ]);
  // Only Linux takes the system's language from the environment.
  const expected = process.platform === 'linux' ? '[data-language="en"]' : '[data-language]';
  await expect(first.page.locator(`${expected}:focus`)).toBeVisible();
  await first.page.locator('[data-language="pt"]').click();
  await first.page.locator('[data-game="classic"]').click();
  await expect(first.page.locator('dialog[open]')).toContainText('Descubra a palavra secreta de 5 letras');
  await first.page.keyboard.press('Enter');
  await first.guess('zebus');
  await first.page.keyboard.type('ac');
  await first.resize(700, 640);
  await first.quit();

  const again = await launch('', first.profile);
  await expectRow(again, 0, 'ZEBUS');
  await expectRow(again, 1, 'AC___');
  await expect(again.page.locator('dialog[open]')).toHaveCount(0);
  expect(
    await again.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getSize()),
  ).toEqual([700, 640]);
});

test('the first launch speaks the system’s language, and then the one chosen', async ({ launch }) => {
  test.skip(process.platform !== 'linux', 'Only Linux takes the system’s language from the environment');
  const app = await launch('', temporaryFolder(), { env: { LANGUAGE: 'de_AT', LANG: 'de_AT.UTF-8' } });
  await expect(app.page.getByText('Wähle deine Sprache')).toBeVisible();
  await expect(app.page.locator('[data-language="de"]')).toBeFocused();
  await app.page.locator('[data-language="fr"]').click();
  await expect(app.page.locator('[data-game="classic"]')).toContainText('Trouvez le mot en 6 essais.');
});

test('the menu is translated, and its checks follow the state', async ({ launch }) => {
  const app = await launch('--game classic');
  const labels = () =>
    app.electron.evaluate(({ Menu }) =>
      Menu.getApplicationMenu().items.map(({ label }) => label.replace('&', '')),
    );
  await expect
    .poll(labels)
    .toEqual(expect.arrayContaining(['Game', 'Mode', 'Rules', 'Modifiers', 'Language', 'View', 'Help']));
  expect(await menuItem(app, 'rule.common-only')).toMatchObject({ enabled: false, checked: false });
  await app.menu('modifier.abjad');
  expect(await menuItem(app, 'modifier.abjad')).toMatchObject({ enabled: true, checked: true });

  await app.menu('game.reverse');
  await app.menu('language.pt');
  await expect
    .poll(() => menuItem(app, 'game.reverse'))
    .toEqual({ label: 'OMRET', enabled: true, checked: true });
  for (const [id, checked] of Object.entries({
    'game.classic': false,
    'language.pt': true,
    'language.en': false,
    'rule.ambers-move': true,
    'view.pool': true,
    'modifier.abjad': false,
  })) {
    expect(await menuItem(app, id), id).toMatchObject({ checked });
  }
  expect(await menuItem(app, 'modifier.abjad')).toMatchObject({ enabled: false });
  expect(await labels()).toContain('Exibir');
  await expect(app.page.locator('html')).toHaveAttribute('lang', 'pt-BR');
});

test('only the interface language in use is loaded, and a change of it is drawn at once', async ({
  launch,
}) => {
  const app = await launch('--game classic');
  const devtools = await app.page.context().newCDPSession(app.page);
  const tables = [];
  devtools.on('Debugger.scriptParsed', ({ url }) =>
    tables.push(...(/assets\/(\w\w)-/.exec(url)?.slice(1) ?? [])),
  );
  await devtools.send('Debugger.enable');
  expect(tables).toEqual(['en']);

  await app.page.evaluate(() => {
    window.seen = new Set();
    new MutationObserver(() =>
      seen.add(`${document.documentElement.lang} ${document.querySelector('header').textContent}`),
    ).observe(document, { subtree: true, childList: true, attributes: true });
  });
  await app.menu('language.pt');
  await expect(app.page.locator('html')).toHaveAttribute('lang', 'pt-BR');
  expect([tables, await app.page.evaluate(() => [...seen])]).toEqual([
    ['en', 'pt'],
    [expect.stringMatching(/^pt-BR/)],
  ]);
});

test('nothing on the menu discards or rerolls a round', async ({ launch }) => {
  const app = await launch('--game classic --practice');
  const answers = await answersOf(app);
  await app.guess('xylyl');
  expect(await menuItem(app, 'round.new')).toMatchObject({ enabled: false });
  await app.menu('rule.every-clue');
  await expect(app.page.locator('[data-message]')).toHaveText('That change applies from the next round');
  for (const id of [
    'game.duo',
    'language.pt',
    'game.classic',
    'mode.daily',
    'language.en',
    'home',
    'round.new',
  ] as const)
    await app.menu(id);
  await expectRow(app, 0, 'XYLYL');
  expect(await answersOf(app)).toEqual(answers);
});

test('the window is painted in the page’s own colour before it loads', async ({ launch }) => {
  const app = await launch();
  await app.menu('theme.dark');
  await app.quit();
  const { page, electron } = await launch('', app.profile);
  const hex = await electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].getBackgroundColor(),
  );
  await expect(page.locator('body')).toHaveCSS(
    'background-color',
    `rgb(${hex
      .match(/\w\w/g)
      .map((pair) => parseInt(pair, 16))
      .join(', ')})`,
  );
  expect(parseInt(hex.slice(1, 3), 16)).toBeLessThan(40);
});

test('a second instance hands its flags to the first, which parks its round', async ({ launch, display }) => {
  const app = await launch('--game classic');
  await app.guess('xylyl');
  const second = spawn(
    electronPath,
    launchArguments(root, app.profile, ['--language', 'pt', '--game', 'duo']),
    { env: display.env, stdio: 'ignore' },
  );
  expect(await once(second, 'exit')).toEqual([0, null]);
  await expect(app.page.locator('[data-board]')).toHaveCount(2);
  expect(await app.saved()).toMatchObject({
    settings: { language: 'pt' },
    parked: [{ moves: [{ word: 'xylyl' }] }],
  });
  expect(app.electron.windows()).toHaveLength(1);
});

test('a bad flag, word or link is named, as text', async ({ launch }) => {
  const app = await launch('--game <b>chess</b>');
  const banner = app.page.locator('[data-banner="launch"]');
  await expect(banner).toContainText('“<b>chess</b>” is not a game. Use classic, duo,');
  await app.link('letrap://play?language=pt&word=zzzzz');
  await expect(banner).toContainText('“zzzzz” não é uma palavra');
});
