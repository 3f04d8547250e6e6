/** How soon each screen is there: from its menu item or button to its first painted frame, the first time. */
import { setTimeout as sleep } from 'node:timers/promises';
import { todayAt } from '../../shared/round/calendar';
import { PRESET_IDS } from '../../shared/rules/presets';
import type { CommandId } from '../../shared/desktop/commands';
import type { Display } from '../driver/display';
import { Driver } from '../driver/driver';
import { addHistory, madeUpRounds, returningProfile } from '../driver/profiles';
import { afterClick, afterMenu, ms, report } from './measure';

/** A player looks at one screen before asking for the next. */
const GLANCE_MS = 400;
const FIRST_GLANCE_MS = 1500;

/** Each with what shows that its contents have come, and not only its frame. */
const DIALOGS: Partial<Record<CommandId, string>> = {
  'help.rules': '.tile',
  'help.shortcuts': 'kbd',
  'round.give-up': '[data-confirm]',
  'history.statistics': '[data-statistic]',
  'history.overview': '[data-recap]',
  'history.archive': '[data-day]',
  'history.bring': 'input',
  'day.summary': 'section p',
  'review.elsewhere': 'input',
  'challenge.make': 'input',
  'challenge.enter': 'input',
  'challenge.races': '[data-strength]',
  'maker.open': '[data-rules] p',
  'lists.manage': 'section button',
};

async function time(name: string, act: () => Promise<number[]>): Promise<void> {
  await sleep(GLANCE_MS);
  report(name, ...(await act()).map(ms));
}

/** A player with two months of dailies behind them. */
async function regular(): Promise<string> {
  const profile = returningProfile();
  const yesterday = todayAt(Date.now()) - 1;
  await addHistory(
    profile,
    (['classic', 'quad', 'reverse'] as const).flatMap((game) =>
      madeUpRounds(60, { game, language: 'en', kind: 'daily' }, yesterday),
    ),
  );
  return profile;
}

export async function benchScreens(display: Display): Promise<void> {
  const app = await Driver.launch(display, await regular(), ['--game', 'reverse']);
  const open = (id: CommandId, ...selectors: string[]): Promise<void> =>
    time(`Open ${id}`, () => afterMenu(app, id, ...selectors));
  await sleep(FIRST_GLANCE_MS);
  for (const [id, contents] of Object.entries(DIALOGS)) {
    await open(id as CommandId, `dialog[open] ${contents}`);
    await app.closeDialog();
  }
  await open('home', '[data-today]');
  for (const game of PRESET_IDS) {
    await open(`game.${game}`, '[data-board]');
    await app.menu('home');
  }

  await app.menu('game.classic');
  await app.menu('challenge.races');
  await time('Start a race with the coach', () => afterClick(app, '[data-strength]', '[data-ghost]'));
  await open('language.pt', 'html[lang="pt-BR"] [data-board]');
  await app.menu('language.en');
  await time('Open training, then its first puzzle', () =>
    afterMenu(app, 'training.open', 'dialog[open]', '[data-lesson]'),
  );
  await app.quit();
}
