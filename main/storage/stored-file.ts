/** One of a player's files. It is only ever written if it is still as it was when last read or written. */
import type { Disk } from './disk';
import type { Folder } from './folder';

/** Why a file must be kept before anything takes its place. */
type Keepsake = 'damaged' | 'older';

const MISSING = { size: 0, stamp: 'missing' };

export class StoredFile {
  keepsake: Keepsake | null = null;
  /** Null until it has been read, and while it cannot be. */
  #seen: typeof MISSING | null = null;
  /** A file that was held for long is not waited for again. */
  #hasFailed = false;
  readonly #disk: Disk;
  readonly #path: string;

  constructor(
    private readonly folder: Folder,
    readonly name: string,
  ) {
    this.#disk = folder.disk;
    this.#path = folder.path(name);
  }

  get isReadable(): boolean {
    return this.#seen !== null;
  }

  /** What it holds, if that is news. `bytes` are null for a file that is not there. */
  async readIfChanged(): Promise<{ bytes: Buffer | null } | null> {
    const found = await this.folder.read(this.name, async () => {
      const seen = await this.#stat();
      if (seen.stamp === this.#seen?.stamp) return { seen, news: null };
      return {
        seen,
        news: { bytes: seen === MISSING ? null : await this.#disk.read(this.#path, !this.#hasFailed) },
      };
    });
    this.#seen = found?.seen ?? null;
    this.#hasFailed = found === null;
    if (found?.news) this.keepsake = null;
    return found?.news ?? null;
  }

  /** For a file whose contents are known already. */
  async skipReading(): Promise<void> {
    this.#seen = await this.#stat().catch(() => null);
  }

  /** The new contents are read back before they take the old ones' place. */
  async replace(bytes: Buffer): Promise<void> {
    await this.#keepCopy();
    await this.#disk.replace(await this.#disk.roomFor(this.#path), bytes, async (written) => {
      if (!(await this.#disk.read(written))?.equals(bytes)) throw new Error('The file did not read back');
      await this.#expectUnchanged();
    });
    await this.#noteWritten(bytes.length);
  }

  async append(bytes: Buffer): Promise<void> {
    const { size } = await this.#expectUnchanged();
    await this.#disk.append(this.#path, size, bytes);
    await this.#noteWritten(size + bytes.length);
  }

  /** Takes it out of use. A damaged or an older file is moved, never deleted. */
  async retire(): Promise<void> {
    await this.#expectUnchanged();
    if (this.keepsake) await this.#disk.rename(this.#path, await this.#keepingPlace());
    else await this.#disk.remove(this.#path);
    this.keepsake = null;
    this.#seen = MISSING;
  }

  async #keepCopy(): Promise<void> {
    const bytes = this.keepsake && (await this.#disk.read(this.#path));
    if (bytes) await this.#disk.replace(await this.#keepingPlace(), bytes);
    this.keepsake = null;
  }

  async #keepingPlace(): Promise<string> {
    const time = new Date().toISOString().replace(/\D/g, '');
    const wanted = this.folder.path(
      this.keepsake === 'damaged' ? `${this.name}.damaged-${time}` : `format-1/${this.name}`,
    );
    let place = wanted;
    for (let copy = 2; await this.#disk.stat(place); copy++) place = `${wanted}.${copy}`;
    return this.#disk.roomFor(place);
  }

  async #stat(): Promise<typeof MISSING> {
    return (await this.#disk.stat(this.#path)) ?? MISSING;
  }

  async #expectUnchanged(): Promise<typeof MISSING> {
    const now = await this.#stat();
    if (now.stamp !== this.#seen?.stamp) throw new Error('Another program has just written the file');
    return now;
  }

  /** At any other size, another program has written too, and the old stamp will have it read again. */
  async #noteWritten(size: number): Promise<void> {
    const now = await this.#stat();
    if (now.size === size) this.#seen = now;
  }
}
