/** The native menu, built from the page's model of it. */
import { Menu, type BrowserWindow, type Point, type MenuItemConstructorOptions } from 'electron';
import type { MenuNode } from '../shared/desktop/bridge';

/** The menu is rebuilt from the renderer's model whenever that changes. */
export function showMenu(nodes: MenuNode[], run: (id: string) => void): void {
  const toItem = ({ submenu, ...node }: MenuNode): MenuItemConstructorOptions => {
    const { id, type, checked = false } = node;
    if (submenu) return { ...node, submenu: submenu.map(toItem) };
    if (id === undefined) return node;
    return {
      ...node,
      click(item) {
        // Electron flips a check box when it is clicked. Only a change of state may do that.
        if (type === 'checkbox') item.checked = checked;
        run(id);
      },
    };
  };
  Menu.setApplicationMenu(Menu.buildFromTemplate(nodes.map(toItem)));
}

export function popUpMenu(window: BrowserWindow, { x, y }: Point): void {
  const zoom = window.webContents.getZoomFactor();
  Menu.getApplicationMenu()?.popup({ window, x: Math.round(x * zoom), y: Math.round(y * zoom) });
}
