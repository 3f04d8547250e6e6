/** The About box, and the way from it to the licences. */
import { join } from 'node:path';
import { app, dialog, shell, type BrowserWindow } from 'electron';
import type { Strings } from '../shared/i18n';

export async function showAbout(window: BrowserWindow, t: Strings): Promise<void> {
  const { response } = await dialog.showMessageBox(window, {
    title: t.commands.about,
    message: `Letrap ${app.getVersion()}`,
    detail: t.about.credits,
    buttons: [t.close, t.about.licences],
    cancelId: 0,
    noLink: true,
  });
  const home = app.isPackaged ? process.resourcesPath : join(app.getAppPath(), 'assets');
  if (response === 1) await shell.openPath(join(home, 'licences'));
}
