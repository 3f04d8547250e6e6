/** Frames and waits while playing: every game, the pool, the language menu, reviews and a long run. */
import { GAMES } from '../../shared/games';
import { GAME_IDS, LANGUAGES, type GameId, type Language } from '../../shared/ids';
import { range } from '../../shared/lists';
import { hash, pick, random } from '../../shared/random';
import { restore } from '../../shared/round/round';
import type { Driver } from '../driver/driver';
import { lexicons } from '../words/lexicons';
import { afterMenu, framesToLetter, median, ms, report, worstFrame } from './measure';

/** Different on each run, so that nothing can be tuned to it. */
const SEED = hash(Date.now(), 'bench');
const next = random(SEED, 'guesses');

function openRound(app: Driver, language: Language, game: GameId): Promise<void> {
  const seed = Math.floor(next() * 2 ** 32);
  return app.challenge({
    language,
    game,
    seed,
    answers: lexicons(language).shuffledAnswers(seed).slice(0, GAMES[game].answerCount),
  });
}

/** A random legal word, or null once the round is over. */
async function anyGuess(app: Driver): Promise<string | null> {
  const { current } = await app.saved();
  if (!current || current.result) return null;
  const { play, lexicon } = restore(current, lexicons(current.setup.language));
  return pick(
    lexicon.keys.slice(0, lexicon.answerCount).filter((word) => !play.refuse?.(word)),
    next,
  );
}

export async function benchGames(app: Driver): Promise<void> {
  const letterFrames: number[] = [];
  for (const game of GAME_IDS) {
    const frames: number[] = [];
    for (const language of LANGUAGES) {
      await openRound(app, language, game);
      if ((await app.page.locator('[data-pool]').count()) === 0) await app.menu('view.pool');
      for (let turn = 0, word; turn < 3 && (word = await anyGuess(app)); turn++) {
        for (const letter of word) letterFrames.push(await framesToLetter(app, letter));
        frames.push(await worstFrame(app, 1100, () => app.page.keyboard.press('Enter')));
      }
    }
    report(`Worst frame after a guess: ${game}`, ms(Math.max(...frames)));
  }
  report(
    'Frames from key to letter, worst',
    String(Math.max(...letterFrames)),
    `of ${letterFrames.length} keys`,
  );

  await openRound(app, 'en', 'classic');
  await app.page.keyboard.type((await app.saved()).current?.setup.answers[0] ?? '');
  report('Worst frame of a win', ms(await worstFrame(app, 2400, () => app.page.keyboard.press('Enter'))));
}

export async function benchPool(app: Driver): Promise<void> {
  await openRound(app, 'pt', 'reverse');
  await app.page.locator('[data-pool] [data-scrolls]').hover();
  const scroll = async (): Promise<void> => {
    for (const step of range(40)) await app.page.mouse.wheel(0, step < 30 ? 240 : 20_000);
  };
  report('Worst frame scrolling 18,000 words', ms(await worstFrame(app, 300, scroll)));
  const filter = app.page.getByRole('searchbox');
  await filter.focus();
  report(
    'Worst frame filtering them',
    ms(await worstFrame(app, 300, () => app.page.keyboard.type('a_o', { delay: 60 }))),
  );
}

/** Must run first, while the other language has not been loaded yet. */
export async function benchMenu(app: Driver): Promise<void> {
  await openRound(app, 'en', 'reverse');
  report(
    'Switch language, first time',
    ms((await afterMenu(app, 'language.pt', 'html[lang="pt-BR"] [data-pool] button'))[0]),
  );
  report('Switch game', ms((await afterMenu(app, 'game.quad', '[data-board="3"]'))[0]));
  report('Home screen', ms((await afterMenu(app, 'home', '[data-home]'))[0]));
}

export async function benchReviews(app: Driver): Promise<void> {
  for (const game of ['classic', 'reverse', 'duo', 'quad', 'evasive', 'liar'] as const) {
    const [firsts, wholes, frames]: number[][] = [[], [], []];
    for (const language of [...LANGUAGES, ...LANGUAGES, ...LANGUAGES]) {
      await openRound(app, language, game);
      for (let turn = 0, word; turn < (GAMES[game].rows ?? 6) && (word = await anyGuess(app)); turn++)
        await app.guess(word);
      if (await anyGuess(app)) await app.menu('round.give-up');
      await app.page.keyboard.press('Shift');
      const open = async (): Promise<void> => {
        const [first, whole] = await afterMenu(app, 'round.review', '[data-advice]', '[data-review="done"]');
        firsts.push(first);
        wholes.push(whole);
      };
      frames.push(await worstFrame(app, 50, open));
    }
    const spread = (values: number[]): string => `${ms(median(values))} (worst ${ms(Math.max(...values))})`;
    report(
      `Review: ${game}`,
      `first verdict ${spread(firsts)}`,
      `whole ${spread(wholes)}`,
      `frame ${spread(frames)}`,
    );
  }
}

export async function benchLongRun(app: Driver): Promise<void> {
  const devtools = await app.page.context().newCDPSession(app.page);
  await app.link('letrap://play?language=en&game=reverse&practice');
  for (const round of range(500)) {
    await app.guess('mimic');
    if ((await app.page.locator('[data-outcome]').count()) === 0) await app.menu('round.give-up');
    await app.menu('round.new');
    if (round !== 99 && round !== 499) continue;
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    const { nodes } = await devtools.send('Memory.getDOMCounters');
    report(`Page heap after ${round + 1} rounds`, `${(usedSize / 1e6).toFixed(1)} MB`, `${nodes} DOM nodes`);
  }
}
