/** `npm run soak [-- KILLS]`: kills the real app at random moments, and checks that nothing is lost. */
import { random } from '../shared/random';
import { killRepeatedly } from './driver/crash';
import { openDisplay } from './driver/display';
import { returningProfile } from './driver/profiles';

const kills = Number(process.argv.at(2) ?? 200);
const display = await openDisplay();
let [done, faults] = [0, 0];
try {
  for await (const fault of killRepeatedly(display, returningProfile(), kills, random(Date.now(), 'soak'))) {
    if (fault !== null) faults++;
    if (++done % 20 === 0 || fault !== null) console.log(`Kill ${done}: ${fault ?? 'nothing lost'}`);
  }
} finally {
  display.close();
}
console.log(`${done} kills, ${faults} faults`);
process.exitCode = faults === 0 ? 0 : 1;
