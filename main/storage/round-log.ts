import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { setImmediate as breathe } from 'node:timers/promises';
import { finishedRound, FORMAT, parseStored, type FinishedRound } from '../../shared/formats';
import { isMissing, type Folder } from './folder';
import { appendToFile, replaceFile } from './write';

/** Main also carries the player's keys, so a long file is read in slices of a millisecond or two. */
const LINES_PER_SLICE = 200;

interface Reading {
  rounds: FinishedRound[];
  isDamaged: boolean;
  isNewer: boolean;
  /** Whether more lines can go straight after it. */
  isTidy: boolean;
}

interface Copy {
  name: string;
  /** How many of the log's first rounds it holds, or null if it has to be written afresh. */
  holds: number | null;
  isDamaged: boolean;
}

/** Null when the file is there but cannot be read. */
function readBytes(path: string): Promise<Buffer | null> {
  return readFile(path).catch((error: unknown) => (isMissing(error) ? Buffer.alloc(0) : null));
}

async function parse(bytes: Buffer | null): Promise<Reading> {
  const reading: Reading = { rounds: [], isDamaged: bytes === null, isNewer: false, isTidy: true };
  const decoder = new TextDecoder();
  for (let start = 0, lines = 1; bytes && start < bytes.length; lines++) {
    const newline = bytes.indexOf('\n', start);
    const line = decoder.decode(bytes.subarray(start, newline < 0 ? undefined : newline)).trim();
    start = newline < 0 ? bytes.length : newline + 1;
    reading.isTidy = newline >= 0;
    if (lines % LINES_PER_SLICE === 0) await breathe();
    if (line === '') continue;
    const parsed = parseStored(finishedRound, line);
    if ('value' in parsed) reading.rounds.push(parsed.value);
    else reading[parsed.problem === 'newer' ? 'isNewer' : 'isDamaged'] = true;
  }
  return reading;
}

function toLines(rounds: readonly FinishedRound[]): string {
  return rounds.map((round) => `${JSON.stringify({ format: FORMAT, ...round })}\n`).join('');
}

/** Finished rounds in the order played: one line each, appended to two copies that mend each other. */
export class RoundLog {
  readonly rounds: FinishedRound[] = [];
  readonly #ids = new Set<string>();
  #copies: Copy[] = [];

  private constructor(private readonly folder: Folder) {}

  static async open(folder: Folder, name: string): Promise<RoundLog> {
    const names = [`${name}.jsonl`, `${name}.backup.jsonl`];
    const [mainBytes, backupBytes] = await Promise.all(names.map((copy) => readBytes(folder.path(copy))));
    const main = await parse(mainBytes);
    const readings = [main, backupBytes && mainBytes?.equals(backupBytes) ? main : await parse(backupBytes)];

    const log = new RoundLog(folder);
    const [longer, shorter] = readings.toSorted((a, b) => b.rounds.length - a.rounds.length);
    log.add(longer.rounds);
    if (shorter !== longer) log.merge(shorter.rounds);
    log.#copies = readings.map(({ rounds, isDamaged, isTidy }, index) => {
      const isStart = rounds.every((round, at) => round.setup.id === log.rounds.at(at)?.setup.id);
      return { name: names[index], holds: isStart && isTidy && !isDamaged ? rounds.length : null, isDamaged };
    });

    if (readings.some((reading) => reading.isNewer)) folder.freeze('newer');
    else if (readings.every((reading) => reading.isDamaged)) folder.tell('damaged');
    else if (readings.some((reading) => reading.isDamaged) || main.rounds.length < log.rounds.length)
      folder.tell('recovered');
    log.flush();
    return log;
  }

  /** Takes the rounds that are new to it, and says how many those were. */
  add(rounds: readonly FinishedRound[]): number {
    const before = this.rounds.length;
    for (const round of rounds) {
      if (!this.#ids.has(round.setup.id)) this.rounds.push(round);
      this.#ids.add(round.setup.id);
    }
    return this.rounds.length - before;
  }

  /** Like `add`, for rounds from elsewhere, which take their places by date. */
  merge(rounds: readonly FinishedRound[]): number {
    const added = this.add(rounds);
    if (added > 0) {
      this.rounds.sort((a, b) => a.result.finished - b.result.finished);
      for (const copy of this.#copies) copy.holds = null;
    }
    return added;
  }

  /** Brings both copies up to date, and says whether they are. */
  flush(): boolean {
    return this.#copies.every((copy) => {
      if (copy.holds === this.rounds.length) return true;
      if (copy.isDamaged && !this.folder.setAside(copy.name)) return false;
      copy.isDamaged = false;
      return this.folder.write(copy.name, (path) => {
        if (copy.holds && existsSync(path)) appendToFile(path, toLines(this.rounds.slice(copy.holds)));
        else replaceFile(path, toLines(this.rounds));
        copy.holds = this.rounds.length;
      });
    });
  }
}
