import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Folder } from '../../main/storage/folder';
import { History } from '../../main/storage/history';
import type { Random } from '../../shared/random';
import type { Display } from './display';
import { Driver } from './driver';

/** Never an answer, so six of them lose a round. */
const MISS = 'xylyl';
const LONGEST_BURST_MS = 400;

/** Guesses on disk, over the history and the round in play. */
async function guessesKept(app: Driver): Promise<number> {
  await app.page.evaluate(
    `letrap.request('statistics', { language: 'en', game: 'classic', mode: 'practice', today: 1 })`,
  );
  const { current } = await app.saved();
  const folder = new Folder(join(app.profile, 'saves'), () => undefined);
  folder.freeze('cannot-save');
  const rounds = [...(await new History(folder).all()), ...(current?.result === null ? [current] : [])];
  return rounds.reduce((total, { moves }) => total + moves.length, 0);
}

/**
 * Opens the app, plays flat out and kills it at a random moment, over and over. Each time it must
 * open with every guess whose marks had been shown, and no guess that was not typed.
 */
export async function* killRepeatedly(
  display: Display,
  profile: string,
  times: number,
  next: Random,
): AsyncGenerator<string | null> {
  let [shown, typed] = [0, 0];
  for (let kill = 0; kill <= times; kill++) {
    const app = await Driver.launch(display, profile, kill === 0 ? ['--game', 'classic', '--practice'] : []);
    const kept = await guessesKept(app);
    const banners = await app.page
      .locator('[data-banner="damaged"], [data-banner="cannot-save"]')
      .allTextContents();
    const fault =
      kept < shown || kept > typed
        ? `${kept} guesses kept, of ${shown} shown and ${typed} typed`
        : banners.at(0);
    if (kill > 0) yield fault ?? null;
    if (kill === times) return await app.quit();

    shown = typed = kept;
    const playing = (async (): Promise<never> => {
      for (;;) {
        if ((await app.page.locator('[data-outcome]').count()) > 0) await app.menu('round.new');
        typed++;
        await app.guess(MISS);
        // The first tile turns over some frames after Enter; one trip to main is far quicker.
        await app.settle();
        shown++;
      }
    })().catch(() => undefined);
    await sleep(next() * LONGEST_BURST_MS);
    await app.kill();
    await playing;
  }
}
