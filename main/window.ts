import { join } from 'node:path';
import { BrowserWindow, nativeTheme, screen } from 'electron';
import icon from '../build/icons/256x256.png?asset';
import { PAGE_URL } from './security';
import type { Profile } from './storage/profile';

const DEFAULT_SIZE = { width: 960, height: 720, maximized: false };
/** On Windows a window's size takes in its borders and title bar, which must not come out of the page's share. */
const SMALLEST = process.platform === 'win32' ? { width: 396, height: 592 } : { width: 380, height: 560 };
/** On Linux a window's size leaves out the title bar and border that the window manager adds. */
const FRAME = process.platform === 'linux' ? { width: 4, height: 40 } : { width: 0, height: 0 };
/** The page's own background, shown until it has painted. */
const BACKGROUND = { light: '#f7f3eb', dark: '#14161c' };
const SAVE_SIZE_AFTER_MS = 400;
/** A page that crashes again this soon would only crash in a loop. */
const RECOVERY_GAP_MS = 1000;

function rememberSize(window: BrowserWindow, profile: Profile): void {
  let timer: NodeJS.Timeout | undefined;
  const save = (): void => {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    const { width, height } = window.getNormalBounds();
    void profile.window.save({ width, height, maximized: window.isMaximized() });
  };
  window.on('resize', () => {
    clearTimeout(timer);
    timer = setTimeout(save, SAVE_SIZE_AFTER_MS);
  });
  window.on('close', save);
}

function recoverFromCrashes(window: BrowserWindow): void {
  let lastCrash = -Infinity;
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    const delay = performance.now() - lastCrash < RECOVERY_GAP_MS ? RECOVERY_GAP_MS : 0;
    lastCrash = performance.now();
    setTimeout(() => window.isDestroyed() || window.reload(), delay);
  });
}

export function openWindow(profile: Profile): BrowserWindow {
  const { width, height, maximized } = profile.window.value ?? DEFAULT_SIZE;
  const { workAreaSize } = screen.getPrimaryDisplay();
  const room = { width: workAreaSize.width - FRAME.width, height: workAreaSize.height - FRAME.height };
  const least = {
    width: Math.min(SMALLEST.width, room.width),
    height: Math.min(SMALLEST.height, room.height),
  };
  const window = new BrowserWindow({
    title: 'Letrap',
    icon: process.platform === 'linux' ? icon : undefined,
    width: Math.max(least.width, Math.min(width, room.width)),
    height: Math.max(least.height, Math.min(height, room.height)),
    minWidth: least.width,
    minHeight: least.height,
    backgroundColor: BACKGROUND[nativeTheme.shouldUseDarkColors ? 'dark' : 'light'],
    webPreferences: {
      preload: join(__dirname, '../preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  void window.loadURL(PAGE_URL);
  if (maximized) window.maximize();
  rememberSize(window, profile);
  recoverFromCrashes(window);
  return window;
}
