/** Every screen by keyboard alone and by pointer alone, zoomed to 200%, in forced colours and without motion. */
import { tour, tourProfile } from '../build/screenshots/tour';
import { expect, test } from './support/fixtures';

/** Run in the page: the controls that a player can use now. */
const CONTROLS = `[...(document.querySelector('dialog:modal') ?? document).querySelectorAll(
  'button, input, select, textarea, summary, [role="button"]',
)].filter((control) => control.checkVisibility({ visibilityProperty: true }) && !control.matches(':disabled, [inert] *'))`;

/** Tabs once round the screen, and names the controls that it never reached or whose focus did not show. */
async function missedByTab(page) {
  await page.evaluate(() =>
    Object.assign(window, { start: document.activeElement, met: new Set(), unseen: [] }),
  );
  const isNew = () =>
    page.evaluate(() => {
      const { activeElement: control } = document;
      if (control === document.body) return true;
      const { top, bottom } = control.getBoundingClientRect();
      const isRinged = [control, control.closest('li'), control.parentElement].some(
        (element) => element && getComputedStyle(element).outlineStyle !== 'none',
      );
      if (!isRinged || bottom < 0 || top > innerHeight) window.unseen.push(control);
      return !window.met.has(control) && Boolean(window.met.add(control));
    });
  do await page.keyboard.press('Tab');
  while (await isNew());
  return page.evaluate(`{
    start.focus();
    // The arrows move among those that share one stop.
    const isMet = (control) => met.has(control) || (control.tabIndex < 0 &&
      [...met].some((stop) => control.closest('[role="group"], [data-pool]')?.contains(stop)));
    const brief = (control) => control.outerHTML.slice(0, 100);
    [...${CONTROLS}.filter((control) => !isMet(control)).map((control) => 'unreached ' + brief(control)),
      ...unseen.filter((control) => !control.matches('[data-entry]')).map((control) => 'unseen ' + brief(control))];
  }`);
}

/** The controls that no click could land on, even after scrolling to them. */
function missedByPointer(page) {
  return page.evaluate(`${CONTROLS}
    .filter((control) => {
      if (document.querySelector('[data-pool].sheet')?.contains(control) === false) return false;
      control.scrollIntoView({ block: 'center' });
      const { x, y, width, height } = control.getBoundingClientRect();
      return control.isConnected && !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    })
    .map((control) => 'covered ' + control.outerHTML.slice(0, 100))`);
}

test('every control of every screen can be reached by Tab and by pointer', async ({ launch }) => {
  test.setTimeout(600_000);
  const app = await launch('', await tourProfile('en'));
  const zoom = (factor) =>
    app.electron.evaluate(
      ({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0].webContents.setZoomFactor(to),
      factor,
    );
  await app.page.emulateMedia({ forcedColors: 'active', reducedMotion: 'reduce' });
  await zoom(2);
  const faults = [];
  for await (const scene of tour(app, 'en')) {
    await app.resize(1024, 768);
    const missed = [...(await missedByTab(app.page)), ...(await missedByPointer(app.page))];
    faults.push(...missed.slice(0, 3).map((fault) => `${scene}: ${fault}`));
  }
  expect(faults).toEqual([]);
});

test('a screen reader finds the focus in a text field, so it passes letters on', async ({ launch }) => {
  const app = await launch('--word slice');
  const entry = app.page.getByRole('textbox', { name: 'Classic · Custom' });
  await expect(entry).toBeFocused();
  await app.page.keyboard.type('cra');
  await expect(entry).toHaveText('cra');
  await app.guess('ne');
  await app.menu('help.rules');
  await expect(app.page.getByRole('button', { name: 'Play', exact: true })).toHaveAccessibleDescription(
    /^Find the hidden/,
  );
  await app.closeDialog();
  await expect(entry).toBeFocused();
  await expect(app.page.getByRole('log')).toBeEmpty();
});
