/** The benchmark's instruments. Times are taken inside the page, so the driver's own delays are left out. */
import type { Driver } from '../driver/driver';

/** The interface changes with these, and they have the most answers. */
export const PLAYED = ['pt', 'en'] as const;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export function report(name: string, ...figures: string[]): void {
  console.log(`${name.padEnd(46)} ${figures.join('   ')}`);
}

export const ms = (value: number): string => `${value.toFixed(value < 10 ? 1 : 0)} ms`;
export const times = (value: number, base: number): string => `${(value / base).toFixed(2)}×`;

/** A gap this long between two frames means that one was missed. */
const MISSED_MS = 25;

const LONGEST_WAIT_MS = 20_000;

/** Of the worst frames of several tries. */
export function spreadOf(frames: readonly number[]): string {
  const missed = frames.filter((frame) => frame > MISSED_MS).length;
  return `median ${ms(median(frames))}, at most ${ms(Math.max(...frames))}, missed in ${missed} of ${frames.length}`;
}

/** The longest gap between frames, from the start of `act` until `tailMs` after it. */
export async function worstFrame(
  { page }: Driver,
  tailMs: number,
  act: () => Promise<unknown>,
): Promise<number> {
  await page.evaluate(`new Promise((resolve) => requestAnimationFrame((start) => {
    const watch = (window.watch = { last: start, worst: 0 });
    requestAnimationFrame(function frame(now) {
      watch.worst = Math.max(watch.worst, now - watch.last);
      watch.last = now;
      if (!watch.done) requestAnimationFrame(frame);
    });
    resolve();
  }))`);
  await act();
  return page.evaluate<number>(
    `new Promise((resolve) => setTimeout(() => ((watch.done = true), resolve(watch.worst)), ${tailMs}))`,
  );
}

/** Starts a stopwatch for each selector, and resolves to the wall-clock times at which each was first painted. */
async function whenPainted({ page }: Driver, selectors: string[]): Promise<() => Promise<number[]>> {
  await page.evaluate(`void (window.painted = Promise.all(${JSON.stringify(selectors)}.map((selector) => new Promise(function look(resolve) {
    requestAnimationFrame(() => document.querySelector(selector) ? setTimeout(() => resolve(Date.now())) : look(resolve));
  }))))`);
  const never = `new Promise((_, fail) => setTimeout(() => fail(new Error(${JSON.stringify(`Never drawn: ${selectors.join(' and ')}`)})), ${LONGEST_WAIT_MS}))`;
  return () => page.evaluate<number[]>(`Promise.race([painted, ${never}])`);
}

/** From a click on a native menu item until each selector has been painted. */
export async function afterMenu(driver: Driver, id: string, ...selectors: string[]): Promise<number[]> {
  const painted = await whenPainted(driver, selectors);
  const clicked = await driver.electron.evaluate(({ Menu }, itemId) => {
    const now = Date.now();
    (Menu.getApplicationMenu()?.getMenuItemById(itemId)?.click as () => void)();
    return now;
  }, id);
  return (await painted()).map((time) => time - clicked);
}

/** From a click in the page until each selector has been painted. */
export async function afterClick(driver: Driver, target: string, ...selectors: string[]): Promise<number[]> {
  await driver.page.locator(target).last().hover();
  const painted = await whenPainted(driver, selectors);
  await driver.page.evaluate(`addEventListener('click', () => (window.clicked = Date.now()), true)`);
  await driver.page.locator(target).last().click();
  const [times, clicked] = [await painted(), await driver.page.evaluate<number>('clicked')];
  return times.map((time) => time - clicked);
}

/** Types a letter, and says how many frames began before it was on the board: 1 is the very next. */
export async function framesToLetter({ page }: Driver, letter: string): Promise<number> {
  await page.evaluate(`void (window.frames_ = new Promise((resolve) => {
    const row = () => document.querySelector('[data-kind="current"]').textContent;
    const before = row();
    addEventListener('keydown', () => {
      const look = (count) => requestAnimationFrame(() => (row() !== before ? resolve(count) : look(count + 1)));
      look(1);
    }, { once: true, capture: true });
  }))`);
  await page.keyboard.press(letter);
  return page.evaluate<number>('frames_');
}
