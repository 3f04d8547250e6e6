/** Codes: a round, a game or a list in a short, checksummed text that does not show its words. */
import { range } from '../../basics/collections';
import { hash } from '../../basics/random';
import { LANGUAGE_IDS, LENGTHS } from '../../words/languages';
import type { CodeContents, CodeProblem } from './contents';
import { readChallenge, readFirstChallenge, writeChallenge } from './challenge';
import { ensure, NewerCode, Reader, write } from './digits';
import { readName, readSpec, writeName, writeSpec } from './fields';
import { readInvitation, writeInvitation } from './invitation';
import { readList, writeList, type SharedList } from './list';
import { linkTo, readDigits, writeDigits } from './text';

export { challengeOf } from './challenge';
export { invitationOf } from './invitation';
export { linkTo } from './text';

/** A code is a digit for its kind, seven of seed, and a body masked by the seed. Kinds are only added at the end. */
const KINDS = ['release-1', 'challenge', 'game', 'list', 'invitation'] as const;
const SEED_DIGITS = 7;
/** In characters, as a link: what a chat message takes, with room for a few words. */
const LONGEST_LINK = 1500;
/** No more could ever fit, so a longer list is not worth compressing. */
const MOST_ENTRIES = 500;

function mask(digits: readonly number[], seed: number): number[] {
  return digits.map((digit, index) => digit ^ (hash(seed, 'code', index) & 31));
}

function writeBody(contents: CodeContents): number[] {
  if (contents.type === 'challenge') return writeChallenge(contents.challenge);
  if (contents.type === 'invitation') return writeInvitation(contents.invitation);
  if (contents.type === 'list') return writeList(contents.list);
  return [
    ...writeName(contents.name),
    ...writeSpec(contents.spec, null),
    ...write.choice(LANGUAGE_IDS, contents.language),
    ...write.choice<number>(LENGTHS, contents.length),
  ];
}

function readBody(kind: (typeof KINDS)[number], read: Reader, seed: number): CodeContents {
  if (kind === 'release-1') return { type: 'challenge', challenge: readFirstChallenge(read, seed) };
  if (kind === 'challenge') return { type: kind, challenge: readChallenge(read, seed) };
  if (kind === 'invitation') return { type: kind, invitation: readInvitation(read, seed) };
  if (kind === 'list') return { type: kind, list: readList(read) };
  return {
    type: kind,
    name: readName(read),
    spec: readSpec(read, null),
    language: read.choice(LANGUAGE_IDS),
    length: read.choice(LENGTHS),
  };
}

export function encodeCode(contents: CodeContents): string {
  const body = writeBody(contents);
  const round = contents.type === 'invitation' ? contents.invitation : contents;
  const seed = 'challenge' in round ? round.challenge.seed : hash(0, body.join());
  const seedDigits = range(SEED_DIGITS).map((place) => (seed >>> (5 * place)) & 31);
  return writeDigits([KINDS.indexOf(contents.type), ...seedDigits, ...mask(body, seed)]);
}

/** Reads a code that stands alone, or in a link or a message. */
export function decodeCode(text: string): CodeContents | CodeProblem {
  const digits = readDigits(text);
  if (typeof digits === 'string') return digits;
  const seed = digits.slice(1, 1 + SEED_DIGITS).reduceRight((value, digit) => value * 32 + digit, 0);
  const read = new Reader([...digits.slice(0, 1), ...mask(digits.slice(1 + SEED_DIGITS), seed)]);
  try {
    const contents = readBody(read.choice(KINDS), read, seed);
    ensure(seed < 2 ** 32);
    return read.left > 0 ? 'newer-code' : contents;
  } catch (error) {
    return error instanceof NewerCode ? 'newer-code' : 'mistyped';
  }
}

/** Whether a code's link is short enough for a chat message. */
export function fitsInMessage(code: string): boolean {
  return linkTo(code).length <= LONGEST_LINK;
}

export function fitsInCode(list: SharedList): boolean {
  return list.entries.length <= MOST_ENTRIES && fitsInMessage(encodeCode({ type: 'list', list }));
}
