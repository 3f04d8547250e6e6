/** The export file: every finished round, as JSON. */
import * as v from 'valibot';
import { finishedRound, FORMAT, parseVersioned, type FinishedRound } from '../formats';

export const IMPORT_LIMIT_MB = 100;

export type ImportProblem =
  | { code: 'too-large'; limit: number }
  | { code: 'unreadable' | 'not-utf8' | 'not-json' | 'not-letrap' | 'newer-file' }
  /** `round` counts from one. */
  | { code: 'bad-round'; round: number; field: string };

export function writeExport(rounds: readonly FinishedRound[]): string {
  const lines = rounds.map((round) => JSON.stringify(round)).join(',\n');
  return `{"app":"letrap","format":${FORMAT},"rounds":[\n${lines}\n]}\n`;
}

/** All of a file's rounds, or the first thing wrong with it. */
export function readExport(text: string): FinishedRound[] | ImportProblem {
  let data: unknown;
  try {
    data = JSON.parse(text.toLowerCase());
  } catch {
    return { code: 'not-json' };
  }
  if (!v.is(v.object({ app: v.literal('letrap') }), data)) return { code: 'not-letrap' };
  const file = parseVersioned(v.object({ rounds: v.array(v.unknown()) }), data);
  if ('problem' in file) return { code: file.problem === 'newer' ? 'newer-file' : 'not-letrap' };

  const rounds = v.safeParse(v.array(finishedRound), file.value.rounds, { abortEarly: true });
  if (rounds.success) return rounds.output;
  const [index, ...field] = v.getDotPath(rounds.issues[0])?.split('.') ?? [];
  return { code: 'bad-round', round: Number(index) + 1, field: field.join('.') || 'setup' };
}
