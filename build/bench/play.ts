/** Frames while playing: every game, endings, a race, the smallest and largest lists, and a long run. */
import { range } from '../../shared/basics/collections';
import { hash, pick, random } from '../../shared/basics/random';
import { restore } from '../../shared/round/round';
import { PRESETS, type PresetId } from '../../shared/rules/presets';
import { answersDealt } from '../../shared/rules/terms';
import type { Language } from '../../shared/words/languages';
import type { Driver } from '../driver/driver';
import { lexicons } from '../words/lexicons';
import { afterMenu, framesToLetter, ms, PLAYED, report, spreadOf, worstFrame } from './measure';

/** Different on each run, so that nothing can be tuned to it. */
const SEED = hash(Date.now(), 'bench');
const next = random(SEED, 'guesses');

/** Picks a random legal word in the open round, or null once that is over. */
type Guesser = () => Promise<string | null>;

async function openRound(app: Driver, language: Language, game: PresetId, length = 5): Promise<Guesser> {
  const seed = Math.floor(next() * 2 ** 32);
  const lexicon = lexicons(language, length);
  await app.challenge({
    language,
    length,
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
      lexicon.keysBelow(lexicon.answerCount).filter((key) => !play.refuseWord(key)),
      next,
    );
  };
}

async function showPool(app: Driver): Promise<void> {
  if ((await app.page.locator('[data-pool]').count()) === 0) await app.menu('view.pool');
}

/** Plays a few guesses, and gives the worst frame after each and the frames that each key took to show. */
async function playSome(app: Driver, anyGuess: Guesser): Promise<{ frames: number[]; keys: number[] }> {
  const [frames, keys]: number[][] = [[], []];
  await showPool(app);
  for (let turn = 0, word; turn < 3 && (word = await anyGuess()); turn++) {
    for (const letter of word) keys.push(await framesToLetter(app, letter));
    frames.push(await worstFrame(app, 1100, () => app.page.keyboard.press('Enter')));
  }
  return { frames, keys };
}

function reportPlay(name: string, plays: { frames: number[]; keys: number[] }[]): void {
  const [frames, keys] = [plays.flatMap((play) => play.frames), plays.flatMap((play) => play.keys)];
  report(
    `Worst frame after a guess: ${name}`,
    spreadOf(frames),
    `${keys.filter((count) => count === 1).length} of ${keys.length} keys in the next frame`,
  );
}

export async function benchGames(app: Driver, games: readonly PresetId[]): Promise<void> {
  for (const game of games) {
    const plays = [];
    for (const language of PLAYED) plays.push(await playSome(app, await openRound(app, language, game)));
    reportPlay(game, plays);
  }
}

/** The frames of a round's last moment, and of a race. */
export async function benchEndings(app: Driver): Promise<void> {
  for (const game of ['classic', 'quad', 'reverse'] as const) {
    const frames = [];
    for (const language of [...PLAYED, ...PLAYED]) {
      await openRound(app, language, game);
      const answers = await app.answers();
      await app.guess(...answers.slice(1));
      await app.page.keyboard.type(answers[0], { delay: 200 });
      frames.push(await worstFrame(app, 2400, () => app.page.keyboard.press('Enter')));
    }
    report(`Worst frame of ${game === 'reverse' ? 'a loss' : 'a win'}: ${game}`, spreadOf(frames));
  }
  const plays = [];
  for (const language of PLAYED) {
    const anyGuess = await openRound(app, language, 'classic');
    await app.menu('challenge.races');
    await app.page.locator('[data-strength]').last().click();
    await app.page.locator('[data-ghost]').waitFor();
    plays.push(await playSome(app, anyGuess));
  }
  reportPlay('a race', plays);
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
  report('32 boards: worst frame after a guess', spreadOf(guessing));
  report('32 boards: worst frame while typing a word', spreadOf(typing));
}

/** The smallest and the largest list, each with its pool open. */
export async function benchLists(app: Driver): Promise<void> {
  await benchList(app, 'it', 4);
  await benchList(app, 'pt', 8);
}

async function benchList(app: Driver, language: Language, length: 4 | 8): Promise<void> {
  await app.link(`letrap://play?language=${language}&length=5&game=reverse`);
  await app.page.locator(`[data-pool] [lang^="${language}"]`).first().waitFor();
  const lastTile = `[data-row="0"] [data-tile]:nth-child(${length}):last-child`;
  const [changed] = await afterMenu(app, `length.${length}`, lastTile);
  report(`Change to ${lexicons(language, length).size} words, ${language}-${length}`, ms(changed));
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
  reportPlay('among them', [await playSome(app, await openRound(app, language, 'reverse', length))]);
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
