/** Connects the window to the player's profile, to later launches and to the system. */
import { join } from 'node:path';
import { app, Menu, powerMonitor, type BrowserWindow } from 'electron';
import type { LaunchRequest } from '../shared/desktop/launch';
import type { Locale } from '../shared/records/saved';
import { acceptDrops } from './drops';
import { offerEditing } from './edit-menu';
import { createHandlers } from './handlers';
import { answerRequests } from './ipc';
import { requestFromArguments, requestFromLink } from './launch/request';
import type { Launch, Launches } from './launch/launches';
import { Outbox } from './outbox';
import { applyTheme, localeFor, stringsFor } from './preferences';
import { Folder } from './storage/folder';
import { Profile } from './storage/profile';
import { keepInStep, saveBeforeQuitting } from './upkeep';
import { fitWindow } from './window';

/** Long enough after loading for the first board to have been drawn. */
const WARM_UP_AFTER_MS = 250;

function requestOf(launch: Launch): LaunchRequest {
  return 'link' in launch ? requestFromLink(launch.link) : requestFromArguments(launch.args, launch.folder);
}

/** Resolves once the page can be answered, to the language that the interface is in at any time. */
export async function run(
  window: BrowserWindow,
  launches: Launches,
  hasLock: boolean,
): Promise<() => Locale> {
  const outbox = new Outbox();
  const folder = new Folder(join(app.getPath('userData'), 'saves'), (news, cause) => {
    if (cause) console.error(`letrap: ${cause}`);
    outbox.tell(news);
  });
  if (!hasLock) folder.freeze('cannot-save');
  const opening = Profile.open(folder, () => outbox.send({ type: 'history' }));

  const request = requestOf(launches.first);
  outbox.send({ type: 'launch', request });
  launches.onLater((launch) => {
    outbox.send({ type: 'launch', request: requestOf(launch) });
    if (window.isMinimized()) window.restore();
    window.focus();
  });
  // Holds the menu bar's place, so that the page does not move when the real one arrives.
  Menu.setApplicationMenu(Menu.buildFromTemplate([{ label: ' ', submenu: [] }]));

  const profile = await opening;
  applyTheme(profile);
  fitWindow(window, profile.window);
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
  return () => localeFor(profile);
}
