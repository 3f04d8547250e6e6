/** Every screen and state of the app, reached by playing. The screenshots and the accessibility tests share them. */
import { expect } from '@playwright/test';
import { LONGEST_NAME, type Locale } from '../../shared/records/saved';
import { todayAt } from '../../shared/round/calendar';
import type { Driver } from '../driver/driver';
import { lexicons } from '../words/lexicons';
import { addHistory, madeUpRounds, temporaryFolder } from '../driver/profiles';

interface Script {
  answers: string[];
  misses: string[];
  cornered: [answer: string, ...guesses: string[]];
  survived: [answer: string, ...guesses: string[]];
}

const SCRIPTS = {
  en: {
    answers: ['crane', 'plumb', 'shift', 'joker'],
    misses: ['stare', 'cloud', 'brine', 'funky', 'might', 'waltz', 'vodka', 'pixel', 'jumbo'],
    cornered: ['retch', 'refer', 'retry', 'retro'],
    survived: ['crane', 'fuzzy', 'mimic', 'cocos', 'check', 'clave'],
  },
  pt: {
    answers: ['acoes', 'pedra', 'vulto', 'limao'],
    misses: ['serao', 'mundo', 'acido', 'festa', 'bicho', 'tigre', 'julho', 'vapor', 'xampu'],
    cornered: ['noite', 'norte'],
    survived: ['pedra', 'fuzil', 'gongo', 'babas', 'chata', 'jarra'],
  },
} satisfies Partial<Record<Locale, Script>>;

type Scripted = keyof typeof SCRIPTS;

/** An interface language with no script of its own is toured with English words. */
function wordsFor(locale: Locale): Scripted {
  return locale in SCRIPTS ? (locale as Scripted) : 'en';
}

export const SIZES = [
  [380, 560],
  [900, 620],
  [1500, 950],
] as const;

/** The tour plays dailies, so it always takes the same date. */
const TOUR_TIME = new Date(2027, 0, 2, 12);

export const LOOKS = ['light', 'dark', 'contrast'] as const;

export async function wear(driver: Driver, look: (typeof LOOKS)[number]): Promise<void> {
  await driver.menu(look === 'dark' ? 'theme.dark' : 'theme.light');
  const isContrast = (await driver.page.locator('html').getAttribute('data-contrast')) === 'true';
  if (isContrast !== (look === 'contrast')) await driver.menu('view.contrast');
}

/** A first launch, but with some history to show. */
export async function tourProfile(locale: Locale): Promise<string> {
  const language = wordsFor(locale);
  const profile = temporaryFolder();
  const dailies = (['classic', 'liar', 'reverse'] as const).flatMap((game, index) =>
    madeUpRounds(40, { game, language, kind: 'daily' }, todayAt(TOUR_TIME.getTime()) - (index === 0 ? 1 : 0)),
  );
  await addHistory(profile, dailies);
  return profile;
}

/** A review is drawn over several frames, which the held clock has to be asked for. */
async function openReview(driver: Driver): Promise<void> {
  const { page } = driver;
  await driver.menu('round.review');
  await expect(async () => {
    await page.clock.runFor(20);
    expect(await page.locator('[data-review="done"]').count()).toBe(1);
  }).toPass({ intervals: [10], timeout: 30_000 });
}

/** Many boards, long words, a race and a game of one's own. */
async function* newerGames(driver: Driver, language: Scripted): AsyncGenerator<string> {
  const { page } = driver;
  const wordsOf = (length: number): string[] => lexicons(language, length).shuffledAnswers(7);
  const [five, eight] = [wordsOf(5), wordsOf(8)];
  await driver.challenge({ language, game: 'boards-32', answers: five.slice(0, 32) });
  await driver.guess(...five.slice(40, 42), ...five.slice(3, 6), five[20]);
  yield 'boards-32';
  await driver.giveUp();
  yield 'boards-32-lost';
  await openReview(driver);
  yield 'review-boards-32';
  await driver.challenge({ language, game: 'octo', answers: eight.slice(0, 8) });
  await driver.guess(eight[20], eight[2]);
  yield 'octo';
  await driver.menu('boards.digests');
  yield 'octo-in-full';
  await driver.menu('boards.digests');
  await driver.challenge({ language, game: 'sequence', answers: five.slice(0, 4) });
  await driver.guess(five[9], five[10], five[0]);
  yield 'sequence';
  await driver.menu('game.rescue');
  await page.locator('[data-board="3"] [data-row="1"][data-kind="guess"]').waitFor();
  yield 'rules-rescue';
  await driver.closeDialog();
  await driver.challenge({ language, game: 'sprint', answers: wordsOf(7).slice(0, 2) });
  await driver.guess(wordsOf(7)[9], wordsOf(7)[0], wordsOf(7)[8]);
  yield 'sprint';

  await driver.challenge({ language, game: 'classic', answers: [five[50]] });
  await driver.menu('challenge.races');
  await page.locator('[data-strength="beginner"]').click();
  await page.locator('[data-ghost]').waitFor();
  await driver.guess(five[51]);
  await page.clock.fastForward(70_000);
  yield 'race';
  await driver.guess(five[50]);
  yield 'race-over';
  await driver.menu('challenge.races');
  await page.locator('[data-rivals]').waitFor();
  yield 'rivals';
  await driver.closeDialog();

  await driver.menu('game.duo');
  await driver.menu('maker.open');
  await page.locator('[data-part="marks"] button').nth(1).click();
  await page.locator('dialog select').nth(1).selectOption('7');
  await page.locator('[data-part="boards"] button').last().click();
  await page.locator('dialog input').fill({ en: 'Double bluff', pt: 'Blefe em dobro' }[language]);
  yield 'maker';
  await page.locator('dialog input + button').click();
  await page.locator('dialog .primary').click();
  await driver.settle();
  await driver.guess(...wordsOf(7).slice(0, 2));
  yield 'own-game';
  await driver.menu('mode.daily');
}

