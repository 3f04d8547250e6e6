/** Start-up, memory and idle load, beside an empty window, with and without a long history. */
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { range } from '../../shared/basics/collections';
import { FORMAT } from '../../shared/records/format';
import type { Display } from '../driver/display';
import { electronPath, launchArguments } from '../driver/driver';
import { returningProfile, temporaryFolder } from '../driver/profiles';
import { root } from '../setup/paths.js';
import { lexicons } from '../words/lexicons';
import { median, ms, report, times } from './measure';

const STARTS = 15;
const IDLE_MS = 10_000;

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

/** The renderer's memory after twenty guesses at 32 boards in a large window. */
export async function benchBoardsMemory(display: Display): Promise<void> {
  const profile = returningProfile();
  writeFileSync(
    join(profile, 'saves/window.json'),
    JSON.stringify({ format: FORMAT, serial: 0, window: { width: 1500, height: 950, maximized: false } }),
  );
  const words = lexicons('en').shuffledAnswers(Date.now()).slice(0, 20).join(' ');
  const subject = {
    name: '',
    folder: root,
    profile,
    selector: '[data-board]',
    flags: ['--game', 'boards-32'],
    words,
  };
  report('32 boards: renderer memory', `${(await probe(display, subject, 1)).rendererMb.toFixed(0)} MB`);
}

export async function benchStart(display: Display, histories: Map<number, string>): Promise<void> {
  const letrap = (name: string, profile: string, language = 'en'): Subject => {
    return {
      name,
      profile,
      folder: root,
      selector: '[data-pool] button',
      flags: ['--language', language, '--game', 'reverse', '--practice'],
    };
  };
  const subjects = [
    {
      name: 'empty window',
      folder: join(root, 'build/bench/empty'),
      profile: temporaryFolder(),
      selector: 'main',
      flags: [],
    },
    letrap('English Reverse, pool open', returningProfile()),
    letrap('Portuguese Reverse, pool open', returningProfile(), 'pt'),
    ...[...histories].map(([count, profile]) => letrap(`English Reverse, ${count} rounds`, profile)),
  ];
  // Taking turns spreads the machine's moods evenly. The first turn only warms the caches.
  const starts = subjects.map((): number[] => []);
  for (const turn of range(STARTS + 1)) {
    for (const [index, subject] of subjects.entries()) {
      const { startMs } = await probe(display, subject);
      if (turn > 0) starts[index].push(startMs);
    }
  }
  const [empty, fresh] = starts.map(median);
  subjects.forEach(({ name }, index) => {
    const start = median(starts[index]);
    report(
      `Start: ${name}`,
      ms(start),
      `${times(start, empty)} empty window`,
      index > 2 ? `${times(start, fresh)} empty profile` : '',
    );
  });

  const base = await probe(display, subjects[0], IDLE_MS);
  const played = await probe(display, subjects[1], IDLE_MS);
  report(
    'Renderer memory after a guess',
    `${played.rendererMb.toFixed(0)} MB`,
    `${times(played.rendererMb, base.rendererMb)} empty window`,
  );
  report(
    'Idle load, all processes, % of a core',
    played.idlePercent.toFixed(2),
    `${base.idlePercent.toFixed(2)} for the empty window`,
  );
}
