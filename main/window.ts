import { once } from 'node:events';
import { join } from 'node:path';
import { BrowserWindow, nativeTheme, screen } from 'electron';
import icon from '../build/icons/256x256.png?asset';
import type { WindowSize } from '../shared/records/format';
import type { Document } from './storage/document';

const DEFAULT_SIZE = { width: 960, height: 720, maximized: false };
/** On Windows a window's size takes in its borders and title bar, which must not come out of the page's share. */
const SMALLEST = process.platform === 'win32' ? { width: 396, height: 592 } : { width: 380, height: 560 };
/** On Linux a window's size leaves out the title bar and border that the window manager adds. */
const FRAME = process.platform === 'linux' ? { width: 4, height: 40 } : { width: 0, height: 0 };
/** There a window that is first shown after its page has loaded never appears. */
const IS_WAYLAND = process.env.XDG_SESSION_TYPE === 'wayland' || Boolean(process.env.WAYLAND_DISPLAY);
/** The page's own background, shown until it has painted. */
const BACKGROUND = { light: '#f7f3eb', dark: '#14161c' };
const SAVE_SIZE_AFTER_MS = 400;
/** A page that crashes again this soon would only crash in a loop. */
const RECOVERY_GAP_MS = 1000;

function rememberSize(window: BrowserWindow, size: Document<WindowSize>): void {
  let timer: NodeJS.Timeout | undefined;
  const save = (): void => {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    const { width, height } = window.getNormalBounds();
    void size.save({ width, height, maximized: window.isMaximized() });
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

/** It is hidden at first, because a page that is not on show need not wait for the GPU process to start. */
export function openWindow(): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Letrap',
    icon: process.platform === 'linux' ? icon : undefined,
    width: DEFAULT_SIZE.width,
    height: DEFAULT_SIZE.height,
    show: false,
    paintWhenInitiallyHidden: false,
    webPreferences: {
      preload: join(__dirname, '../preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  recoverFromCrashes(window);
  return window;
}

/** Gives the window the player's size and colour, and shows it as soon as the page's script has run. */
export function fitWindow(window: BrowserWindow, size: Document<WindowSize>): void {
  const { width, height, maximized } = size.value ?? DEFAULT_SIZE;
  const { workAreaSize } = screen.getPrimaryDisplay();
  const room = { width: workAreaSize.width - FRAME.width, height: workAreaSize.height - FRAME.height };
  const least = {
    width: Math.min(SMALLEST.width, room.width),
    height: Math.min(SMALLEST.height, room.height),
  };
  window.setMinimumSize(least.width, least.height);
  window.setSize(
    Math.max(least.width, Math.min(width, room.width)),
    Math.max(least.height, Math.min(height, room.height)),
  );
  window.center();
  window.setBackgroundColor(BACKGROUND[nativeTheme.shouldUseDarkColors ? 'dark' : 'light']);
  // This shows it too, and early enough that the first board is laid out at its final size.
  if (maximized) window.maximize();
  if (IS_WAYLAND) window.show();

  const page = window.webContents;
  void Promise.race([once(page, 'dom-ready'), once(page, 'did-stop-loading')]).then(() => {
    if (window.isDestroyed()) return;
    window.show();
    rememberSize(window, size);
  });
}
