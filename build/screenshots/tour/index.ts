/** Every screen and state of the app, reached by playing. The screenshots and the accessibility tests share them. */
import type { Locale } from '../../../shared/records/saved';
import { todayAt } from '../../../shared/round/calendar';
import type { Driver } from '../../driver/driver';
import { addHistory, madeUpRounds, temporaryFolder } from '../../driver/profiles';
import { SIZES } from '../looks';
import { longest, moreGames } from './games';
import { longRun, training } from './progress';
import { hearCoach, openReview } from './review';
import { SCRIPTS, wordsFor, type Script } from './scripts';

/** The tour plays dailies, so it always takes the same date. */
const TOUR_TIME = new Date(2027, 0, 2, 12);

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

async function* scenes(driver: Driver, locale: Locale): AsyncGenerator<string> {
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
  yield* moreGames(driver, language);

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

/** Plays from a first launch through every screen, pausing at each to yield its name. */
export async function* tour(driver: Driver, locale: Locale): AsyncGenerator<string> {
  for await (const scene of scenes(driver, locale)) {
    await hearCoach(driver);
    yield scene;
  }
}
