/** What players expect of any desktop window: a menu on text fields, and a place to drop files. */
import { extname } from 'node:path';
import { ipcMain, Menu, type BrowserWindow } from 'electron';
import { DROP_CHANNEL } from '../shared/desktop/bridge';
import type { Strings } from '../shared/i18n';
import { readListFile } from './list-file';
import type { Outbox } from './outbox';
import { isOwnPage } from './security';
import type { Profile } from './storage/profile';
import { importFrom } from './storage/transfer-file';
import { HISTORY_EXTENSIONS } from './transfer';

export function offerEditing(window: BrowserWindow, strings: () => Promise<Strings>): void {
  window.webContents.on('context-menu', (_event, { isEditable, editFlags }) => {
    if (!isEditable) return;
    const allowed = [
      ['cut', editFlags.canCut],
      ['copy', editFlags.canCopy],
      ['paste', editFlags.canPaste],
      ['selectAll', editFlags.canSelectAll],
    ] as const;
    void strings().then(({ roles, onMac }) => {
      const labels = { ...roles, ...(process.platform === 'darwin' && onMac) };
      const items = allowed.map(([role, enabled]) => ({ role, enabled, label: labels[role] }));
      Menu.buildFromTemplate(items).popup({ window });
    });
  });
}

/** An export is imported, and any other file is read as a word list. */
export function acceptDrops(profile: Profile, outbox: Outbox): void {
  ipcMain.on(DROP_CHANNEL, (event, path: unknown) => {
    if (!isOwnPage(event.senderFrame) || typeof path !== 'string') return;
    if (HISTORY_EXTENSIONS.includes(extname(path).slice(1).toLowerCase()))
      void importFrom(path, profile).then((outcome) => outbox.send({ type: 'transfer', outcome }));
    else outbox.send({ type: 'launch', request: { list: readListFile(path) } });
  });
}
