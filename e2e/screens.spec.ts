/** Every screen and state, held to WCAG 2.2 AA and to the edges of the window. */
import axe from 'axe-core';
import { LOOKS, SIZES, wear } from '../build/screenshots/looks';
import { tour, tourProfile } from '../build/screenshots/tour';
import { LOCALES } from '../shared/records/saved';
import { misfits } from './support/fit';
import { expect, expectOutcome, test } from './support/fixtures';

async function violations(page) {
  return page.evaluate(async () => {
    for (const animation of document.getAnimations()) animation.cancel();
    const { violations } = await window.axe.run({
      runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'],
      resultTypes: ['violations'],
    });
    return violations.map(
      ({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 160)} ${nodes[0].failureSummary}`,
    );
  });
}

const AUDITED = ['en', 'pt'] as const;

for (const language of AUDITED) {
  test(`every screen in ${language} fits every size and passes axe in every look`, async ({ launch }) => {
    test.setTimeout(600_000);
    const app = await launch('', await tourProfile(language));
    const faults = [];
    // axe is given the real timer, because the tour holds the page's clock still.
    await app.page.evaluate(`((setTimeout) => { ${axe.source} })(setTimeout.bind(window))`);
    for await (const scene of tour(app, language)) {
      for (const [index, look] of LOOKS.entries()) {
        // The two languages between them pair each look with two of the sizes.
        const [width, height] = SIZES[(index + (language === 'pt' ? 1 : 0)) % SIZES.length];
        await app.resize(width, height);
        await wear(app, look);
        faults.push(
          ...[...(await misfits(app.page)), ...(await violations(app.page))].map(
            (fault) => `${scene} ${width} ${look}: ${fault}`,
          ),
        );
      }
    }
    expect(faults).toEqual([]);
  });
}

for (const language of LOCALES.filter((id) => !AUDITED.includes(id))) {
  test(`every screen in ${language} fits the smallest window and a middling one`, async ({ launch }) => {
    test.setTimeout(300_000);
    const app = await launch('', await tourProfile(language));
    const faults = [];
    const sizes = SIZES.slice(0, 2);
    for await (const scene of tour(app, language)) {
      // Each scene starts at the size that the last one ended on, which saves a resize.
      for (const [width, height] of sizes.reverse()) {
        await app.resize(width, height);
        await expect
          .poll(() => app.page.evaluate(() => innerWidth), { intervals: [10] })
          .toBeCloseTo(width, -2);
        faults.push(...(await misfits(app.page)).map((fault) => `${scene} ${width}: ${fault}`));
      }
    }
    expect(faults).toEqual([]);
  });
}

test('the fit check finds text that is clipped, spills or breaks, and lets text scroll', async ({
  launch,
}) => {
  const app = await launch('--game classic');
  await app.page.evaluate(() => {
    for (const [tag, text, style] of [
      ['p', 'Ellipsis', 'overflow: hidden; text-overflow: ellipsis'],
      ['p', 'Spilling', ''],
      ['p', 'Broken', 'overflow-wrap: anywhere'],
      ['p', 'a b c d e f g', 'height: 1em; overflow: hidden'],
      ['p', 'h i j k l m n', 'height: 1em; overflow: hidden auto'],
      ['select', '<option>Chosen</option>', ''],
    ]) {
      const element = document.body.appendChild(document.createElement(tag));
      element.innerHTML = text;
      element.style.cssText = `position: fixed; top: 0; width: 2em; ${style}`;
    }
  });
  expect(await misfits(app.page)).toEqual([
    'cut: Ellipsis',
    'cut: Spilling',
    'broken: Broken',
    'cut: a b c d e f g',
    'cut: Chosen',
  ]);
});

for (const game of ['reverse', 'quad', 'liar']) {
  test(`${game} fits and plays at 200% zoom`, async ({ launch }) => {
    const app = await launch(`--language pt --game ${game}`);
    await app.resize(900, 620);
    await app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.setZoomFactor(2),
    );
    await expect.poll(() => app.page.evaluate(() => innerWidth)).toBeLessThanOrEqual(450);
    await app.guess('zebus');
    expect(await misfits(app.page)).toEqual([]);
    await app.giveUp();
    await expectOutcome(app, 'lost');
    expect(await misfits(app.page)).toEqual([]);
  });
}

for (const forcedColors of ['none', 'active'] as const) {
  test(`each mark has a shape of its own, whatever its colour (forced colours: ${forcedColors})`, async ({
    launch,
  }) => {
    const app = await launch();
    await app.page.emulateMedia({ forcedColors, reducedMotion: 'reduce' });
    const shapes = {};
    for (const [terms, guess] of [
      [{ game: 'reverse', answers: ['retch'] }, 'erred'],
      [{ game: 'classic', answers: ['retch'], modifiers: ['abjad'] }, 'rainy'],
    ]) {
      await app.challenge(terms);
      await app.guess(guess);
      const tiles = await app.page.locator('[data-tile][data-mark]').evaluateAll((all) =>
        all.map((tile) => {
          const { borderRadius, backgroundImage, backgroundColor } = getComputedStyle(tile);
          const roundness = borderRadius
            .split(' ')
            .map((radius) => Math.round((4 * parseFloat(radius)) / tile.clientHeight));
          return [tile.dataset.mark, `${roundness} ${backgroundImage.split('(')[0]}`, backgroundColor];
        }),
      );
      for (const [mark, shape] of tiles) shapes[mark] = shape;
    }
    expect(Object.keys(shapes).sort()).toEqual(['absent', 'correct', 'present', 'spent', 'vowel']);
    expect(new Set(Object.values(shapes)).size).toBe(5);
  });
}

test('a screen reader hears guesses, refusals and results, and each key’s mark', async ({ launch }) => {
  const app = await launch('--word slice');
  const speech = app.page.getByRole('log');
  await app.guess('crane');
  await expect(speech).toContainText('C, elsewhere; R, absent; A, absent; N, absent; E, correct.');
  await expect(app.page.getByRole('button', { name: 'C, elsewhere' })).toBeVisible();
  await expect(
    app.page.getByRole('group', { name: 'Row 1' }).getByRole('img', { name: 'E, correct' }),
  ).toBeVisible();
  await app.guess('zzzzz', 'slice');
  await expect(speech).toContainText(/Not a valid word.*Solved in 2\. The word was slice\./);
});

test('a key skips the last moment', async ({ launch }) => {
  const app = await launch('--word slice');
  await app.page.keyboard.type('slice');
  const running = await app.page.evaluate(async () => {
    const press = async (key) => {
      dispatchEvent(new KeyboardEvent('keydown', { key }));
      await new Promise((resolve) => requestAnimationFrame(resolve));
      return document.getAnimations().length;
    };
    return [await press('Enter'), await press('x')];
  });
  expect(running[0]).toBeGreaterThan(20);
  expect(running[1]).toBe(0);
});
