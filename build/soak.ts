/** `npm run soak [-- KILLS [SEQUENCES [STEPS]]]`: puts storage through bad days, kills the real app and plays it at random, and checks that nothing is lost. */
import { random } from '../shared/basics/random';
import { killRepeatedly, killWhileMigrating } from './driver/crash';
import { openDisplay } from './driver/display';
import { Driver } from './driver/driver';
import { runMonkey } from './driver/monkey';
import { returningProfile } from './driver/profiles';
import { checkSequences } from './storage-model/sequences';

const [kills = 200, sequences = 10_000, steps = 20_000] = process.argv.slice(2).map(Number);
const seed = Date.now() % 2 ** 31;

async function countFaults(name: string, results: AsyncIterable<string | null>): Promise<number> {
  let [done, faults] = [0, 0];
  for await (const fault of results) {
    if (fault !== null) faults++;
    if (++done % 20 === 0 || fault !== null) console.log(`Kill ${done} ${name}: ${fault ?? 'nothing lost'}`);
  }
  console.log(`${done} kills ${name}, ${faults} faults`);
  return faults;
}

await checkSequences(sequences, seed);
console.log(`${sequences} sequences from seed ${seed}, nothing lost`);

const display = await openDisplay();
try {
  const next = random(seed, 'soak');
  const faults =
    (await countFaults('in play', killRepeatedly(display, returningProfile(), kills, next))) +
    (await countFaults('in migration', killWhileMigrating(display, Math.ceil(kills / 4), next)));
  process.exitCode = faults === 0 ? 0 : 1;

  const app = await Driver.launch(display, returningProfile(), []);
  const rounds = await runMonkey(app, steps, seed).finally(() => app.quit());
  console.log(`${steps} random steps from seed ${seed}, in ${rounds} rounds, no fault`);
} finally {
  display.close();
}
