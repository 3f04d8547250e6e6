import { returningProfile } from '../build/driver/profiles';
import { lexicons } from '../build/words/lexicons';
import { PRESETS } from '../shared/rules/presets';
import { termsOf } from '../shared/rules/terms';
import { fitting } from '../shared/words/demands';
import { idsOf } from '../shared/words/word-set';
import {
  answersOf,
  expect,
  expectOutcome,
  expectRow,
  marksOf,
  statisticsOf,
  test,
  textOf,
} from './support/fixtures';

const MISS = { en: 'xylyl', pt: 'zebus' };
const rareWords = (language, count) => lexicons(language).keys.slice(-count);

for (const language of ['en', 'pt'] as const) {
  for (const game of ['classic', 'duo', 'quad', 'liar', 'liar-hard', 'sequence'] as const) {
    test(`${game} in ${language}: the daily is won, and a practice round lost`, async ({ launch }) => {
      const app = await launch(`--language ${language} --game ${game}`);
      await app.guess(MISS[language], ...(await answersOf(app)));
      await expectOutcome(app, 'won');
      await app.page.locator('[data-command="round.new"]').click();
      await app.guess(...rareWords(language, termsOf(PRESETS[game], 5).rows));
      await expectOutcome(app, 'lost');
      await expect(app.page.locator('[data-answer]')).toHaveText(
        (await answersOf(app)).map((key) => lexicons(language).spell(key)),
      );
      expect(await statisticsOf(app)).toMatchObject({ played: '1', wins: '0' });
      await app.menu('mode.daily');
      expect(await statisticsOf(app)).toMatchObject({ played: '1', wins: '1', currentStreak: '1' });
    });
  }

  test(`Evasive in ${language} is cornered, or given up`, async ({ launch }) => {
    const app = await launch(`--language ${language} --game evasive`);
    const lexicon = lexicons(language);
    let possible = lexicon.setOf(
      lexicon.firstSchedule.concat(lexicon.schedule).map((word) => lexicon.idOf(lexicon.read(word).key)),
    );
    for (let row = 0; (await app.page.locator('[data-outcome]').count()) === 0; row++) {
      const word = lexicon.keys[idsOf(possible)[0]];
      await app.guess(word);
      const marks = [...(await marksOf(app, row))].map(
        (initial) => ({ C: 'correct', P: 'present', A: 'absent' })[initial],
      );
      possible = fitting(lexicon, possible, { key: word, marks });
    }
    await expectOutcome(app, 'won');
    await expect(app.page.locator('[data-par]')).toContainText(/\d/);
    await app.menu('round.new');
    await expect(app.page.locator('[data-outcome]')).toHaveCount(0);
    const hiding = () => app.page.locator('[data-hiding]').getAttribute('data-hiding').then(Number);
    const atFirst = await hiding();
    await app.guess(lexicon.keys[0]);
    await expect.poll(hiding).toBeLessThan(atFirst);
    await app.giveUp();
    await expectOutcome(app, 'lost');
  });

  test(`a run in ${language} lasts until the clock runs out`, async ({ launch }) => {
    const app = await launch(`--language ${language} --game ${language === 'en' ? 'endless' : 'sprint'}`);
    await app.holdTime();
    await app.guess(...(await answersOf(app)).slice(0, 2));
    await expect(app.page.locator('[data-clock]')).toHaveText('3:00');
    await app.page.clock.fastForward(180_000);
    await expectOutcome(app, 'timeout');
    await expect(app.page.locator('[data-score]')).toHaveAttribute('data-score', '1650');
    expect(await statisticsOf(app)).toMatchObject({ wins: '1', best: language === 'en' ? '1,650' : '1.650' });
  });
}

test('Reverse is survived, with the pool closing in', async ({ launch }) => {
  const app = await launch('--game reverse --word crane');
  const count = app.page.locator('[data-pool-count]');
  await expect(count).toHaveAttribute('data-pool-count', String(lexicons('en').size));
  await app.guess('fuzzy', 'mimic', 'cocos');
  await expect(count).toContainText(/^1\d\d words left −\d+/);
  await app.page.keyboard.type('cz');
  await expect(app.page.locator('[data-message]')).toHaveText('Z is dead: pick another 2nd letter');
  await app.page.getByRole('searchbox').fill('c_eck');
  await app.page.locator('[data-pool]').getByRole('button', { name: 'check' }).click();
  await app.page.keyboard.press('Enter');
  await expect(app.page.getByRole('searchbox')).toHaveValue('');
  await expect(app.page.locator('[data-pool] h2').first()).toHaveText(
    `Still in play ${await count.getAttribute('data-pool-count')}`,
  );
  await app.guess('clave');
  await expectOutcome(app, 'survived');
  await expect(app.page.locator('[data-outcome]')).toContainText(/The pool got down to \d words/);
});

