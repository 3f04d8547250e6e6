/** Reading and writing whole files, off main's thread. A write happens whole, or throws and changes nothing. */
import * as nodeFiles from 'node:fs/promises';
import { dirname } from 'node:path';
import { retryifyAsync } from 'stubborn-utils';

export type FileSystem = Pick<
  typeof nodeFiles,
  | 'appendFile'
  | 'mkdir'
  | 'open'
  | 'readdir'
  | 'readFile'
  | 'rename'
  | 'rm'
  | 'stat'
  | 'truncate'
  | 'writeFile'
>;

/** What opening or renaming a file gives while a virus scanner or a sync tool holds it. */
const HELD = ['EPERM', 'EBUSY', 'EMFILE', ...(process.platform === 'win32' ? ['EACCES'] : [])];
const PATIENCE = { timeout: 1000, interval: 50 };

function codeOf(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? '';
}

function patiently<T>(work: () => Promise<T>): Promise<T> {
  return retryifyAsync(work, { isRetriable: (error) => HELD.includes(codeOf(error)) })(PATIENCE)();
}

function nullIfMissing(error: unknown): null {
  if (codeOf(error) !== 'ENOENT') throw error;
  return null;
}

export class Disk {
  constructor(private readonly files: FileSystem = nodeFiles) {}

  /** Null if the file is not there. The stamp changes whenever the file does. */
  async stat(path: string): Promise<{ size: number; stamp: string } | null> {
    const stats = await this.files.stat(path).catch(nullIfMissing);
    return stats && { size: stats.size, stamp: [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join() };
  }

  read(path: string, isPatient = true): Promise<Buffer | null> {
    const read = (): Promise<Buffer | null> => this.files.readFile(path).catch(nullIfMissing);
    return isPatient ? patiently(read) : read();
  }

  async list(folder: string): Promise<string[]> {
    return (await this.files.readdir(folder).catch(nullIfMissing)) ?? [];
  }

  /** `check` runs once the new contents are on disk, and can still call the write off by throwing. */
  async replace(
    path: string,
    contents: string | Buffer,
    check?: (written: string) => Promise<void>,
  ): Promise<void> {
    const temporary = `${path}.tmp`;
    try {
      await this.files.writeFile(temporary, contents, { flush: true });
      await check?.(temporary);
      await this.rename(temporary, path);
    } catch (error) {
      await this.remove(temporary).catch(() => undefined);
      throw error;
    }
  }

  /** `size` is what the file is cut back to if only part of the bytes fit. */
  async append(path: string, size: number, bytes: Buffer): Promise<void> {
    try {
      await patiently(() => this.files.appendFile(path, bytes, { flush: true }));
    } catch (error) {
      await this.files.truncate(path, size).catch(() => undefined);
      throw error;
    }
  }

  async rename(from: string, to: string): Promise<void> {
    await patiently(() => this.files.rename(from, to));
    // A new name survives a power cut only once its folder is flushed. Windows has no such step.
    const folder = await this.files.open(dirname(to)).catch(() => null);
    await folder?.sync().catch(() => undefined);
    await folder?.close();
  }

  /** Makes the folder that a file is to go in, and gives the file's path back. */
  async roomFor(path: string): Promise<string> {
    await this.files.mkdir(dirname(path), { recursive: true });
    return path;
  }

  remove(path: string): Promise<void> {
    return patiently(() => this.files.rm(path, { force: true }));
  }

  /** For a folder that holds nothing of worth, so that failing is no matter. */
  clearAway(folder: string): Promise<void> {
    return this.files.rm(folder, { recursive: true, force: true }).catch(() => undefined);
  }
}
