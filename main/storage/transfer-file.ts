/** Moves the history to and from a file that the player has picked. */
import { readFile, stat } from 'node:fs/promises';
import { unknownBalances } from '../../shared/records/balance';
import { exportLines, LARGEST_EXPORT_MB, readImport, type Transfer } from '../../shared/records/export-file';
import { Disk } from './disk';
import type { Profile } from './profile';
import { inSlices, toBytes } from './slices';

const LARGEST_EXPORT = LARGEST_EXPORT_MB * 1e6;
const TOO_LARGE = { code: 'too-large', limit: LARGEST_EXPORT_MB } as const;

/** No file is written that an import would refuse. */
export async function exportTo(path: string, { history, balances }: Profile): Promise<Transfer> {
  const rounds = await history.all();
  const bytes = await toBytes(exportLines(rounds, balances.value ?? []));
  if (bytes.length > LARGEST_EXPORT) return TOO_LARGE;
  return new Disk().replace(path, bytes).then(
    () => ({ code: 'exported', rounds: rounds.length }),
    () => ({ code: 'unwritable' }),
  );
}

export async function importFrom(path: string, profile: Profile): Promise<Transfer> {
  let text: string;
  try {
    if ((await stat(path)).size > LARGEST_EXPORT) return TOO_LARGE;
    text = new TextDecoder('utf-8', { fatal: true }).decode(await readFile(path));
  } catch (error) {
    return { code: error instanceof TypeError ? 'not-utf8' : 'unreadable' };
  }
  const contents = await inSlices(readImport(text));
  if ('code' in contents) return contents;
  const added = await profile.history.import(contents.rounds);
  if (added === null) return { code: 'unwritable' };
  const outcome = { code: 'imported', added, known: contents.rounds.length - added } as const;
  const fresh = unknownBalances(profile.balances.value ?? [], contents.balances);
  if (fresh.length === 0) return outcome;
  await profile.changeBalances((known) => [...known, ...fresh]);
  return { ...outcome, balances: fresh.length };
}
