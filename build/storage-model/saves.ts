/** Opens a profile's files as the app does, and looks at what is in them. */
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Disk, type FileSystem } from '../../main/storage/disk';
import { Folder } from '../../main/storage/folder';
import { Profile } from '../../main/storage/profile';
import type { StorageNews } from '../../shared/records/storage-news';

interface Opened {
  profile: Profile;
  /** All that the page would have been told. */
  news: (StorageNews | 'history')[];
}

export async function openSaves(userData: string, files?: FileSystem, isReadOnly = false): Promise<Opened> {
  const news: Opened['news'] = [];
  const folder = new Folder(join(userData, 'saves'), (item) => news.push(item), new Disk(files));
  if (isReadOnly) folder.freeze('cannot-save');
  return { profile: await Profile.open(folder, () => news.push('history')), news };
}

/** The text of every file, by its path within `saves`. */
export function savedFiles(userData: string): Record<string, string> {
  const saves = join(userData, 'saves');
  const names = readdirSync(saves, { recursive: true, encoding: 'utf8' });
  return Object.fromEntries(
    names
      .filter((name) => statSync(join(saves, name)).isFile())
      .map((name) => [name.replaceAll('\\', '/'), readFileSync(join(saves, name), 'utf8')]),
  );
}

export function setAside(userData: string): string[] {
  return Object.entries(savedFiles(userData)).flatMap(([name, text]) =>
    name.includes('.damaged-') ? text : [],
  );
}

export function twinOf(name: string): string {
  return name.includes('.backup.') ? name.replace('.backup.', '.') : name.replace(/\.\w+$/, '.backup$&');
}
