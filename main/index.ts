/** The start of the app: one instance, one window. The rest of main loads while the window's process does. */
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, Menu } from 'electron';
import { textFor } from './launch/help';
import { Launches, type Launch } from './launch/launches';
import { DEV_SERVER, PAGE_URL, sealApp, sealSession } from './security';
import { openWindow } from './window';
import { workingFolder } from './launch/working-folder';

function isWritable(folder: string): boolean {
  const probe = join(folder, `probe-${process.pid}`);
  try {
    writeFileSync(probe, 'probe');
    return true;
  } catch {
    return false;
  } finally {
    rmSync(probe, { force: true });
  }
}

async function open(launch: Launch, hasLock: boolean): Promise<void> {
  const launches = new Launches(launch);
  app.on('window-all-closed', () => app.quit());
  sealApp();
  Menu.setApplicationMenu(null);

  await app.whenReady();
  sealSession(async () => (await running)());
  const window = openWindow();
  const running = import('./run').then(({ run }) => run(window, launches, hasLock));
  // The protocol holds the page back until main can answer it. The dev server would not.
  if (DEV_SERVER) await running;
  void window.loadURL(PAGE_URL);
}

function start(args: string[]): void {
  const launch = { args, folder: workingFolder() };
  const hasLock = app.requestSingleInstanceLock(launch);
  // The lock is a file too. Where none can be written, the game opens anyway and saves nothing.
  if (hasLock || !isWritable(app.getPath('userData'))) void open(launch, hasLock);
  else app.quit();
}

const args = process.argv.slice(1);
const text = textFor(args, app.getVersion());
if (text === null) start(args);
else process.stdout.write(`${text.trimEnd()}\n`, () => app.exit(0));
