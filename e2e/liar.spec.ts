import { range } from '../shared/basics/collections';
import { play } from '../shared/testing/harness';
import {
  answersOf,
  expect,
  expectOutcome,
  expectRow,
  marksOf,
  menuItem,
  test,
  textOf,
} from './support/fixtures';

const TRUTH = 'PAAAC';
const shownWith = (answer, seed) => play('liar', answer, { seed }).guess('crane').marks(0);
const liar = {
  game: 'liar' as const,
  answers: ['slice'],
  seed: range(50).find((seed) => shownWith('slice', seed) !== TRUTH),
};

test('a lie corrects itself, the clock goes through its stages, and zero locks the board', async ({
  launch,
}) => {
  const app = await launch();
  const { page } = app;
  const clock = page.locator('[data-clock]');
  await app.challenge(liar);
  await app.holdTime();
  await page.clock.fastForward(60_000);
  await expect(clock).toHaveText('1:30');
  await app.guess('crane');
  await page.locator('[data-row="0"] [data-tile]').nth(1).click();
  await expect(page.locator('[data-tile][aria-pressed="true"]')).toHaveText('R');
  await page.clock.fastForward(44_000);
  expect(await marksOf(app, 0)).not.toBe(TRUTH);
  await page.clock.fastForward(1000);
  expect(await marksOf(app, 0)).toBe(TRUTH);
  await expect(page.locator('[data-speech]')).toContainText(/Correction in row 1.*A hint is ready/);
  await page.clock.fastForward(20_000);
  await expect(clock).toHaveAttribute('data-stage', 'warning');
  await page.clock.fastForward(15_000);
  await expect(clock).toHaveAttribute('data-stage', 'critical');
  await expect(page.locator('[data-speech]')).toContainText('10 seconds left');
  await page.clock.fastForward(10_000);
  await expectOutcome(app, 'timeout');
  await app.guess('slice');
  expect(await textOf(app, 1)).toBe('_____');
  await expect(page.locator('[data-answer]')).toHaveText('slice');
});

test('rounds that differ only in hidden facts have the same markup', async ({ launch }) => {
  const app = await launch();
  await app.holdTime();
  const marks = shownWith('slice', liar.seed);
  const twins = ['twice', 'spice', 'juice', 'crate', 'drone', 'space'].flatMap((answer) =>
    range(300).map((seed) => ({ answers: [answer], seed })),
  );
  const markups = [];
  for (const terms of [liar, twins.findLast(({ answers, seed }) => shownWith(answers[0], seed) === marks)]) {
    await app.challenge({ ...liar, ...terms });
    await app.guess('crane');
    await app.page.clock.fastForward(30_000);
    markups.push(await app.page.locator('.app').innerHTML());
  }
  expect(markups[1]).toBe(markups[0]);
});

test('the alarm flashes at most twice a second, and is a steady tint with reduced motion', async ({
  launch,
}) => {
  const app = await launch();
  await app.holdTime();
  const timeOut = async (seed) => {
    await app.challenge({ ...liar, seed });
    await app.page.keyboard.type('a');
    await app.page.clock.fastForward(90_000);
    await expectOutcome(app, 'timeout');
  };
  // Holds each animation as it starts, so that it can be stepped through however slow the machine is.
  await app.page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...args) {
      const animation = animate.apply(this, args);
      animation.pause();
      return animation;
    };
  });
  await timeOut(1);
  const { samples, looping } = await app.page.locator('[data-alarm]').evaluate((alarm) => {
    const [animation] = alarm.getAnimations();
    const at = (ms) => ((animation.currentTime = ms), Number(getComputedStyle(alarm).opacity));
    return {
      samples: Array.from({ length: 250 }, (_, step) => at(step * 10)),
      looping: document
        .getAnimations()
        .filter((other) => other !== animation && other.effect.getTiming().iterations > 1).length,
    };
  });
  const peaks = range(248).filter(
    (step) => samples[step + 1] > samples[step] && samples[step + 1] >= samples[step + 2],
  );
  expect([peaks.length, looping]).toEqual([3, 0]);
  expect(Math.min(peaks[1] - peaks[0], peaks[2] - peaks[1]) * 10).toBeGreaterThanOrEqual(500);

  await app.page.emulateMedia({ reducedMotion: 'reduce' });
  await timeOut(2);
  expect(await app.page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expect(app.page.locator('[data-alarm]')).toHaveCSS('opacity', '0.1');
});

test('pause, a dialog, lost focus and sleep each stop the clock and cover the board', async ({ launch }) => {
  const app = await launch();
  await app.challenge(liar);
  await app.holdTime();
  await app.guess('crane');
  const interruptions = [
    () => app.menu('round.pause'),
    () => app.menu('help.shortcuts'),
    () =>
      app.electron.evaluate(({ BrowserWindow }) => new BrowserWindow({ width: 200, height: 200 }).focus()),
    () => app.electron.evaluate(({ powerMonitor }) => powerMonitor.emit('suspend')),
  ];
  for (const interrupt of interruptions) {
    await interrupt();
    await expectRow(app, 0, '_____');
    await app.page.clock.fastForward(200_000);
    await app.page.keyboard.press('Escape');
    await expectRow(app, 0, 'CRANE');
    await expect(app.page.locator('[data-clock]')).toHaveText('1:30');
  }
});

test('a daily finished late still counts towards the next day’s multiplier', async ({ launch }) => {
  const app = await launch();
  await app.holdTime('2026-03-10T23:59:00');
  await app.menu('game.liar');
  await app.guess('xylyl');
  await app.menu('home');
  await app.page.clock.fastForward(120_000);
  await app.page.locator('[data-game="liar"]').click();
  await app.guess('xylyl');
  for (const card of ['[data-unfinished] button', '[data-game="liar"]']) {
    await app.menu('home');
    await app.page.locator(card).click();
    await app.page.getByRole('button', { name: 'Resume' }).click();
    await app.guess(...(await answersOf(app)));
  }
  await expect(app.page.locator('[data-sheet]')).toContainText('Streak of 1 ×1.40');
});

for (const leave of ['quit', 'kill'] as const) {
  test(`a ${leave} gains no time, rerolls no lie and restores no hint`, async ({ launch }) => {
    const app = await launch();
    await app.challenge(liar);
    await app.holdTime();
    await app.guess('crane');
    await app.page.clock.fastForward(21_000);
    await app.menu('round.hint');
    await app.page.clock.runFor(9900);
    const before = [await marksOf(app, 0), await textOf(app, 1)];
    await app.settle();
    await app[leave]();

    const again = await launch('', app.profile);
    await expect(again.page.locator('[data-paused]')).toBeVisible();
    const { elapsed } = (await again.saved()).current;
    expect(30_901 - elapsed).toBeLessThanOrEqual(leave === 'quit' ? 0 : 2000);
    await again.page.keyboard.press('Enter');
    expect([await marksOf(again, 0), await textOf(again, 1)]).toEqual(before);
    expect(await menuItem(again, 'round.hint')).toMatchObject({ enabled: false });
  });
}
