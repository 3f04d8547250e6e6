/** Files that are dropped on the window. */
import { ipcMain } from 'electron';
import { DROP_CHANNEL } from '../shared/desktop/bridge';
import { hasExtension, HISTORY_EXTENSIONS } from './extensions';
import { readListFile } from './list-file';
import type { Outbox } from './outbox';
import { isOwnPage } from './security';
import type { Profile } from './storage/profile';
import { importFrom } from './storage/transfer-file';

/** An export is imported, and any other file is read as a word list. */
export function acceptDrops(profile: Profile, outbox: Outbox): void {
  ipcMain.on(DROP_CHANNEL, (event, path: unknown) => {
    if (!isOwnPage(event.senderFrame) || typeof path !== 'string') return;
    if (hasExtension(path, HISTORY_EXTENSIONS))
      void importFrom(path, profile).then((outcome) => outbox.send({ type: 'transfer', outcome }));
    else outbox.send({ type: 'launch', request: { list: readListFile(path) } });
  });
}
