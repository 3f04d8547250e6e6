import { readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type ElectronStore from 'electron-store';
import type { GenericSchema } from 'valibot';
import { FORMAT, parseStored, type Parsed } from '../../shared/formats';
import { remembered } from '../../shared/lists';
import { isMissing, type Folder } from './folder';

/** Loaded apart from the rest because it takes longer to load than all of main. */
export function loadStoreLibrary(): Promise<{ default: typeof ElectronStore }> {
  return import('electron-store');
}

/**
 * One JSON value, kept by electron-store in two copies. electron-store reports a short write as a
 * success and throws on a corrupt file, so both copies are checked here first, and the backup is
 * refreshed only once the main copy has been read back whole.
 */
export class SafeStore<T extends object> {
  /** What was stored when the app opened. */
  readonly initial: T | null;
  readonly #copies: string[];
  readonly #stores = new Map<string, ElectronStore>();
  /** Copies that must be set aside before they may be written. */
  readonly #unreadable: Set<string>;

  constructor(
    private readonly folder: Folder,
    name: string,
    schema: GenericSchema<unknown, T>,
  ) {
    this.#copies = [`${name}.json`, `${name}.backup.json`];
    const found = this.#copies.map((copy) => this.#read(copy, schema));
    const problems = found.map((copy) => (copy && 'problem' in copy ? copy.problem : null));
    this.initial = found.find((copy) => copy && 'value' in copy)?.value ?? null;
    this.#unreadable = new Set(this.#copies.filter((_, index) => problems[index]));

    if (problems.includes('newer')) folder.freeze('newer');
    else if (this.#unreadable.size > 0 || (!found[0] && found[1])) {
      folder.tell(this.initial ? 'recovered' : 'damaged');
      for (const copy of this.#unreadable) this.#makeRoom(copy);
      if (this.initial) void this.write(this.initial);
    }
  }

  #read(copy: string, schema: GenericSchema<unknown, T>): (Parsed<T> & { value?: T }) | null {
    try {
      return parseStored(schema, new TextDecoder().decode(readFileSync(this.folder.path(copy))));
    } catch (error) {
      return isMissing(error) ? null : { problem: 'damaged' };
    }
  }

  #makeRoom(copy: string): boolean {
    if (this.#unreadable.has(copy) && this.folder.setAside(copy)) this.#unreadable.delete(copy);
    return !this.#unreadable.has(copy);
  }

  async write(value: T): Promise<void> {
    const { default: Store } = await loadStoreLibrary();
    const data = { format: FORMAT, ...value };
    const expected = JSON.stringify(data);
    const writeChecked = (path: string): void => {
      const store = remembered(this.#stores, path, () => {
        // The store is only ever written whole, so it has no need to parse what is there.
        const options = {
          cwd: dirname(path),
          name: basename(path, '.json'),
          serialize: JSON.stringify,
          deserialize: () => ({}),
        };
        return new Store(options);
      });
      store.store = data;
      if (readFileSync(path, 'utf8') !== expected) throw new Error('The file was cut short');
    };
    this.#copies.every((copy) => this.#makeRoom(copy) && this.folder.write(copy, writeChecked));
  }
}