/** The longest words, names and clues that there can be, and a list in another alphabet. */
async function* longest(driver: Driver, language: Scripted): AsyncGenerator<string> {
  const { page } = driver;
  const eight = lexicons(language, 8).shuffledAnswers(3);
  await driver.challenge({ language, game: 'quad', answers: eight.slice(0, 4), modifiers: ['flashlight'] });
  await driver.guess(...eight.slice(3, 7));
  yield 'long-quad';
  await driver.giveUp();
  yield 'long-quad-lost';

  await driver.menu('lists.manage');
  await page.locator('textarea').fill(`шахматыж: ${'A long clue goes on. '.repeat(10)}\nмышка\nжук`);
  await page.locator('dialog input').fill('W'.repeat(LONGEST_NAME));
  yield 'list-editor';
  await page.locator('dialog .primary').click();
  await page.locator('[data-clue]').waitFor();
  for (const key of [...'жшмщюахы', 'enter'])
    await page.locator(`[data-key="${key}"]`).dispatchEvent('click');
  yield 'long-list';
  await driver.giveUp();
  yield 'long-list-lost';
  await driver.menu('lists.manage');
  await page.locator('dialog li').first().waitFor();
  yield 'lists';
  await driver.closeDialog();
}

/** A puzzle as it is set, with its solution, and answered with the coach's move. */
async function* training(driver: Driver): AsyncGenerator<string> {
  const { page } = driver;
  await driver.menu('training.open');
  await page.locator('[data-lesson]').waitFor();
  yield 'training';
  await page.locator('[data-reveal]').click();
  yield 'training-shown';
  const choice = await page.locator('[data-choice]').getAttribute('data-choice');
  await page.locator('[data-again]').click();
  await driver.guess(choice ?? '');
  await page.locator('[data-verdict]').waitFor();
  yield 'training-judged';
  await driver.closeDialog();
}

/** The day's summary, and the pages that span all games. */
async function* longRun(driver: Driver): AsyncGenerator<string> {
  const { page } = driver;
  await driver.menu('game.twist');
  yield 'rules-twist';
  await driver.giveUp();
  await driver.menu('home');
  yield 'today';
  for (const [name, command, ready] of [
    ['summary', 'day.summary', '[data-summary]'],
    ['overview', 'history.overview', '[data-recap]'],
  ] as const) {
    await driver.menu(command);
    await page.locator(ready).waitFor();
    yield name;
  }
  await page.locator('dialog [role="group"] button').last().click();
  await page.locator('[data-milestone]').first().waitFor();
  yield 'milestones';
  await driver.menu('history.bring');
  await page.locator('summary').click();
  const figures = { games: 412, curstreak: 37, maxstreak: 31, histo: [1, 24, 118, 152, 80, 26] };
  await page.locator('details input').first().fill(JSON.stringify(figures));
  await page.locator('form .primary').click();
  yield 'bring';
  await page.locator('[name="longest"]').fill('88');
  await page.locator('form .primary').click();
  await page.locator('[data-brought]').waitFor();
  yield 'statistics-brought';
  await driver.closeDialog();
}

