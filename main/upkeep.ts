/** When the profile is brought level with the disk, apart from each save. */
import { setTimeout as sleep } from 'node:timers/promises';
import { app, type BrowserWindow } from 'electron';
import type { Folder } from './storage/folder';
import type { Profile } from './storage/profile';

const RETRY_EVERY_MS = 2000;
/** A disk that has stopped answering must not keep the app from quitting. */
const LONGEST_QUIT_MS = 15_000;

/** Now, whenever the player comes back from another program, and over and over while something fails. */
export function keepInStep(profile: Profile, folder: Folder, window: BrowserWindow): void {
  let syncing: Promise<void> | null = null;
  const sync = (): void => void (syncing ??= profile.sync().finally(() => (syncing = null)));
  sync();
  window.on('focus', sync);
  setInterval(() => folder.hasTrouble && sync(), RETRY_EVERY_MS);
}

/** By `will-quit` the window has closed, so the page's last save has arrived. */
export function saveBeforeQuitting(profile: Profile): void {
  app.once('will-quit', (event) => {
    event.preventDefault();
    // A second `quit` is ignored if it comes before this one has unwound, which leaves an app with no window.
    void Promise.race([profile.close(), sleep(LONGEST_QUIT_MS)]).finally(() => app.exit());
  });
}
