/** Main also carries the player's keys, so long work is done in slices with a breath between them. */
import { setImmediate as breathe } from 'node:timers/promises';

const SLICE_MS = 4;
const CHUNK_LENGTH = 1 << 16;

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

function* encode(lines: Iterable<string>): Generator<void, Buffer> {
  const chunks = [];
  let text = '';
  for (const line of lines) {
    text += line;
    if (text.length < CHUNK_LENGTH) continue;
    chunks.push(Buffer.from(text));
    text = '';
    yield;
  }
  return Buffer.concat([...chunks, Buffer.from(text)]);
}

/** The lines as UTF-8. They are only made as they are needed. */
export function toBytes(lines: Iterable<string>): Promise<Buffer> {
  return inSlices(encode(lines));
}
