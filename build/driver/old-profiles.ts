/** Throw-away profiles as release 1.0 left them. */
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range, remembered } from '../../shared/basics/collections';
import type { OldRound } from '../../shared/records/format-1/schemas';
import { root } from '../setup/paths.js';
import { temporaryFolder } from './profiles';

const RECORDED = join(root, 'e2e/profiles/release-1');

export function recordedFile(name: string): string {
  return readFileSync(join(RECORDED, name), 'utf8');
}

export function recordedRounds(): OldRound[] {
  return (JSON.parse(recordedFile('export.json')) as { rounds: OldRound[] }).rounds;
}

/** A copy of the rich profile that was recorded from release 1.0. */
export function recordedProfile(): string {
  const profile = temporaryFolder();
  cpSync(join(RECORDED, 'saves'), join(profile, 'saves'), { recursive: true });
  return profile;
}

/** The recorded practice rounds, over and over under new ids. */
export function oldPractice(count: number): OldRound[] {
  const rounds = recordedRounds().filter(({ setup }) => setup.kind === 'practice');
  return range(count).map((index) => {
    const { setup, ...round } = rounds[index % rounds.length];
    return { setup: { ...setup, id: `${setup.id.slice(0, 28)}${String(index).padStart(8, '0')}` }, ...round };
  });
}

/** Writes a profile with the recorded session and these practice rounds. */
export function oldProfile(rounds: readonly OldRound[], profile = temporaryFolder()): string {
  const logs = new Map<string, string[]>();
  for (const round of rounds) {
    const name = `history/${round.setup.language}-${round.setup.game}-practice.jsonl`;
    remembered(logs, name, () => []).push(`${JSON.stringify({ format: 1, ...round })}\n`);
  }
  mkdirSync(join(profile, 'saves/history'), { recursive: true });
  for (const [name, lines] of logs.set('session.json', [recordedFile('saves/session.json')]))
    for (const copy of [name, name.replace('.', '.backup.')])
      writeFileSync(join(profile, 'saves', copy), lines.join(''));
  return profile;
}
