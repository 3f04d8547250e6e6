/** Main also carries the player's keys, so long work is done in slices with a breath between them. */
import { setImmediate as breathe } from 'node:timers/promises';

const SLICE_MS = 4;

/** Runs work that yields wherever it can be interrupted. */
export async function inSlices<T>(steps: Generator<void, T>): Promise<T> {
  for (let end = performance.now() + SLICE_MS; ;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() < end) continue;
    await breathe();
    end = performance.now() + SLICE_MS;
  }
}
