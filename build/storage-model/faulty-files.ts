/** Real files on a disk that can fill up or refuse a file, for a process that can die at any write. */
import * as fs from 'node:fs';
import { setImmediate as breathe } from 'node:timers/promises';
import type { FileSystem } from '../../main/storage/disk';

function refuse(code: string): never {
  throw Object.assign(new Error(code), { code });
}

export class FaultyFiles {
  /** Bytes that can still be written. */
  room = Infinity;
  /** Changes to the disk that the process still lives to make. The last is made by half, if it can be. */
  changesLeft = Infinity;
  readonly unreadable = new Set<string>();
  /** Whether a write has been left half done. */
  hasTorn = false;
  #die = (): void => undefined;
  readonly death = new Promise<void>((resolve) => (this.#die = resolve));

  get isDead(): boolean {
    return this.changesLeft < 0;
  }

  kill(): void {
    this.changesLeft = -1;
    this.#die();
  }

  /** Each call is made at once, so nothing is still on its way to the disk when the process dies. */
  readonly system = {
    stat: (path: string) => this.#call(() => fs.statSync(path)),
    readdir: (path: string) => this.#call(() => fs.readdirSync(path)),
    // Other programs get their turn while a file is read.
    readFile: (path: string) => breathe().then(() => this.#call(() => fs.readFileSync(this.#allowed(path)))),
    open: () => this.#call(() => refuse('EISDIR')),
    mkdir: (path: string) => this.#call(() => fs.mkdirSync(path, { recursive: true })),
    rename: (from: string, to: string) => this.#change(() => fs.renameSync(from, to)),
    rm: (path: string, options: fs.RmOptions) => this.#change(() => fs.rmSync(path, options)),
    truncate: (path: string, size: number) => this.#change(() => fs.truncateSync(this.#allowed(path), size)),
    writeFile: (path: string, bytes: Buffer) => this.#write(path, bytes, 'w'),
    appendFile: (path: string, bytes: Buffer) => this.#write(path, bytes, 'a'),
  } as unknown as FileSystem;

  #allowed(path: string): string {
    return this.unreadable.has(path) ? refuse('EIO') : path;
  }

  /** A dead process never hears back. */
  #call<T>(work: () => T): Promise<T> {
    return new Promise((resolve) => this.isDead || resolve(work()));
  }

  #change(work: () => void): Promise<void> {
    if (--this.changesLeft < 0) this.kill();
    return this.#call(work);
  }

  #write(path: string, bytes: Buffer, flag: 'w' | 'a'): Promise<void> {
    const write = (size: number): void => {
      const fitting = Math.min(size, this.room);
      fs.writeFileSync(this.#allowed(path), bytes.subarray(0, fitting), { flag });
      this.room -= fitting;
      this.hasTorn ||= flag === 'a' && fitting < bytes.length;
      if (fitting < size) refuse('ENOSPC');
    };
    if (this.changesLeft === 0 && this.room > bytes.length && !this.unreadable.has(path))
      write(bytes.length >> 1);
    return this.#change(() => write(bytes.length));
  }
}
