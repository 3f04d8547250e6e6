/** A history file's text: one finished round a line, each with its format. */
import { FORMAT } from '../../shared/records/format';
import { parseStamped, readRound } from '../../shared/records/reading';
import type { FinishedRound } from '../../shared/round/stored';

export interface Lines {
  rounds: FinishedRound[];
  /** The kinds of line that it has besides sound ones of the present format. */
  has: { older?: true; newer?: true; damaged?: true };
  /** Whether more lines can go straight after it. */
  isTidy: boolean;
}

const NEWLINE = 0x0a;

export function* readLines(bytes: Buffer): Generator<void, Lines> {
  const lines: Lines = { rounds: [], has: {}, isTidy: bytes.length === 0 || bytes.at(-1) === NEWLINE };
  for (let start = 0, end; start < bytes.length; start = end + 1) {
    end = bytes.indexOf(NEWLINE, start);
    if (end < 0) end = bytes.length;
    // Trimming takes off a byte-order mark too.
    const line = bytes.toString('utf8', start, end).trim();
    yield;
    if (line === '') continue;
    const { format, fields } = parseStamped(line);
    const reading = readRound(format, fields);
    if ('problem' in reading) lines.has[reading.problem] = true;
    else lines.rounds.push(reading.value);
    if ('value' in reading && format !== FORMAT) lines.has.older = true;
  }
  return lines;
}

export function* writeLines(rounds: readonly FinishedRound[]): Generator<string> {
  for (const round of rounds) yield `{"format":${FORMAT},${JSON.stringify(round).slice(1)}\n`;
}