/** Plays from a first launch through every screen, pausing at each to yield its name. */
export async function* tour(driver: Driver, locale: Locale): AsyncGenerator<string> {
  const language = wordsFor(locale);
  const { page } = driver;
  const { answers, misses, cornered, survived }: Script = SCRIPTS[language];
  const one = { language, answers: answers.slice(0, 1) };
  const wait = (seconds: number): Promise<void> => page.clock.fastForward(seconds * 1000);
  async function* dialog(
    name: string,
    command: Parameters<Driver['menu']>[0],
    ready = 'dialog[open]',
  ): AsyncGenerator<string> {
    await driver.menu(command);
    await page.locator(ready).waitFor();
    yield name;
    await driver.closeDialog();
  }
  async function* review(name: string): AsyncGenerator<string> {
    await openReview(driver);
    yield `review-${name}`;
    await driver.closeDialog();
  }

  yield 'language';
  await driver.menu(`language.${language}`);
  if (locale !== language) await driver.menu(`interface.${locale}`);
  await driver.holdTime(TOUR_TIME);
  // Coming back to the window is one way that the app notices a date.
  await page.evaluate(`dispatchEvent(new Event('focus'))`);
  await page.locator('[data-today]').waitFor();
  yield 'today-new';
  for (const game of ['reverse', 'liar', 'quad', 'evasive', 'classic'] as const) {
    await driver.menu(`game.${game}`);
    yield* dialog(`rules-${game}`, 'help.rules');
  }
  await driver.guess(misses[0]);
  await driver.menu('home');
  yield 'home';
  yield* training(driver);
  await driver.menu('game.classic');
  await driver.guess(misses[1], 'zzzzz');
  await page.keyboard.type('  ra');
  yield 'classic';
  await page.keyboard.press('ArrowUp');
  for (let erased = 0; erased < 5; erased++) await page.keyboard.press('Backspace');
  await driver.guess(...(await driver.answers()));
  yield 'classic-won';
  yield* review('classic');
  await openReview(driver);
  await page.locator('[data-step] > button').first().click();
  await page.locator('[data-explorer] input').fill(misses[3]);
  await page.keyboard.press('Enter');
  await page.locator('[data-what-if]').waitFor();
  yield 'review-what-if';
  yield* dialog('review-elsewhere', 'review.elsewhere', 'textarea');
  yield* dialog('challenge', 'challenge.make');
  yield* dialog('statistics', 'history.statistics', '[data-past-rounds]');
  yield* dialog('archive', 'history.archive', '[data-day="1"], [aria-current]');
  yield* dialog('enter-code', 'challenge.enter');
  yield* dialog('shortcuts', 'help.shortcuts');
  yield* longRun(driver);

  await driver.challenge({ ...one, game: 'classic', modifiers: ['flashlight', 'scramble', 'abjad'] });
  for (const key of misses.slice(0, 3).flatMap((word) => [...word, 'enter']))
    await page.locator(`[data-key="${key}"]`).dispatchEvent('click');
  yield 'modifiers';
  await driver.challenge({ language, game: 'duo', answers: answers.slice(0, 2) });
  await driver.guess(...misses.slice(0, 2), answers[1]);
  yield 'duo';
  await driver.challenge({ language, game: 'quad', answers: answers.toSpliced(2, 1, misses[8]) });
  await driver.menu('view.count');
  await driver.menu('view.pool');
  await driver.guess(...misses.slice(0, 3), answers[1]);
  yield 'quad';
  await driver.guess(...misses.slice(3, 8));
  yield 'quad-lost';
  yield* review('quad');
  await driver.challenge({ language, game: 'evasive', answers: [] });
  await driver.guess(...misses.slice(0, 2));
  yield 'evasive';
  await driver.guess(...misses.slice(2));
  yield 'evasive-long';
  yield* newerGames(driver, language);

  await driver.challenge({
    language,
    game: 'reverse',
    answers: [survived[0]],
    rules: ['ambers-move', 'take-backs'],
  });
  await driver.guess(...survived.slice(1, 4));
  yield 'reverse';
  yield* dialog('give-up', 'round.give-up');
  await driver.resize(...SIZES[0]);
  await page.locator('[data-pool-count]').click();
  yield 'pool-sheet';
  await page.keyboard.press('Escape');
  await driver.guess(...survived.slice(4));
  yield 'reverse-survived';
  await driver.challenge({
    language,
    game: 'reverse',
    answers: [cornered[0]],
    rules: ['common-only', 'ambers-move'],
  });
  await driver.guess(...cornered.slice(1));
  yield 'reverse-cornered';
  yield* review('reverse');

  await driver.challenge({ ...one, game: 'liar', seed: 4 });
  await driver.guess(...misses.slice(0, 2));
  await wait(46);
  await driver.guess(misses[2]);
  await page.keyboard.press('2');
  await driver.menu('round.hint');
  yield 'liar';
  await driver.menu('round.pause');
  yield 'liar-paused';
  await driver.menu('round.pause');
  await wait(36);
  yield 'liar-critical';
  await driver.guess(answers[0]);
  yield 'liar-won';
  yield* review('liar');
  yield* dialog('statistics-liar', 'history.statistics', '[data-scores]');
  await driver.challenge({ language, game: 'endless', answers: answers.slice(0, 2).concat(misses[8]) });
  await driver.guess(misses[0], answers[0], ...misses.slice(1, 3), answers[1], ...misses.slice(3, 5));
  await wait(160);
  yield 'endless';
  await wait(30);
  yield 'endless-timeout';
  yield* longest(driver, language);
  await driver.menu('home');
  await driver.link('letrap://play?game=chess');
  yield 'banner';
}
