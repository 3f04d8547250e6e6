/** The file dialogs, for the history and for lists. */
import { join } from 'node:path';
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import type { Strings } from '../shared/i18n';
import type { Transfer } from '../shared/records/export-file';
import type { ListFile } from '../shared/words/lists/bytes';
import type { OwnList } from '../shared/words/words';
import { HISTORY_EXTENSIONS, LIST_EXTENSIONS } from './extensions';
import { readListFile } from './list-file';
import { Disk } from './storage/disk';
import type { Profile } from './storage/profile';
import { exportTo, importFrom } from './storage/transfer-file';

function titleOf(command: string): string {
  return command.replace('…', '');
}

/** Asking for Documents throws when it points to a folder that is gone, as a removed OneDrive's does. */
function inDocuments(name: string): string {
  try {
    return join(app.getPath('documents'), name);
  } catch {
    return name;
  }
}

async function askWhereToSave(
  window: BrowserWindow,
  command: string,
  name: string,
  filter: FileFilter,
): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title: titleOf(command),
    defaultPath: inDocuments(`${name}.${filter.extensions[0]}`),
    filters: [filter],
  });
  return canceled ? null : filePath;
}

export async function exportHistory(window: BrowserWindow, profile: Profile, t: Strings): Promise<Transfer> {
  // The Swedish locale writes the local date as year-month-day.
  const name = `letrap-${new Date().toLocaleDateString('sv')}`;
  const path = await askWhereToSave(window, t.commands.export, name, {
    name: t.historyFile,
    extensions: ['json'],
  });
  return path === null ? { code: 'cancelled' } : exportTo(path, profile);
}

export async function importHistory(window: BrowserWindow, profile: Profile, t: Strings): Promise<Transfer> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    title: titleOf(t.commands.import),
    defaultPath: inDocuments(''),
    filters: [{ name: t.historyFile, extensions: HISTORY_EXTENSIONS }],
  });
  return canceled ? { code: 'cancelled' } : importFrom(filePaths[0], profile);
}

export async function exportList(window: BrowserWindow, list: OwnList, t: Strings): Promise<Transfer> {
  const name = list.name.replace(/[\p{Cc}<>:"/\\|?*.]/gu, ' ').trim() || 'letrap';
  const path = await askWhereToSave(window, t.lists.export, name, { name: 'CSV', extensions: ['csv'] });
  if (path === null) return { code: 'cancelled' };
  // Loaded only now, because its CSV library would slow every start.
  const { listToCsv } = await import('../shared/words/lists/parser');
  return new Disk().replace(path, listToCsv(list)).then(
    () => ({ code: 'list-exported' }),
    () => ({ code: 'unwritable' }),
  );
}

/** Null if the player picks no file. */
export async function chooseList(window: BrowserWindow, t: Strings): Promise<ListFile | null> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    title: titleOf(t.lists.open),
    defaultPath: inDocuments(''),
    filters: [
      { name: LIST_EXTENSIONS.join(', ').toUpperCase(), extensions: LIST_EXTENSIONS },
      { name: '*', extensions: ['*'] },
    ],
  });
  return canceled ? null : readListFile(filePaths[0]);
}
