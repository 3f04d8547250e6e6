/** What a long history costs: a guess, Today, the statistics screens, import and migration. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { exportLines } from '../../shared/records/export-file';
import { oldLogsIn } from '../driver/crash';
import type { Display } from '../driver/display';
import { Driver } from '../driver/driver';
import { oldPractice, oldProfile } from '../driver/old-profiles';
import { addHistory, madeUpRounds, returningProfile, temporaryFolder } from '../driver/profiles';
import { afterMenu, median, ms, PLAYED, report, times } from './measure';

const SIZES = [5000, 50_000];
const GUESSES = 100;
/** All in the one file that the benchmark then plays into, which is the worst case. */
const TALLY = { game: 'reverse', language: 'en', kind: 'practice' } as const;

export async function makeHistories(): Promise<Map<number, string>> {
  const profiles = new Map(SIZES.map((count) => [count, returningProfile()]));
  for (const [count, profile] of profiles) await addHistory(profile, madeUpRounds(count, TALLY));
  return profiles;
}

/** The same number of rounds as years of dailies, in ten tallies, which is the worst case for streaks. */
async function dailyPlayer(count: number): Promise<string> {
  const profile = returningProfile();
  const tallies = (['classic', 'duo', 'quad', 'reverse', 'liar'] as const).flatMap((game) =>
    PLAYED.map((language) => ({ game, language, kind: 'daily' as const })),
  );
  await addHistory(
    profile,
    tallies.flatMap((tally) => madeUpRounds(count / tallies.length, tally)),
  );
  return profile;
}

/** From Enter until main has both copies of the session on disk. */
const TIMED_GUESS = `(async () => {
  const press = (key) => dispatchEvent(new KeyboardEvent('keydown', { key }));
  const trip = () => letrap.request('rounds', { words: 'en-5', game: 'classic', mode: 'custom', page: 0 });
  [...'mimic'].forEach(press);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const start = performance.now();
  press('Enter');
  await trip().then(trip);
  return performance.now() - start;
})()`;

/** The first opening after a start, once the history has been read in the background. */
async function benchStatistics(display: Display, profile: string, ...flags: string[]): Promise<void> {
  const app = await Driver.launch(display, profile, flags);
  await app.page.evaluate(`letrap.request('milestones')`);
  await app.page.evaluate('new Promise((resolve) => setTimeout(resolve, 1000))');
  const [opened] = await afterMenu(app, 'history.statistics', '[data-past-rounds] li');
  report(
    `Statistics, ${await app.page.locator('[data-statistic="played"]').textContent()} rounds`,
    ms(opened),
  );
  await app.closeDialog();
  const [today] = await afterMenu(app, 'home', '[data-today]');
  const [overview] = await afterMenu(app, 'history.overview', '[data-recap]');
  report('  then Today, and all games’ statistics', ms(today), ms(overview));
  await app.quit();
}

/** Keeps asking main a question that needs no file, and notes the longest wait for an answer. */
const WATCH_MAIN = `void (async () => {
  for (globalThis.longestWait = 0; ; await new Promise(requestAnimationFrame)) {
    const start = performance.now();
    await letrap.request('standings', []);
    longestWait = Math.max(longestWait, performance.now() - start);
  }
})()`;

/** From the first screen until the last old file has been read back in its new form and put away. */
async function benchMigration(display: Display, count: number): Promise<void> {
  const profile = oldProfile(oldPractice(count));
  const app = await Driver.launch(display, profile, []);
  const start = performance.now();
  await app.page.evaluate(WATCH_MAIN);
  await expect.poll(() => oldLogsIn(profile), { intervals: [20], timeout: 60_000 }).toBe(0);
  const taken = performance.now() - start;
  const wait = await app.page.evaluate<number>('longestWait');
  report(`Migration of ${count} rounds`, ms(taken), `longest wait for main ${ms(wait)}`);
  await app.quit();
}

export async function benchHistory(display: Display, histories: Map<number, string>): Promise<void> {
  const apps = new Map<number, Driver>();
  for (const [count, profile] of [[0, returningProfile()] as const, ...histories]) {
    apps.set(count, await Driver.launch(display, profile, ['--game', 'reverse', '--practice']));
  }
  const costs = new Map([...apps.keys()].map((count) => [count, [] as number[]]));
  for (let turn = 0; turn < GUESSES; turn++) {
    for (const [count, app] of apps) {
      if ((await app.page.locator('[data-outcome]').count()) === 0) await app.giveUp();
      await app.menu('round.new');
      costs.get(count)?.push(await app.page.evaluate<number>(TIMED_GUESS));
    }
  }
  for (const [count, app] of apps) {
    const cost = median(costs.get(count) ?? []);
    report(
      `Guess to disk, ${count} rounds`,
      ms(cost),
      `${times(cost, median(costs.get(0) ?? []))} empty profile`,
    );
    await app.quit();
  }

  for (const { profile } of apps.values()) await benchStatistics(display, profile);
  await benchStatistics(display, await dailyPlayer(Math.max(...SIZES)), '--game', 'classic');

  for (const count of SIZES) {
    const file = join(temporaryFolder(), 'export.json');
    writeFileSync(file, [...exportLines(madeUpRounds(count, TALLY))].join(''));
    const app = await Driver.launch(display, returningProfile(), []);
    await app.chooseFile(file);
    const [imported] = await afterMenu(app, 'history.import', '[data-banner="transfer"]');
    report(`Import of ${count} rounds`, ms(imported), `${((1000 * imported) / count).toFixed(0)} µs a round`);
    await app.quit();
    await benchMigration(display, count);
  }
}
