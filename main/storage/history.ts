/**
 * Every finished round, in one log for each tally. A log is read, and migrated, when it is first needed,
 * so opening a daily never waits for years of practice.
 */
import { remembered, sum } from '../../shared/basics/collections';
import { tallyOf, type Tally } from '../../shared/records/history';
import { uniqueById } from '../../shared/records/merge';
import type { FinishedRound } from '../../shared/round/stored';
import type { Folder } from './folder';
import { writeLines } from './lines';
import { Queue } from './queue';
import { RoundLog } from './round-log';
import { toBytes } from './slices';

const HISTORY = 'history';
const LOG_FILE = /^([a-z0-9-]+\.[a-z0-9-]+\.(?:daily|practice|custom))(?:\.backup)?\.jsonl$/;
const FORMAT_1_FILE = /^(en|pt)-([a-z-]+)-(daily|practice|custom)(?:\.backup)?\.jsonl$/;
/** An import's files are written into a folder, which is then renamed: so all of them count, or none. */
const IMPORT_FOLDER = /^import-[a-f0-9-]+(\.tmp)?$/;

function nameOf({ words, game, mode }: Tally): string {
  return `${words}.${game}.${mode}`;
}

export class History {
  readonly #logs = new Map<string, RoundLog>();
  /** Listings and imports take turns, so that no listing meets an import half done. */
  readonly #queue = new Queue();
  #firstListing: Promise<void> | undefined;

  /** `onArrival` is called when rounds come from outside: an import, or another program. */
  constructor(
    private readonly folder: Folder,
    private readonly onArrival: () => void,
  ) {}

  async rounds(tally: Tally): Promise<readonly FinishedRound[]> {
    await this.#listed();
    return this.#roundsIn(nameOf(tally));
  }

  /** Those of every game's dailies, with these words or with any. */
  async dailies(words?: string): Promise<FinishedRound[]> {
    await this.#listed();
    const start = words ? `${words}.` : '';
    return (await this.#logsWhere((name) => name.startsWith(start) && name.endsWith('.daily'))).flat();
  }

  /** The rounds of each tally. */
  async logs(): Promise<(readonly FinishedRound[])[]> {
    await this.#listed();
    return this.#logsWhere(() => true);
  }

  async all(): Promise<FinishedRound[]> {
    await this.#list();
    return (await this.logs()).flat();
  }

  /** Counts a round at once, and says whether both copies hold it. Filing it again does no harm. */
  async file(round: FinishedRound, notBefore?: Promise<void>): Promise<boolean> {
    const log = this.#log(nameOf(tallyOf(round)));
    log.add(round, notBefore);
    await this.#listed();
    return log.sync();
  }

  /** How many of the rounds were new. Null if the history could not take them, and then none counts. */
  async import(rounds: readonly FinishedRound[]): Promise<number | null> {
    await this.#listed();
    return this.#queue.run(() => this.#import(rounds));
  }

  /** Reads whatever is new or changed, and writes whatever is missing. That also migrates and mends. */
  async sync(): Promise<void> {
    await this.#list();
    for (const log of this.#logs.values()) await log.sync();
    await this.#list();
  }

  /** Waits for the reads and writes that are under way. */
  async drained(): Promise<void> {
    await this.#firstListing;
    await this.#queue.drained();
    await Promise.all([...this.#logs.values()].map((log) => log.drained()));
  }

  #log(name: string): RoundLog {
    return remembered(
      this.#logs,
      name,
      () => new RoundLog(this.folder, `${HISTORY}/${name}`, this.onArrival),
    );
  }

  async #roundsIn(name: string): Promise<readonly FinishedRound[]> {
    const log = this.#log(name);
    await log.refresh();
    return log.rounds;
  }

  async #logsWhere(isWanted: (name: string) => boolean): Promise<(readonly FinishedRound[])[]> {
    const logs = [];
    for (const name of [...this.#logs.keys()].filter(isWanted).sort()) logs.push(await this.#roundsIn(name));
    return logs;
  }

  #listed(): Promise<void> {
    return this.#firstListing ?? this.#list();
  }

  #list(): Promise<void> {
    const listing = this.#queue.run(this.#readFolder);
    this.#firstListing ??= listing;
    return listing;
  }

  readonly #readFolder = async (): Promise<void> => {
    const { folder } = this;
    await folder.read(HISTORY, async () => {
      // The main copy sorts after its backup, and is to be read first.
      for (const entry of (await folder.disk.list(folder.path(HISTORY))).sort().reverse()) {
        const [log, old] = [LOG_FILE.exec(entry), FORMAT_1_FILE.exec(entry)];
        if (log) this.#log(log[1]);
        else if (old) this.#log(`${old[1]}-5.${old[2]}.${old[3]}`).expect(`${HISTORY}/${entry}`);
        else if (IMPORT_FOLDER.test(entry)) await this.#resumeImport(`${HISTORY}/${entry}`);
      }
    });
  };

  async #resumeImport(name: string): Promise<void> {
    const { disk, isFrozen } = this.folder;
    const path = this.folder.path(name);
    const files = name.endsWith('.tmp') ? [] : await disk.list(path);
    for (const file of files) {
      const log = LOG_FILE.exec(file);
      if (log) this.#log(log[1]).expect(`${name}/${file}`);
    }
    if (files.length === 0 && !isFrozen) await disk.clearAway(path);
  }

  async #import(rounds: readonly FinishedRound[]): Promise<number | null> {
    const byLog = new Map<string, FinishedRound[]>();
    for (const round of rounds) remembered(byLog, nameOf(tallyOf(round)), () => []).push(round);
    const fresh = new Map<string, FinishedRound[]>();
    for (const [name, incoming] of byLog) {
      const log = this.#log(name);
      await log.refresh();
      // Without all that the log holds, there is no telling which rounds are new or where they belong.
      if (!log.isReadable) return null;
      const unknown = uniqueById(incoming.filter(({ id }) => !log.has(id)));
      if (unknown.length > 0) fresh.set(name, unknown);
    }
    if (fresh.size === 0) return 0;

    const place = `${HISTORY}/import-${crypto.randomUUID()}`;
    if (!(await this.#commit(place, fresh))) return null;
    for (const [name, incoming] of byLog)
      if (fresh.has(name)) await this.#log(name).receive(`${place}/${name}.jsonl`, incoming);
    this.onArrival();
    void this.sync();
    return sum([...fresh.values()].map(({ length }) => length));
  }

  async #commit(place: string, byLog: Map<string, FinishedRound[]>): Promise<boolean> {
    const { disk, isFrozen } = this.folder;
    if (isFrozen) return false;
    const path = this.folder.path(place);
    try {
      for (const [name, rounds] of byLog)
        await disk.replace(
          await disk.roomFor(`${path}.tmp/${name}.jsonl`),
          await toBytes(writeLines(rounds)),
        );
      await disk.rename(`${path}.tmp`, path);
      return true;
    } catch {
      await disk.clearAway(`${path}.tmp`);
      return false;
    }
  }
}
