/** The life of the app: one instance, one window. */
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, Menu, powerMonitor, type BrowserWindow } from 'electron';
import type { LaunchRequest } from '../shared/desktop/launch';
import { acceptDrops, offerEditing } from './habits';
import { applyTheme, createHandlers, localeFor, stringsFor } from './handlers';
import { answerRequests } from './ipc';
import { requestFromArguments, requestFromLink, textFor, workingFolder } from './launch';
import { Outbox } from './outbox';
import { sealApp, sealSession } from './security';
import { Folder } from './storage/folder';
import { Profile } from './storage/profile';
import { keepInStep, saveBeforeQuitting } from './upkeep';
import { openWindow } from './window';

/** Long enough after loading for the first board to have been drawn. */
const WARM_UP_AFTER_MS = 250;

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

async function run(request: LaunchRequest, hasLock: boolean): Promise<void> {
  const outbox = new Outbox();
  let window: BrowserWindow | undefined = undefined;
  const launch = (incoming: LaunchRequest): void => {
    outbox.send({ type: 'launch', request: incoming });
    if (window?.isMinimized()) window.restore();
    window?.focus();
  };
  launch(request);
  // Chromium reorders a second instance's arguments, so it hands over its own. A list's text would not fit.
  app.on('second-instance', (_event, _args, _folder, handed) => {
    const { args = [], folder } = (handed ?? {}) as { args?: string[]; folder?: string };
    launch(requestFromArguments(args, folder));
  });
  app.on('open-url', (event, link) => {
    event.preventDefault();
    launch(requestFromLink(link));
  });
  app.on('window-all-closed', () => app.quit());
  sealApp();
  Menu.setApplicationMenu(null);

  const folder = new Folder(join(app.getPath('userData'), 'saves'), (news, cause) => {
    if (cause) console.error(`letrap: ${cause}`);
    outbox.tell(news);
  });
  if (!hasLock) folder.freeze('cannot-save');
  const opening = Profile.open(folder, () => outbox.send({ type: 'history' }));

  const [profile] = await Promise.all([opening, app.whenReady()]);
  sealSession(() => localeFor(profile));
  applyTheme(profile);
  // Holds the menu bar's place, so that the page does not move when the real one arrives.
  Menu.setApplicationMenu(Menu.buildFromTemplate([{ label: ' ', submenu: [] }]));
  window = openWindow(profile);
  answerRequests(createHandlers(window, profile, outbox, request));
  offerEditing(window, () => stringsFor(profile));
  acceptDrops(profile, outbox);
  saveBeforeQuitting(profile);
  // The page began without these, and starting it again is how it gets them. It saves first.
  profile.session.onLate = profile.lists.onLate = () => window.isDestroyed() || window.reload();

  const away = (): void => outbox.send({ type: 'away' });
  window.on('blur', away).on('minimize', away);
  if (process.platform !== 'darwin')
    window.on('enter-full-screen', () => outbox.send({ type: 'full-screen' }));
  window.webContents.once('did-finish-load', () =>
    setTimeout(() => {
      powerMonitor.on('suspend', away).on('lock-screen', away);
      keepInStep(profile, folder, window);
    }, WARM_UP_AFTER_MS),
  );
}

function start(args: string[]): void {
  const request = requestFromArguments(args);
  const hasLock = app.requestSingleInstanceLock({ args, folder: workingFolder() });
  // The lock is a file too. Where none can be written, the game opens anyway and saves nothing.
  if (hasLock || !isWritable(app.getPath('userData'))) void run(request, hasLock);
  else app.quit();
}

const args = process.argv.slice(1);
const text = textFor(args, app.getVersion());
if (text === null) start(args);
else process.stdout.write(`${text.trimEnd()}\n`, () => app.exit(0));
