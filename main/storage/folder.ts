import { mkdirSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { StorageNews } from '../../shared/bridge';

/** The folder of a player's files: whether it may be written, and what to tell them about it. */
export class Folder {
  /** Once frozen, nothing more is written: the files belong to a newer release or another instance. */
  #isFrozen = false;
  readonly #failing = new Set<string>();

  constructor(
    private readonly root: string,
    readonly tell: (news: StorageNews) => void,
  ) {}

  path(name: string): string {
    return join(this.root, name);
  }

  freeze(reason: 'newer' | 'cannot-save'): void {
    if (!this.#isFrozen) this.tell(reason);
    this.#isFrozen = true;
  }

  /** Runs a write to one file and says whether it worked. The player hears when failures start and stop. */
  write(name: string, write: (path: string) => void): boolean {
    if (this.#isFrozen) return false;
    try {
      mkdirSync(dirname(this.path(name)), { recursive: true });
      write(this.path(name));
      if (this.#failing.delete(name) && this.#failing.size === 0) this.tell('saved');
      return true;
    } catch (error) {
      if (this.#failing.size === 0) {
        console.error(`Could not save ${name}:`, error);
        this.tell('cannot-save');
      }
      this.#failing.add(name);
      return false;
    }
  }

  /** Renames an unreadable file out of the way. It is never deleted. */
  setAside(name: string): boolean {
    const stamp = new Date().toISOString().replace(/\D/g, '');
    return this.write(name, (path) => renameSync(path, `${path}.damaged-${stamp}`));
  }
}

export function isMissing(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === 'ENOENT';
}
