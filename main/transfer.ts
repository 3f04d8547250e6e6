/** Export and import, from the file dialog to the history. */
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import type { Transfer } from '../shared/bridge';
import { IMPORT_LIMIT_MB, readExport, writeExport } from '../shared/history/transfer';
import type { Strings } from '../shared/i18n';
import type { History } from './storage/history';
import { replaceFile } from './storage/write';

function dialogOptions(
  title: string,
  t: Strings,
  fileName = '',
): Electron.SaveDialogOptions & Electron.OpenDialogOptions {
  return {
    title: title.replace('…', ''),
    defaultPath: join(app.getPath('documents'), fileName),
    filters: [{ name: t.historyFile, extensions: ['json'] }],
  };
}

export async function exportHistory(window: BrowserWindow, history: History, t: Strings): Promise<Transfer> {
  // The Swedish locale writes the local date as year-month-day.
  const name = `letrap-${new Date().toLocaleDateString('sv')}.json`;
  const { canceled, filePath } = await dialog.showSaveDialog(
    window,
    dialogOptions(t.commands.export, t, name),
  );
  if (canceled) return { code: 'cancelled' };
  const rounds = await history.all();
  try {
    replaceFile(filePath, writeExport(rounds));
    return { code: 'exported', rounds: rounds.length };
  } catch {
    return { code: 'unwritable' };
  }
}

export async function importHistory(window: BrowserWindow, history: History, t: Strings): Promise<Transfer> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, dialogOptions(t.commands.import, t));
  if (canceled) return { code: 'cancelled' };
  let text: string;
  try {
    if ((await stat(filePaths[0])).size > IMPORT_LIMIT_MB * 1e6)
      return { code: 'too-large', limit: IMPORT_LIMIT_MB };
    text = new TextDecoder('utf-8', { fatal: true }).decode(await readFile(filePaths[0]));
  } catch (error) {
    return { code: error instanceof TypeError ? 'not-utf8' : 'unreadable' };
  }
  const rounds = readExport(text);
  if (!Array.isArray(rounds)) return rounds;
  const added = await history.merge(rounds);
  return added === null ? { code: 'unwritable' } : { code: 'imported', added, known: rounds.length - added };
}
