/** Plays the real app at random, and watches for page errors, stuck screens and lost rounds. */
import { expect } from '@playwright/test';
import { pick, random, type Random } from '../../shared/basics/random';
import { COMMAND_IDS } from '../../shared/desktop/commands';
import { MODE_OF } from '../../shared/round/stored';
import { PRESET_IDS } from '../../shared/rules/presets';
import { lexicons } from '../words/lexicons';
import { movesKept } from './crash';
import type { Driver } from './driver';

const KEYS = [
  ...'aeiorstn135',
  ...'Enter Enter Escape Escape Backspace Space Tab Shift+Tab PageDown'.split(' '),
  ...'ArrowLeft ArrowRight ArrowUp ArrowDown'.split(' '),
];
const SIZES = [
  [380, 560],
  [700, 900],
  [960, 720],
  [1280, 800],
];
const JUMPS_MS = [1000, 20_000, 100_000, 86_400_000];
const CONTROLS = 'button:enabled, summary, input, [data-tile], [data-board]';
const CHECK_EVERY = 100;

/** Does something, and says what. */
type Step = (app: Driver, next: Random) => Promise<string>;

function clicks(clickCount: number): Step {
  return async ({ page }, next) => {
    // The menu button is left alone: a native menu would take the keyboard from the script.
    const target = await page.evaluate<{ x: number; y: number; text: string } | null>(`(() => {
      const reachable = [...document.querySelectorAll('${CONTROLS}')].flatMap((control) => {
        const { left, top, width, height } = control.getBoundingClientRect();
        const [x, y] = [left + width / 2, top + height / 2];
        const isOnTop = control.contains(document.elementFromPoint(x, y)) && !control.matches('[data-menu]');
        return isOnTop ? [{ x, y, text: control.ariaLabel ?? control.textContent, isKey: control.matches('[data-key], [data-tile]') }] : [];
      });
      const choices = ${next()} < 0.8 ? reachable.filter(({ isKey }) => !isKey) : reachable;
      return choices[Math.floor(${next()} * choices.length)] ?? null;
    })()`);
    if (target) await page.mouse.click(target.x, target.y, { clickCount });
    return `click ×${clickCount} ${target?.text.trim().slice(0, 30) ?? ''}`;
  };
}

const key: Step = async ({ page }, next) => {
  const name = pick(KEYS, next);
  await page.keyboard.press(name);
  return name;
};

const word: Step = async (app, next) => {
  const words = (await app.saved()).current?.words;
  const language = words && 'language' in words.script ? words.script.language : 'en';
  const answers = next() < 0.3 ? await app.answers() : [];
  const typed = pick(answers.length > 0 ? answers : lexicons(language, words?.length).keys, next);
  await app.guess(typed);
  return `word ${typed}`;
};

const menu: Step = async ({ electron }, next) => {
  // Most of the menu is settings, so half of the picks go to its actions.
  const actions = COMMAND_IDS.filter((id) =>
    /^(round|mode|history|challenge|review|training|day)\./.test(id),
  );
  const id = pick(next() < 0.5 ? actions : COMMAND_IDS, next);
  await electron.evaluate(({ Menu }, itemId) => {
    const item = Menu.getApplicationMenu()?.getMenuItemById(itemId);
    if (item?.enabled) (item.click as () => void)();
  }, id);
  return `menu ${id}`;
};

/** Without this, most of the time would be spent in dialogs and on finished rounds. */
const playOn: Step = async (app, next) => {
  await app.closeDialog();
  if ((await app.saved()).current?.result === null) return 'back to the round';
  const id = `game.${pick(PRESET_IDS, next)}` as const;
  await app.menu(id);
  if (next() < 0.5) await app.menu('mode.practice');
  return `on to ${id}`;
};

const resize: Step = async (app, next) => {
  const [width, height] = pick(SIZES, next);
  await app.resize(width, height);
  return `resize ${width}×${height}`;
};

const jump: Step = async ({ page }, next) => {
  const ms = pick(JUMPS_MS, next);
  if (next() < 0.8) await page.clock.fastForward(ms);
  else await page.clock.setSystemTime((await page.evaluate<number>('Date.now()')) - ms);
  return `clock ${ms}`;
};

const WEIGHTS: [Step, number][] = [
  [word, 10],
  [playOn, 3],
  [key, 6],
  [clicks(1), 8],
  [clicks(2), 2],
  [menu, 6],
  [resize, 1],
  [jump, 1],
];
const STEPS = WEIGHTS.flatMap(([step, weight]) => Array<Step>(weight).fill(step));

/** Native dialogs are cancelled, and no browser opens. */
function keepToTheWindow({ electron }: Driver): Promise<void> {
  return electron.evaluate(({ dialog, shell }) => {
    dialog.showSaveDialog = () => Promise.resolve({ canceled: true, filePath: '' });
    dialog.showOpenDialog = () => Promise.resolve({ canceled: true, filePaths: [] });
    dialog.showMessageBox = () => Promise.resolve({ response: 0, checkboxChecked: false });
    shell.openExternal = () => Promise.resolve();
  });
}

async function expectWayHome(app: Driver): Promise<void> {
  await expect(async () => {
    await app.closeDialog();
    if ((await app.page.locator('[data-home]').count()) === 0) await app.menu('home');
    await expect(app.page.locator('[data-home]')).toBeVisible({ timeout: 1000 });
    await expect(app.page.locator('dialog[open]')).toHaveCount(0, { timeout: 1000 });
  }).toPass({ timeout: 20_000 });
}

/** Gives how many rounds were played in. A fault is thrown with the steps that led to it. */
export async function runMonkey(app: Driver, steps: number, seed: number): Promise<number> {
  const next = random(seed, 'monkey');
  const played = new Map<string, number>();
  const trail: string[] = [];
  await keepToTheWindow(app);
  await app.page.clock.install();
  try {
    while (trail.length < steps) {
      trail.push(await pick(STEPS, next)(app, next));
      const { current } = await app.saved();
      // A custom round may be thrown away on purpose.
      if (current?.moves.length && MODE_OF[current.kind] !== 'custom')
        played.set(current.id, current.moves.length);
      expect(app.errors).toEqual([]);
      if (trail.length % CHECK_EVERY > 0 && trail.length < steps) continue;
      await expectWayHome(app);
      const kept = await movesKept(app.profile);
      expect([...played].filter(([id, moves]) => (kept.get(id) ?? 0) < moves)).toEqual([]);
    }
  } catch (cause) {
    throw new Error(`Seed ${seed}, step ${trail.length}, after: ${trail.slice(-12).join(', ')}`, { cause });
  }
  return played.size;
}