test('Reverse is lost by finding the word, or by being cornered', async ({ launch }) => {
  const app = await launch('--language pt --game reverse --word noite');
  await app.menu('rule.common-only');
  await app.guess('norte');
  await expectOutcome(app, 'cornered');
  await expectRow(app, 1, 'NOITE');
  await app.link('letrap://play?game=reverse&word=acoes');
  await app.guess('acoes');
  await expectOutcome(app, 'found');
  await expectRow(app, 0, 'AÇÕES');
});

test('the pool scrolls to its last word, and is a sheet in a narrow window', async ({ launch }) => {
  const app = await launch('--game reverse --word crane');
  const pool = app.page.locator('[data-pool]');
  await pool.locator('[data-scrolls]').evaluate((list) => list.scrollTo(0, 1e7));
  await expect(pool.getByRole('button').last()).toHaveText('zymic');
  await app.resize(380, 560);
  await expect(pool).toHaveCount(0);
  await app.page.locator('[data-pool-count]').click();
  await pool.getByRole('button', { name: 'aback' }).click();
  await expect(pool).toHaveCount(0);
  await expectRow(app, 0, 'ABACK');
});

test('Quad is four across in a wide window and two by two in a narrow one', async ({ launch }) => {
  const app = await launch('--game quad');
  const tops = () =>
    app.page
      .locator('[data-board]')
      .evaluateAll((boards) => new Set(boards.map((board) => board.getBoundingClientRect().top)).size);
  await expect.poll(tops).toBe(1);
  await app.resize(380, 560);
  await expect.poll(tops).toBe(2);
});

test('a board with no row limit keeps the row being typed in view', async ({ launch }) => {
  const app = await launch('--game evasive');
  await app.resize(380, 560);
  await app.guess(...rareWords('en', 12));
  await expect(app.page.locator('[data-kind="current"]')).toBeInViewport({ ratio: 0.9 });
  await app.resize(900, 680);
  await expect(app.page.locator('[data-kind="current"]')).toBeInViewport({ ratio: 0.9 });
});

test('the modifiers combine', async ({ launch }) => {
  const app = await launch(
    '--word slice',
    returningProfile({ modifiers: ['flashlight', 'scramble', 'abjad'] }),
  );
  const order = () =>
    app.page.locator('[data-key]').evaluateAll((keys) => keys.map((key) => key.dataset.key).join());
  const before = await order();
  await app.page.keyboard.type('crane');
  expect(await textOf(app, 0)).toBe('_____');
  for (const key of ['crane', 'stomp', 'build'].flatMap((word) => [...word, 'enter']))
    await app.page.locator(`[data-key="${key}"]`).click();
  expect([await textOf(app, 0), await marksOf(app, 0), await marksOf(app, 1)]).toEqual([
    '_____',
    '.....',
    'CAVAA',
  ]);
  expect(await order()).not.toBe(before);
});

test('the home screen shows each game’s state today, also after practice', async ({ launch }) => {
  const app = await launch('--game classic');
  await app.guess(...(await answersOf(app)));
  await app.menu('game.duo');
  await app.guess('xylyl');
  await app.menu('game.quad');
  await app.giveUp();
  await app.page.getByRole('button', { name: 'Play again' }).click();
  await app.menu('home');
  for (const [game, state] of Object.entries({
    classic: /Won 1\/6\s*1/,
    duo: 'In progress',
    quad: 'Lost X/9',
    liar: 'New',
  }))
    await expect(app.page.locator(`[data-game="${game}"]`)).toContainText(state);
  await app.page.getByRole('button', { name: 'Practice: Classic' }).click();
  await expect(app.page.locator('hgroup')).toHaveText('Classic Practice');
});
