/** A player's own list, from a path. */
import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { decodeList, isTooLarge, type ListFile } from '../shared/words/lists/bytes';

export function readListFile(path: string): ListFile {
  const file = basename(path);
  try {
    const stats = statSync(path);
    // A pipe or a device has no size, and might never end.
    if (!stats.isFile()) return { problem: { code: 'list-unreadable', file } };
    if (isTooLarge(stats.size)) return { problem: { code: 'list-too-large', file } };
    return decodeList(readFileSync(path), file);
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    return { problem: { code: isMissing ? 'list-missing' : 'list-unreadable', file } };
  }
}
