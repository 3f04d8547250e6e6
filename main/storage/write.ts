/** Writes that either happen whole or throw and leave the file as it was. */
import { appendFileSync, renameSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';

export function replaceFile(path: string, text: string): void {
  const temporary = `${path}.tmp`;
  try {
    writeFileSync(temporary, text, { flush: true });
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}

export function appendToFile(path: string, text: string): void {
  const size = statSync(path).size;
  try {
    appendFileSync(path, text, { flush: true });
  } catch (error) {
    truncateSync(path, size);
    throw error;
  }
}
