/** The export file: every finished round and opening balance, as JSON. An import also takes one of the history's own files. */
import * as v from 'valibot';
import type { FinishedRound } from '../round/stored';
import type { Balance } from './balance';
import { FORMAT } from './format';
import { parseJson, spansAt, type Span } from './json';
import { isNewerFormat, readBalances, readRound, toStamped } from './reading';

export const LARGEST_EXPORT_MB = 500;
/** In characters, for one round and for all that is not a round. */
const LARGEST_PART = 16e6;

type ImportProblem =
  | { code: 'too-large'; limit: number }
  | {
      code: 'unreadable' | 'not-utf8' | 'not-json' | 'not-letrap' | 'newer-file' | 'too-deep' | 'bad-balance';
    }
  /** `round` counts from one. */
  | { code: 'bad-round'; round: number; field: string };

/** How an export or an import ended. */
export type Transfer =
  | { code: 'cancelled' }
  | { code: 'exported'; rounds: number }
  | { code: 'list-exported' }
  | { code: 'imported'; added: number; known: number; balances?: number }
  | { code: 'unwritable' }
  | ImportProblem;

/** Work that yields wherever it can be interrupted, so that a long file holds up no key. */
type Steps<T> = Generator<void, T>;

/** The text of each round, and their format unless each states its own. */
interface Contents {
  format?: unknown;
  rounds: Iterable<string>;
  balances: Balance[];
}

export function* exportLines(
  rounds: readonly FinishedRound[],
  balances: readonly Balance[] = [],
): Generator<string> {
  const brought = balances.length > 0 ? `"balances":${JSON.stringify(balances)},` : '';
  yield `{"app":"letrap","format":${FORMAT},${brought}"rounds":[\n`;
  for (const [index, round] of rounds.entries())
    yield `${JSON.stringify(round)}${index < rounds.length - 1 ? ',' : ''}\n`;
  yield ']}\n';
}

const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"`;
const TOKEN = new RegExp(
  String.raw`("(?:name|clues)"\s*:)(\s*(?:${STRING}|\[(?:[\s,]|${STRING})*\]))|${STRING}|[a-z]+`,
  'gi',
);

/** Everything in a round is in lower case but names and clues, which are the player's own text. */
function parseInAnyCase(text: string): ReturnType<typeof parseJson> {
  const lowered = /\p{Lu}/u.test(text)
    ? text.replace(TOKEN, (token, field?: string, own = '') => `${(field ?? token).toLowerCase()}${own}`)
    : text;
  return parseJson(lowered.normalize());
}

function* linesOf(text: string): Generator<string, void> {
  for (const [line] of text.matchAll(/\S[^\r\n]*/g)) yield line;
}

function isHistoryFile(text: string): boolean {
  const first = parseInAnyCase(linesOf(text.slice(0, LARGEST_PART)).next().value ?? '');
  return 'data' in first && v.is(v.object({ format: v.unknown(), moves: v.unknown() }), first.data);
}

/** The rounds are cut out and numbered, so that the whole file is never parsed at once. */
function* contentsOfExport(text: string): Steps<Contents | ImportProblem> {
  const spans: Span[] = [];
  let [frame, end] = ['', 0];
  for (const span of spansAt(text, 2)) {
    if (span === 'too-deep') return { code: span };
    frame += `${text.slice(end, span[0]).trim()}[${spans.push(span) - 1}]`;
    end = span[1];
    if (frame.length > LARGEST_PART) return { code: 'not-letrap' };
    yield;
  }
  frame += text.slice(end).trim();
  const parsed = parseInAnyCase(frame.slice(0, LARGEST_PART));
  if ('problem' in parsed) return { code: parsed.problem };

  const { format, fields } = toStamped(parsed.data);
  if (fields.app !== 'letrap') return { code: 'not-letrap' };
  if (isNewerFormat(format)) return { code: 'newer-file' };
  if (typeof format !== 'number' || !Array.isArray(fields.rounds)) return { code: 'not-letrap' };
  const textOf = (item: unknown): string =>
    Array.isArray(item) ? text.slice(...spans[Number(item[0])]) : '0';
  const rounds = fields.rounds.map(textOf);
  if (fields.balances === undefined) return { format, rounds, balances: [] };
  const listed = Array.isArray(fields.balances) ? `[${fields.balances.map(textOf).join()}]` : '';
  const brought = parseInAnyCase(listed.slice(0, LARGEST_PART));
  const reading = readBalances({ format, fields: { balances: 'data' in brought && brought.data } });
  if ('value' in reading) return { format, rounds, balances: reading.value };
  return { code: reading.problem === 'newer' ? 'newer-file' : 'bad-balance' };
}

/** All that a file holds, in the present format, or the first thing wrong with it. */
export function* readImport(
  text: string,
): Steps<{ rounds: FinishedRound[]; balances: Balance[] } | ImportProblem> {
  const contents: Contents | ImportProblem = isHistoryFile(text)
    ? { rounds: linesOf(text), balances: [] }
    : yield* contentsOfExport(text);
  if ('code' in contents) return contents;
  const rounds: FinishedRound[] = [];
  for (const part of contents.rounds) {
    const round = rounds.length + 1;
    if (part.length > LARGEST_PART) return { code: 'bad-round', round, field: 'moves' };
    const parsed = parseInAnyCase(part);
    if ('problem' in parsed) return { code: parsed.problem };
    const { format, fields } = toStamped(parsed.data);
    const reading = readRound(format ?? contents.format, fields);
    if ('value' in reading) rounds.push(reading.value);
    else if (reading.problem === 'newer') return { code: 'newer-file' };
    else return { code: 'bad-round', round, field: reading.field };
    yield;
  }
  return { rounds, balances: contents.balances };
}
