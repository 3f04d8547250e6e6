/** The finished rounds of one tally in the order played, kept in two copies that mend each other. */
import { remembered } from '../../shared/basics/collections';
import { mergeRounds, uniqueById } from '../../shared/records/merge';
import type { FinishedRound } from '../../shared/round/stored';
import type { Folder } from './folder';
import { readLines, writeLines, type Lines } from './lines';
import { Queue } from './queue';
import { inSlices, toBytes } from './slices';
import { StoredFile } from './stored-file';

function startsWith(rounds: readonly FinishedRound[], start: readonly FinishedRound[]): boolean {
  return start.length <= rounds.length && start.every(({ id }, at) => id === rounds[at].id);
}

export class RoundLog {
  #rounds: FinishedRound[] = [];
  #ids = new Set<string>();
  /** The rounds after this many were played here and are in no file yet, so they stay last. */
  #stored = 0;
  #notBefore: Promise<void> | undefined;
  #firstLook: Promise<void> | undefined;
  /** How many of the first rounds each copy holds, or null if it has to be written afresh. */
  readonly #copies: Map<StoredFile, number | null>;
  /** Files whose rounds are moving in: an older release's, or an import's. Each stays until both copies hold them. */
  readonly #arrivals = new Map<string, StoredFile>();
  readonly #queue = new Queue();

  /** `onArrival` is called when rounds turn up in its files after the first look. */
  constructor(
    private readonly folder: Folder,
    name: string,
    private readonly onArrival: () => void,
  ) {
    const files = [`${name}.jsonl`, `${name}.backup.jsonl`].map((copy) => new StoredFile(folder, copy));
    this.#copies = new Map(files.map((file) => [file, null]));
  }

  get rounds(): readonly FinishedRound[] {
    return this.#rounds;
  }

  get isReadable(): boolean {
    return [...this.#copies.keys()].every((file) => file.isReadable);
  }

  has(id: string): boolean {
    return this.#ids.has(id);
  }

  /** Counts a round that has just been played. It is written once `notBefore` has settled. */
  add(round: FinishedRound, notBefore?: Promise<void>): void {
    this.#notBefore = notBefore;
    if (!this.has(round.id)) this.#rounds.push(round);
    this.#ids.add(round.id);
  }

  /** The file's rounds are taken in at the next look. */
  expect(name: string): void {
    if (!this.#arrivals.has(name)) this.#arrivals.set(name, new StoredFile(this.folder, name));
  }

  /** Like `expect`, for a file that is known to hold those of these rounds that are new, which saves reading it. */
  receive(name: string, rounds: readonly FinishedRound[]): Promise<void> {
    return this.#queue.run(async () => {
      this.#takeIn(rounds);
      this.expect(name);
      await this.#arrivals.get(name)?.skipReading();
    });
  }

  /** Catches up with the files. It never waits for a write, which begins with a look of its own. */
  async refresh(): Promise<void> {
    if (this.#firstLook && !this.#queue.isBusy) await this.#queue.run(this.#refresh);
    await (this.#firstLook ??= this.#queue.run(() => this.#refresh(true)));
  }

  /** Looks at the disk, brings both copies up to date, and says whether they are. */
  sync(): Promise<boolean> {
    if (!this.#firstLook) void this.refresh();
    return this.#queue.run(this.#sync);
  }

  drained(): Promise<void> {
    return this.#queue.drained();
  }

  readonly #refresh = async (isFirst = false): Promise<void> => {
    if (await this.#look(isFirst)) void this.sync();
  };

  #takeIn(incoming: readonly FinishedRound[]): void {
    const before = this.#rounds;
    const stored = mergeRounds(before.slice(0, this.#stored), incoming, Date.now());
    this.#rounds =
      this.#stored === before.length ? stored : uniqueById([...stored, ...before.slice(this.#stored)]);
    this.#stored = stored.length;
    this.#ids = new Set(this.#rounds.map(({ id }) => id));
    for (const [file, holds] of this.#copies)
      if (holds && !startsWith(this.#rounds, before.slice(0, holds))) this.#copies.set(file, null);
  }

  /** What each file that has changed now holds. Twins are usually alike, and then one reading serves both. */
  async #readChanged(): Promise<Map<StoredFile, Lines>> {
    const found = new Map<StoredFile, Lines>();
    let last: { bytes: Buffer; lines: Lines } | undefined;
    for (const file of [...this.#copies.keys(), ...this.#arrivals.values()]) {
      const news = await file.readIfChanged();
      if (!news) continue;
      const bytes = news.bytes ?? Buffer.alloc(0);
      if (!last?.bytes.equals(bytes)) last = { bytes, lines: await inSlices(readLines(bytes)) };
      found.set(file, last.lines);
    }
    return found;
  }

  /** Says whether any file had changed. */
  async #look(isFirst = false): Promise<boolean> {
    const found = await this.#readChanged();
    const countBefore = this.#rounds.length;
    for (const { rounds } of new Set(found.values())) if (rounds.length > 0) this.#takeIn(rounds);
    for (const [file, { rounds, has, isTidy }] of found) {
      if (has.newer) this.folder.freeze('newer');
      file.keepsake = has.damaged ? 'damaged' : has.older ? 'older' : null;
      const isStart = isTidy && !file.keepsake && startsWith(this.#rounds, rounds);
      if (this.#copies.has(file)) this.#copies.set(file, isStart ? rounds.length : null);
    }
    this.#tellOfDamage(found, isFirst);
    if (!isFirst && this.#rounds.length > countBefore) this.onArrival();
    return found.size > 0;
  }

  #tellOfDamage(found: Map<StoredFile, Lines>, isFirst: boolean): void {
    const filled = [...found.values()].filter(({ rounds, has }) => rounds.length > 0 || has.damaged);
    const [main, backup] = [...this.#copies.keys()].map((file) => found.get(file)?.rounds.length ?? NaN);
    if (filled.some(({ has }) => has.damaged))
      this.folder.tellOfDamage(isFirst && filled.every(({ has }) => has.damaged));
    else if (main < backup) this.folder.tellOfDamage(false);
  }

  readonly #sync = async (): Promise<boolean> => {
    await this.#look();
    const count = this.#rounds.length;
    await this.#notBefore;
    const encoded = new Map<number, Promise<Buffer>>();
    const bytesFrom = (start: number): Promise<Buffer> =>
      remembered(encoded, start, () => toBytes(writeLines(this.#rounds.slice(start, count))));
    let isSaved = true;
    for (const [file, holds] of this.#copies) {
      const write = async (): Promise<void> => {
        if (holds === count) return;
        if (holds) await file.append(await bytesFrom(holds));
        else await file.replace(await bytesFrom(0));
        this.#copies.set(file, count);
        this.#stored = count;
      };
      if (!file.isReadable || !(await this.folder.write(file.name, write))) isSaved = false;
    }
    for (const [name, file] of isSaved ? this.#arrivals : []) {
      if (file.isReadable && (await this.folder.write(name, () => file.retire())))
        this.#arrivals.delete(name);
    }
    return isSaved;
  };
}
