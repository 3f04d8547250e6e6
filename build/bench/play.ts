/** Frames and waits while playing: every game, the pool, the language menu and a long run. */
import { range } from '../../shared/basics/collections';
import { hash, pick, random } from '../../shared/basics/random';
import { restore } from '../../shared/round/round';
import { PRESET_IDS, PRESETS, type PresetId } from '../../shared/rules/presets';
import { answersDealt } from '../../shared/rules/terms';
import type { Language } from '../../shared/words/languages';
import type { Driver } from '../driver/driver';
import { lexicons } from '../words/lexicons';
import { afterMenu, framesToLetter, median, ms, PLAYED, report, worstFrame } from './measure';

/** Different on each run, so that nothing can be tuned to it. */
const SEED = hash(Date.now(), 'bench');
const next = random(SEED, 'guesses');

/** Opens a round, and gives a function that picks a random legal word in it, or null once it is over. */
export async function openRound(
  app: Driver,
  language: Language,
  game: PresetId,
  length = 5,
): Promise<() => Promise<string | null>> {
  const seed = Math.floor(next() * 2 ** 32);
  const lexicon = lexicons(language, length);
  await app.challenge({
    language,
    game,
    seed,
    answers: lexicon.shuffledAnswers(seed).slice(0, answersDealt(PRESETS[game])),
  });
  while ((await app.saved()).current?.deal.seed !== seed);
  await app.closeDialog();
  return async () => {
    const { current } = await app.saved();
    if (!current || current.result) return null;
    const { play } = restore(current, lexicon);
    return pick(
      lexicon.keys.slice(0, lexicon.answerCount).filter((key) => !play.refuseWord(key)),
      next,
    );
  };
}

async function showPool(app: Driver): Promise<void> {
  if ((await app.page.locator('[data-pool]').count()) === 0) await app.menu('view.pool');
}

export async function benchGames(app: Driver): Promise<void> {
  const letterFrames: number[] = [];
  for (const game of PRESET_IDS.filter((id) => PRESETS[id].boards <= 16)) {
    const frames: number[] = [];
    for (const language of PLAYED) {
      const anyGuess = await openRound(app, language, game);
      await showPool(app);
      for (let turn = 0, word; turn < 3 && (word = await anyGuess()); turn++) {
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
  await app.page.keyboard.type((await app.answers())[0]);
  report('Worst frame of a win', ms(await worstFrame(app, 2400, () => app.page.keyboard.press('Enter'))));
}

/** Twenty guesses at 32 boards in a large window, of which every other one from the fourth solves a board. */
export async function benchManyBoards(app: Driver): Promise<void> {
  await app.resize(1500, 950);
  const anyGuess = await openRound(app, 'en', 'boards-32');
  const answers = await app.answers();
  const [typing, guessing]: number[][] = [[], []];
  for (const turn of range(20)) {
    const word = turn > 2 && turn % 2 === 1 ? answers[(turn - 3) / 2] : ((await anyGuess()) ?? '');
    typing.push(await worstFrame(app, 150, () => app.page.keyboard.type(word, { delay: 90 })));
    guessing.push(await worstFrame(app, 1100, () => app.page.keyboard.press('Enter')));
  }
  report(
    '32 boards: worst frame after a guess',
    `median ${ms(median(guessing))}`,
    `at most ${ms(Math.max(...guessing))}`,
  );
  report(
    '32 boards: worst frame while typing',
    `median ${ms(median(typing))}`,
    `at most ${ms(Math.max(...typing))}`,
  );
}

/** The largest list, Portuguese at eight letters, with its pool open. */
export async function benchPool(app: Driver): Promise<void> {
  await app.link('letrap://play?language=pt&game=reverse');
  await showPool(app);
  const [changed] = await afterMenu(app, 'length.8', '[data-row="0"] [data-tile]:nth-child(8)');
  report(`Change to the largest list, ${lexicons('pt', 8).size} words`, ms(changed));
  await app.page.locator('[data-pool] [data-scrolls]').hover();
  const scroll = async (): Promise<void> => {
    for (const step of range(40)) await app.page.mouse.wheel(0, step < 30 ? 240 : 200_000);
  };
  report('Worst frame scrolling them', ms(await worstFrame(app, 300, scroll)));
  await app.page.getByRole('searchbox').focus();
  report(
    'Worst frame filtering them',
    ms(await worstFrame(app, 300, () => app.page.keyboard.type('a_o', { delay: 60 }))),
  );
  await app.page.keyboard.press('Enter');
  await app.page.keyboard.type('elefante');
  report(
    'Worst frame after a guess among them',
    ms(await worstFrame(app, 1100, () => app.page.keyboard.press('Enter'))),
  );
}

/** Must run first, while the other language has not been loaded yet. */
export async function benchMenu(app: Driver): Promise<void> {
  await app.link('letrap://play?language=en&game=reverse');
  report(
    'Switch language, first time',
    ms((await afterMenu(app, 'language.pt', 'html[lang="pt-BR"] [data-pool] button'))[0]),
  );
  report('Switch to Quad', ms((await afterMenu(app, 'game.quad', '[data-board="3"]'))[0]));
  report('Switch to 32 boards', ms((await afterMenu(app, 'game.boards-32', '[data-board="31"]'))[0]));
  report('Switch to Rescue', ms((await afterMenu(app, 'game.rescue', '[data-board="3"] [data-mark]'))[0]));
  report('Home screen', ms((await afterMenu(app, 'home', '[data-home]'))[0]));
  report('Make your own game', ms((await afterMenu(app, 'maker.open', '[data-rules] li'))[0]));
  await app.closeDialog();
}

export async function benchLongRun(app: Driver): Promise<void> {
  const devtools = await app.page.context().newCDPSession(app.page);
  await app.link('letrap://play?language=en&game=reverse&practice');
  for (const round of range(500)) {
    await app.guess('mimic');
    if ((await app.page.locator('[data-outcome]').count()) === 0) await app.giveUp();
    await app.menu('round.new');
    if (round !== 99 && round !== 499) continue;
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    const { nodes } = await devtools.send('Memory.getDOMCounters');
    report(`Page heap after ${round + 1} rounds`, `${(usedSize / 1e6).toFixed(1)} MB`, `${nodes} DOM nodes`);
  }
}
