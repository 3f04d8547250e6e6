/** `npm run bench [-- start|history|menu|play|boards|pool|review|training|long-run …]`: times the real app. */
import { cpus } from 'node:os';
import { openDisplay } from '../driver/display';
import { Driver } from '../driver/driver';
import { returningProfile } from '../driver/profiles';
import { benchHistory, makeHistories } from './history';
import { benchGames, benchLongRun, benchManyBoards, benchMenu, benchPool } from './play';
import { benchReviews } from './review';
import { benchBoardsMemory, benchStart } from './start';
import { benchTraining } from './training';

const display = await openDisplay();
let histories: ReturnType<typeof makeHistories> | undefined;

async function inApp(...parts: ((app: Driver) => Promise<void>)[]): Promise<void> {
  const app = await Driver.launch(display, returningProfile(), []);
  for (const part of parts) await part(app);
  await app.quit();
}

const SECTIONS = {
  start: async () => benchStart(display, await (histories ??= makeHistories())),
  history: async () => benchHistory(display, await (histories ??= makeHistories())),
  menu: () => inApp(benchMenu),
  play: () => inApp(benchGames),
  boards: () => inApp(benchManyBoards).then(() => benchBoardsMemory(display)),
  pool: () => inApp(benchPool),
  review: () => benchReviews(display),
  training: () => benchTraining(display),
  'long-run': () => inApp(benchLongRun),
} satisfies Record<string, () => Promise<void>>;

const wanted = process.argv.slice(2);
console.log(`${cpus().length} × ${cpus()[0].model}, ${process.platform}`);
try {
  for (const [name, run] of Object.entries(SECTIONS))
    if (wanted.length === 0 || wanted.includes(name)) await run();
} finally {
  display.close();
}
