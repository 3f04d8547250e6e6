/** The habits of a desktop window, worked through the X server where the page never sees the input. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onDisplay } from '../build/driver/display';
import { expect, expectOutcome, linuxOnly, test } from './support/fixtures';

const inWindow = (app, script) =>
  app.electron.evaluate(
    ({ BrowserWindow }, code) => BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(code),
    script,
  );

/** Does something that opens a native menu, and waits until that shows. */
async function popUp(app, action) {
  await app.electron.evaluate(({ Menu }) => {
    const { popup } = Menu.prototype;
    globalThis.shown = new Promise((resolve) => {
      Menu.prototype.popup = function (options) {
        popup.call(this, options);
        resolve(this.items.map(({ label }) => label));
      };
    });
  });
  await action();
  return app.electron.evaluate(() => globalThis.shown);
}

async function drop({ page }, path) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: 200, y: 200, data });
}

test('the zoom keys of a browser work', async ({ launch, display }) => {
  linuxOnly();
  const app = await launch('--word slice');
  await app.settle();
  const level = () =>
    app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.getZoomLevel());
  for (const [key, expected] of [
    ['ctrl+equal', 0.5],
    ['ctrl+KP_Add', 1],
    ['ctrl+KP_Subtract', 0.5],
    ['ctrl+0', 0],
  ]) {
    onDisplay(display, 'xdotool', 'key', key);
    await expect.poll(level).toBe(expected);
  }
});

test('full screen says how to leave, and a button opens the menus', async ({ launch, display }) => {
  linuxOnly();
  const app = await launch('--word slice');
  await app.settle();
  onDisplay(display, 'xdotool', 'key', 'F11');
  await expect(app.page.locator('[data-message]')).toHaveText('Press F11 to leave full screen');
  const menus = await popUp(app, () => app.page.getByRole('button', { name: 'Menu' }).click());
  expect(menus).toContain('&Mode');
  onDisplay(display, 'xdotool', 'key', 'm', 'Down', 'Down', 'Return');
  await expect(app.page.locator('h1')).toHaveText('Duo');
});

test('a right click pastes into a text field', async ({ launch, display }) => {
  linuxOnly();
  const app = await launch('--language pt');
  await app.electron.evaluate(({ clipboard }) => clipboard.writeText('LT1'));
  await app.menu('challenge.enter');
  const field = app.page.locator('dialog').getByRole('textbox');
  const items = await popUp(app, () => field.click({ button: 'right' }));
  expect(items).toEqual(['Recortar', 'Copiar', 'Colar', 'Selecionar tudo']);
  onDisplay(display, 'xdotool', 'key', 'Down', 'Return');
  await expect(field).toHaveValue('LT1');
});

test('a picture is copied from the menu long after the last click in the page', async ({ launch }) => {
  const app = await launch('--word slice');
  await app.guess('slice');
  await expectOutcome(app, 'won');
  await app.settle();
  // Playwright's own calls count as gestures, so the page is asked through main.
  await expect
    .poll(() => inWindow(app, 'navigator.userActivation.isActive'), { timeout: 15_000 })
    .toBe(false);
  await app.electron.evaluate(({ Menu }) =>
    Menu.getApplicationMenu().getMenuItemById('round.share-picture').click(),
  );
  await expect
    .poll(() => inWindow(app, `document.querySelector('[data-message]')?.textContent.trim()`))
    .toBe('Picture copied');
});

test('a dropped word list is played, and a dropped export is imported', async ({ launch }) => {
  const app = await launch('--word slice');
  await app.guess('slice');
  const [list, exported] = ['Week 3.CSV', 'history.json'].map((name) => join(app.profile, name));
  await app.chooseFile(exported);
  await app.menu('history.export');
  await expect(app.page.locator('[data-banner]')).toContainText('Exported 1 round');

  const other = await launch();
  await drop(other, exported);
  await expect(other.page.locator('[data-banner]')).toContainText('Added 1 round');
  writeFileSync(list, '\uFEFFplanet\r\n');
  await drop(other, list);
  await expect.poll(() => other.answers()).toEqual(['planet']);
  writeFileSync(exported, '{');
  await drop(other, exported);
  await expect(other.page.locator('[data-banner]')).toContainText('not JSON');
});

test('Escape during an accent or an IME’s composition leaves the dialog open', async ({ launch }) => {
  const app = await launch();
  await app.menu('challenge.enter');
  const field = app.page.locator('dialog').getByRole('textbox');
  await field.focus();
  const session = await app.page.context().newCDPSession(app.page);
  await session.send('Input.imeSetComposition', { text: '´', selectionStart: 1, selectionEnd: 1 });
  // 229 is the code of a key that the input method has taken.
  await session.send('Input.dispatchKeyEvent', {
    type: 'rawKeyDown',
    key: 'Escape',
    windowsVirtualKeyCode: 229,
  });
  await session.send('Input.insertText', { text: 'é' });
  await app.settle();
  await expect(field).toHaveValue('é');
  await app.page.keyboard.press('Escape');
  await expect(field).toBeHidden();
});
