/** The folder of a player's files: whether it may be written, and what to tell them about it. */
import { join } from 'node:path';
import type { StorageNews } from '../../shared/records/storage-news';
import { Disk } from './disk';

type Trouble = 'cannot-save' | 'unreadable';

const ALL_CLEAR = { 'cannot-save': 'saved', unreadable: 'readable' } as const;

export class Folder {
  /** Once frozen, nothing more is written: the files belong to a newer release or another instance. */
  #frozenBy: 'newer' | 'cannot-save' | null = null;
  readonly #troubled = { 'cannot-save': new Set<string>(), unreadable: new Set<string>() };

  constructor(
    private readonly root: string,
    private readonly tell: (news: StorageNews, cause?: string) => void,
    readonly disk = new Disk(),
  ) {}

  get isFrozen(): boolean {
    return this.#frozenBy !== null;
  }

  /** Whether a read or a write has failed that is worth trying again. */
  get hasTrouble(): boolean {
    return this.#troubled.unreadable.size > 0 || (!this.isFrozen && this.#troubled['cannot-save'].size > 0);
  }

  path(name: string): string {
    return join(this.root, name);
  }

  freeze(reason: 'newer' | 'cannot-save'): void {
    if (!this.isFrozen) this.tell(reason);
    this.#frozenBy ??= reason;
  }

  /** Tells the player of damage, unless it may only be a newer release's doing. */
  tellOfDamage(isAnythingLost: boolean): void {
    if (this.#frozenBy !== 'newer') this.tell(isAnythingLost ? 'damaged' : 'recovered');
  }

  /** Gives what the read gave, or null if it failed. */
  read<T>(name: string, read: () => Promise<T>): Promise<T | null> {
    return this.#attempt('unreadable', name, read);
  }

  /** Says whether the write worked. */
  async write(name: string, write: () => Promise<void>): Promise<boolean> {
    return !this.isFrozen && (await this.#attempt('cannot-save', name, write)) !== null;
  }

  /** The player hears when the first file gets into each kind of trouble, and when the last gets out. */
  async #attempt<T>(trouble: Trouble, name: string, work: () => Promise<T>): Promise<T | null> {
    const names = this.#troubled[trouble];
    try {
      const result = await work();
      if (names.delete(name) && names.size === 0) this.tell(ALL_CLEAR[trouble]);
      return result;
    } catch (error) {
      if (names.size === 0) this.tell(trouble, `${name}: ${String(error)}`);
      names.add(name);
      return null;
    }
  }
}
