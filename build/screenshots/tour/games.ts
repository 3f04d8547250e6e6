/** The tour's games beyond one to four boards of five letters. */
import { LONGEST_NAME } from '../../../shared/records/saved';
import type { Driver } from '../../driver/driver';
import { lexicons } from '../../words/lexicons';
import { openReview } from './review';
import type { Scripted } from './scripts';

/** Many boards, long words, a race and a game of one's own. */
export async function* moreGames(driver: Driver, language: Scripted): AsyncGenerator<string> {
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
export async function* longest(driver: Driver, language: Scripted): AsyncGenerator<string> {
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
