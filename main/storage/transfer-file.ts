/** Moves the history to and from a file that the player has picked. */
import { readFile, stat } from 'node:fs/promises';
import { exportLines, LARGEST_EXPORT_MB, readImport, type Transfer } from '../../shared/records/export-file';
import { Disk } from './disk';
import type { History } from './history';
import { inSlices, toBytes } from './slices';

const LARGEST_EXPORT = LARGEST_EXPORT_MB * 1e6;
const TOO_LARGE = { code: 'too-large', limit: LARGEST_EXPORT_MB } as const;

/** No file is written that an import would refuse. */
export async function exportTo(path: string, history: History): Promise<Transfer> {
  const rounds = await history.all();
  const bytes = await toBytes(exportLines(rounds));
  if (bytes.length > LARGEST_EXPORT) return TOO_LARGE;
  return new Disk().replace(path, bytes).then(
    () => ({ code: 'exported', rounds: rounds.length }),
    () => ({ code: 'unwritable' }),
  );
}

export async function importFrom(path: string, history: History): Promise<Transfer> {
  let text: string;
  try {
    if ((await stat(path)).size > LARGEST_EXPORT) return TOO_LARGE;
    text = new TextDecoder('utf-8', { fatal: true }).decode(await readFile(path));
  } catch (error) {
    return { code: error instanceof TypeError ? 'not-utf8' : 'unreadable' };
  }
  const rounds = await inSlices(readImport(text));
  if (!Array.isArray(rounds)) return rounds;
  const added = await history.import(rounds);
  return added === null ? { code: 'unwritable' } : { code: 'imported', added, known: rounds.length - added };
}
