/** Start-up, memory and idle load, beside an empty window, with and without a long history. */
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { range } from '../../shared/basics/collections';
import { FORMAT } from '../../shared/records/format';
import { LANGUAGE_IDS, type Language } from '../../shared/words/languages';
import type { Display } from '../driver/display';
import { electronPath, launchArguments } from '../driver/driver';
import { returningProfile, temporaryFolder } from '../driver/profiles';
import { root } from '../setup/paths.js';
import { lexicons } from '../words/lexicons';
import { median, ms, report, times } from './measure';

const STARTS = 15;
/** V8 caches the page's code on its second start, and uses that from the third. */
const WARMING_STARTS = 2;
const IDLE_MS = 10_000;
const MEMORY_READINGS = 3;

interface Subject {
  name: string;
  folder: string;
  profile: string;
  selector: string;
  flags: string[];
  /** What is played before memory is read, if not one guess. */
  words?: string;
}

type Reading = Record<'startMs' | 'rendererMb' | 'idlePercent', number>;

async function probe(
  display: Display,
  { folder, profile, selector, flags, words }: Subject,
  idleMs?: number,
): Promise<Reading> {
  const args = ['-r', join(root, 'build/bench/probe.cjs'), ...launchArguments(folder, profile, flags)];
  const env = {
    ...display.env,
    BENCH_SELECTOR: selector,
    BENCH_IDLE_MS: idleMs?.toString(),
    BENCH_WORDS: words,
    BENCH_STARTED: String(Date.now()),
  };
  const { stdout } = await promisify(execFile)(electronPath, args, { env });
  return JSON.parse(stdout.slice(stdout.indexOf('{'))) as Reading;
}

function emptyWindow(): Subject {
  const folder = join(root, 'build/bench/empty');
  return { name: 'empty window', folder, profile: temporaryFolder(), selector: 'main', flags: [] };
}

function reverse(name: string, profile = returningProfile(), language: Language = 'en'): Subject {
  const flags = ['--language', language, '--game', 'reverse', '--practice'];
  return { name, profile, folder: root, selector: '[data-pool] button', flags };
}

/** Each is set against the first. Taking turns spreads the machine's moods evenly. */
async function compareStarts(display: Display, subjects: Subject[]): Promise<void> {
  const starts = subjects.map((): number[] => []);
  for (const turn of range(WARMING_STARTS + STARTS)) {
    for (const [index, subject] of subjects.entries()) {
      const { startMs } = await probe(display, subject);
      if (turn >= WARMING_STARTS) starts[index].push(startMs);
    }
  }
  const medians = starts.map(median);
  subjects.forEach(({ name }, index) =>
    report(`Start: ${name}`, ms(medians[index]), times(medians[index], medians[0])),
  );
}

export function benchStart(display: Display): Promise<void> {
  return compareStarts(display, [
    emptyWindow(),
    ...LANGUAGE_IDS.map((language) => reverse(`Reverse, ${language}`, returningProfile(), language)),
    { ...reverse('Today'), selector: '[data-today]', flags: [] },
  ]);
}

export function benchStartWithHistory(display: Display, histories: Map<number, string>): Promise<void> {
  return compareStarts(display, [
    reverse('no history'),
    ...[...histories].map(([count, profile]) => reverse(`${count} rounds`, profile)),
  ]);
}

async function memoryOf(display: Display, subject: () => Subject): Promise<number[]> {
  const readings = [];
  while (readings.length < MEMORY_READINGS) readings.push((await probe(display, subject(), 1)).rendererMb);
  return readings;
}

function megabytes(readings: number[]): string {
  return `median ${median(readings).toFixed(0)} MB, at most ${Math.max(...readings).toFixed(0)} MB`;
}

export async function benchMemory(display: Display): Promise<void> {
  const [empty, played] = [await memoryOf(display, emptyWindow), await memoryOf(display, () => reverse(''))];
  report('Renderer memory: empty window', megabytes(empty));
  report('Renderer memory: Reverse, after a guess', megabytes(played), times(median(played), median(empty)));
  for (const subject of [emptyWindow(), reverse('Reverse')]) {
    const { idlePercent } = await probe(display, subject, IDLE_MS);
    report(`Idle load, % of a core: ${subject.name}`, idlePercent.toFixed(2));
  }
}

function manyBoards(): Subject {
  const profile = returningProfile();
  writeFileSync(
    join(profile, 'saves/window.json'),
    JSON.stringify({ format: FORMAT, serial: 0, window: { width: 1500, height: 950, maximized: false } }),
  );
  const words = lexicons('en').shuffledAnswers(Date.now()).slice(0, 20).join(' ');
  return { name: '', folder: root, profile, selector: '[data-board]', flags: ['--game', 'boards-32'], words };
}

export async function benchBoardsMemory(display: Display): Promise<void> {
  report('Renderer memory: 32 boards, after 20 guesses', megabytes(await memoryOf(display, manyBoards)));
}
