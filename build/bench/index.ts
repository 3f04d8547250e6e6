/** `npm run bench [-- SECTION …]`: times the real app. */
import { cpus } from 'node:os';
import { PRESET_IDS, PRESETS } from '../../shared/rules/presets';
import { openDisplay } from '../driver/display';
import { Driver } from '../driver/driver';
import { returningProfile } from '../driver/profiles';
import { benchHistory, makeHistories } from './history';
import { benchEndings, benchGames, benchLists, benchLongRun, benchManyBoards } from './play';
import { benchLongReviews, benchReviews } from './review';
import { benchScreens } from './screens';
import { benchBoardsMemory, benchMemory, benchStart, benchStartWithHistory } from './start';
import { benchTraining } from './training';

const display = await openDisplay();
let histories: ReturnType<typeof makeHistories> | undefined;

async function inApp(bench: (app: Driver) => Promise<void>): Promise<void> {
  const app = await Driver.launch(display, returningProfile(), []);
  await bench(app);
  await app.quit();
}

function playing(fewest: number, most: number): () => Promise<void> {
  const games = PRESET_IDS.filter((id) => PRESETS[id].boards >= fewest && PRESETS[id].boards <= most);
  return () => inApp((app) => benchGames(app, games));
}

const SECTIONS = {
  start: () => benchStart(display),
  memory: () => benchMemory(display),
  screens: () => benchScreens(display),
  'one-board': playing(1, 1),
  'more-boards': playing(2, 16),
  '32-boards': () => inApp(benchManyBoards),
  '32-boards-memory': () => benchBoardsMemory(display),
  endings: () => inApp(benchEndings),
  lists: () => inApp(benchLists),
  'history-start': async () => benchStartWithHistory(display, await (histories ??= makeHistories())),
  history: async () => benchHistory(display, await (histories ??= makeHistories())),
  review: () => benchReviews(display, 'English'),
  'review-largest': () => benchReviews(display, 'largest list'),
  'review-rare': () => benchReviews(display, 'rare answer'),
  'review-own': () => benchReviews(display, 'own list'),
  'review-long': () => benchLongReviews(display),
  training: () => benchTraining(display),
  'long-run': () => inApp(benchLongRun),
} satisfies Record<string, () => Promise<void>>;

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !(name in SECTIONS));
console.log(`${cpus().length} × ${cpus()[0].model}, ${process.platform}`);
try {
  if (unknown)
    throw new Error(`There is no section ${unknown}. Choose from ${Object.keys(SECTIONS).join(', ')}.`);
  for (const [name, run] of Object.entries(SECTIONS))
    if (wanted.length === 0 || wanted.includes(name)) await run();
} finally {
  display.close();
}
