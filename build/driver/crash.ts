/** Kills the real app at random moments. Each kill yields what was lost, or null. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { sum } from '../../shared/basics/collections';
import type { Random } from '../../shared/basics/random';
import { openSaves } from '../storage-model/saves';
import { lexicons } from '../words/lexicons';
import type { Display } from './display';
import { Driver } from './driver';
import { oldPractice, oldProfile } from './old-profiles';

const LONGEST_BURST_MS = 400;
const OLD_ROUNDS = 10_000;

/** The number of moves of each round on disk, by id, over the history and the session. */
export async function movesKept(userData: string): Promise<Map<string, number>> {
  const { session, history } = (await openSaves(userData, undefined, true)).profile;
  const { current = null, parked = [], unfiled = [] } = session.value ?? {};
  const rounds = [...(current ? [current] : []), ...parked, ...unfiled, ...(await history.all())];
  return new Map(rounds.map(({ id, moves }) => [id, moves.length]));
}

async function complaintOf({ page }: Driver): Promise<string | undefined> {
  return (await page.locator('[data-banner="damaged"], [data-banner="cannot-save"]').allTextContents()).at(0);
}

/** Plays flat out. The app must open again with every guess that main had answered for, and none that was not typed. */
export async function* killRepeatedly(
  display: Display,
  profile: string,
  times: number,
  next: Random,
): AsyncGenerator<string | null> {
  // Six words that are never answers, and so lose a round.
  const misses = lexicons('en').keys.slice(-6);
  let [saved, typed] = [0, 0];
  for (let kill = 0; kill <= times; kill++) {
    const kept = sum([...(await movesKept(profile)).values()]);
    const app = await Driver.launch(display, profile, ['--game', 'classic', '--practice']);
    await app.settle();
    const isLost = kept < saved || kept > typed;
    const fault = isLost
      ? `${kept} guesses kept, of ${saved} saved and ${typed} typed`
      : await complaintOf(app);
    if (kill > 0) yield fault ?? null;
    if (kill === times) return await app.quit();

    saved = typed = kept;
    const playing = (async (): Promise<never> => {
      for (;;) {
        if ((await app.saved()).current?.result) await app.menu('round.new');
        await expect.poll(async () => (await app.saved()).current?.result, { intervals: [5] }).toBeNull();
        await app.guess(misses[typed++ % misses.length]);
        await app.settle();
        saved++;
      }
    })().catch(() => undefined);
    await sleep(next() * LONGEST_BURST_MS);
    await app.kill();
    await playing;
  }
}

export function oldLogsIn(profile: string): number {
  return readdirSync(join(profile, 'saves/history')).filter((name) => /^(en|pt)-[a-z]/.test(name)).length;
}

/** Kills the app while it migrates, launch after launch. Once a migration gets through, another profile's begins. */
export async function* killWhileMigrating(
  display: Display,
  times: number,
  next: Random,
): AsyncGenerator<string | null> {
  const rounds = oldPractice(OLD_ROUNDS);
  for (let kills = 0; kills < times;) {
    const profile = oldProfile(rounds);
    const before = await movesKept(profile);
    for (let left = oldLogsIn(profile); left > 0 && kills < times;) {
      const app = await Driver.launch(display, profile, []);
      await expect.poll(() => oldLogsIn(profile), { intervals: [5], timeout: 30_000 }).toBeLessThan(left);
      const complaint = await complaintOf(app);
      await sleep(next() * (LONGEST_BURST_MS / 2));
      await app.kill();
      left = oldLogsIn(profile);
      const after = await movesKept(profile);
      const lost = [...before].filter(([id, moves]) => after.get(id) !== moves).length;
      const fault = lost > 0 ? `${lost} rounds lost or changed` : complaint;
      // A kill that came too late to interrupt anything does not count.
      if (left === 0 && fault === undefined) break;
      kills++;
      yield fault ?? null;
    }
  }
}
