/** Moves the history to and from a file that the player has picked. */
import { readFile, stat } from 'node:fs/promises';
import { exportLines, LARGEST_EXPORT_MB, readImport, type Transfer } from '../../shared/records/export-file';
import { Disk, inChunks } from './disk';
import type { History } from './history';
import { inSlices } from './slices';

const TOO_LARGE = { code: 'too-large', limit: LARGEST_EXPORT_MB } as const;

async function refuseIfTooLarge(path: string): Promise<void> {
  if ((await stat(path)).size > LARGEST_EXPORT_MB * 1e6) throw new RangeError(path);
}

/** No file is left that an import would refuse. */
export async function exportTo(path: string, history: History): Promise<Transfer> {
  const rounds = await history.all();
  try {
    await new Disk().replace(path, inChunks(exportLines(rounds)), refuseIfTooLarge);
    return { code: 'exported', rounds: rounds.length };
  } catch (error) {
    return error instanceof RangeError ? TOO_LARGE : { code: 'unwritable' };
  }
}

export async function importFrom(path: string, history: History): Promise<Transfer> {
  let text: string;
  try {
    await refuseIfTooLarge(path);
    text = new TextDecoder('utf-8', { fatal: true }).decode(await readFile(path));
  } catch (error) {
    if (error instanceof RangeError) return TOO_LARGE;
    return { code: error instanceof TypeError ? 'not-utf8' : 'unreadable' };
  }
  const rounds = await inSlices(readImport(text));
  if (!Array.isArray(rounds)) return rounds;
  const added = await history.import(rounds);
  return added === null ? { code: 'unwritable' } : { code: 'imported', added, known: rounds.length - added };
}
