import { onDisplay } from '../build/driver/display';
import { returningProfile } from '../build/driver/profiles';
import { LAYOUT_IDS } from '../shared/words/keyboards';
import { expect, expectOutcome, expectRow, linuxOnly, test, textOf } from './support/fixtures';

test('three words with no pause all land, even straight after a change of game', async ({ launch }) => {
  const app = await launch();
  await app.page.locator('[data-game="quad"]').evaluate((card) => {
    card.click();
    for (const key of 'xylyl') dispatchEvent(new KeyboardEvent('keydown', { key }));
    dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
  });
  await app.guess('soare', 'pudic');
  expect([await textOf(app, 0), await textOf(app, 1), await textOf(app, 2)]).toEqual([
    'XYLYL',
    'SOARE',
    'PUDIC',
  ]);
});

test('Enter submits the guess, and nothing else, after a click on a key or a dialog', async ({ launch }) => {
  const app = await launch('--word slice');
  await app.page.keyboard.type('cran');
  await app.page.locator('[data-key="e"]').click();
  await app.page.keyboard.press('Enter');
  await app.page.keyboard.type('stomp');
  await app.page.getByRole('button', { name: 'How to play' }).focus();
  await app.page.keyboard.press('Enter');
  await app.page.getByRole('button', { name: 'Close' }).click();
  await app.page.keyboard.press('Enter');
  await expect(app.page.locator('[data-kind="guess"]')).toHaveCount(2);
  await expect(app.page.locator('dialog')).toHaveCount(0);
  await expectRow(app, 2, '_____');
});

test('the cursor, blanks and recall work from the keyboard', async ({ launch }) => {
  const app = await launch('--word slice');
  await app.page.keyboard.type('  ice\n');
  await expect(app.page.locator('[data-message]')).toHaveText('Not enough letters');
  await app.page.locator('[data-row="0"] [data-tile]').nth(1).click();
  await app.page.keyboard.type('z');
  for (const key of ['ArrowLeft', 'ArrowLeft', 'z', 'Enter']) await app.page.keyboard.press(key);
  await expect(app.page.locator('[data-message]')).toHaveText('Not a valid word');
  await expectRow(app, 0, '_____');
  await app.page.keyboard.press('ArrowUp');
  await expectRow(app, 0, 'ZZICE');
});

test('Scramble can be played with the arrows and Space alone', async ({ launch }) => {
  const app = await launch('--word slice', returningProfile({ modifiers: ['scramble'] }));
  const placeOf = (selector) =>
    app.page
      .locator(selector)
      .evaluate((key) => [key.parentNode, key].map((node) => [...node.parentNode.children].indexOf(node)));
  await app.page.keyboard.press('ArrowRight');
  for (const letter of 'slice') {
    for (const [axis, arrow] of ['ArrowDown', 'ArrowRight'].entries()) {
      const wanted = (await placeOf(`[data-key="${letter}"]`))[axis];
      while ((await placeOf('[data-key]:focus'))[axis] !== wanted) await app.page.keyboard.press(arrow);
    }
    await app.page.keyboard.press('Space');
  }
  await app.page.keyboard.press('Enter');
  await expectOutcome(app, 'won');
});

test('a round can be played by touch alone, on every layout', async ({ launch }) => {
  const app = await launch('--word slice');
  const touch = await app.page.context().newCDPSession(app.page);
  await touch.send('Emulation.setTouchEmulationEnabled', { enabled: true });
  for (const [row, layout] of LAYOUT_IDS.slice(1).entries()) {
    await app.menu(`layout.${layout}`);
    await expect(app.page.locator('[data-key]')).toHaveCount(28);
    for (const key of [
      'z',
      'backspace',
      ...['crane', 'stomp', 'build', 'fuzzy', 'mimic', 'slice'][row],
      'enter',
    ]) {
      const { x, y } = await app.page.locator(`[data-key="${key}"]`).boundingBox();
      await touch.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [{ x: x + 12, y: y + 12 }],
      });
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
  }
  await expectOutcome(app, 'won');
});

test.describe('on a real X keyboard', () => {
  linuxOnly();
  test.afterEach(({ display }) => onDisplay(display, 'setxkbmap', 'us', '-variant', ''));

  // Keys are pressed by position, as X key codes. On a US keyboard these are Q W E R T … and A S D F …
  const [TWO, MINUS, Q, W, E, R, T, Y, U, O, LEFT_BRACKET, A, S, D, SEMICOLON, QUOTE, CAPS_LOCK] = [
    11, 20, 24, 25, 26, 27, 28, 29, 30, 32, 34, 38, 39, 40, 47, 48, 66,
  ];
  const cases = [
    [
      'br: ç, and dead accents before vowels',
      ['br'],
      [A, SEMICOLON, QUOTE, O, LEFT_BRACKET, E, QUOTE, A],
      'ACOEA',
    ],
    ['fr: AZERTY, and a dead circumflex', ['fr'], [Q, W, A, SEMICOLON, LEFT_BRACKET, E], 'AZQME'],
    [
      'es: Ñ, a dead acute and a dead diaeresis',
      ['es'],
      [A, SEMICOLON, QUOTE, O, 'shift+48', U, QUOTE, E],
      'AÑOUE',
    ],
    ['de: umlauts, QWERTZ and ß', ['de'], [SEMICOLON, QUOTE, Y, MINUS], 'ÖÄZSS'],
    ['it: accented keys', ['it'], [LEFT_BRACKET, SEMICOLON, QUOTE, A, S], 'EOAAS'],
    ['fr: the accented digit row', ['fr'], [TWO, Q, S], 'EAS__'],
    ['us dvorak', ['us', '-variant', 'dvorak'], [R, T, S, D, SEMICOLON], 'PYOES'],
    ['Caps Lock', ['us'], [CAPS_LOCK, Q, W, CAPS_LOCK, E], 'QWE__'],
    ['Ctrl+R', ['us'], [Q, 'ctrl+r', W], 'QW___'],
  ] as const;
  for (const [name, layout, keys, expected] of cases) {
    test(name, async ({ launch, display }) => {
      onDisplay(display, 'xdotool', 'key', 'shift');
      onDisplay(display, 'setxkbmap', ...layout);
      const app = await launch(`--language ${{ br: 'pt', us: 'en' }[layout[0]] ?? layout[0]} --game classic`);
      await expect
        .poll(() =>
          app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].isFocused()),
        )
        .toBe(true);
      onDisplay(display, 'xdotool', 'key', ...keys.map(String));
      await expectRow(app, 0, expected);
    });
  }

  test('shortcuts reach the native menu', async ({ launch, display }) => {
    const app = await launch('--game classic');
    await expect
      .poll(() => app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].isFocused()))
      .toBe(true);
    await app.settle();
    onDisplay(display, 'xdotool', 'key', 'ctrl+4');
    await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Reverse');
    await app.settle();
    onDisplay(display, 'xdotool', 'key', 'ctrl+j');
    await expect(app.page.locator('dialog[open]')).toContainText(/Reverse\s*Ctrl\s*4/);
  });
});
