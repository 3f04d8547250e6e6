/** The menu that a right click opens on a text field. */
import { Menu, type BrowserWindow } from 'electron';
import type { Strings } from '../shared/i18n';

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
