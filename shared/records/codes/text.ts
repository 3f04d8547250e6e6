/** A code as text: five-bit digits under a Bech32m checksum, found again however a message has treated them. */
import { bech32m } from '@scure/base';

const PREFIX = 'lt';
const LINK_START = 'letrap://challenge/';
/** In characters. Leaves room for a message around the longest code. */
const LONGEST_PASTE = 5000;
const MOST_STARTS = 5;

/** What may come between a code's characters: spaces, dashes, and the marks of a quoted or wrapped line. */
const GAP = /[\s\p{Pd}−>]+/gu;
const CODE_ONWARDS = /(?<![a-z])(?=l ?t ?[1il]([\da-z ]+))/g;
/** A code's start, or its groups of five without it. */
const LIKE_A_CODE =
  /(?<![a-z])lt(1( ?[\da-z]){5}|[il][\da-z]{2} ?[\da-z]{5})|(?=.{0,16}\d)(\b[\da-z]{5} ){3}/;
/** Codes have none of these characters, so each is a slip for the one that it resembles. */
const LOOK_ALIKES: Record<string, string> = { o: '0', i: 'l', 1: 'l', b: '8' };

export function writeDigits(digits: number[]): string {
  return bech32m
    .encode(PREFIX, digits, false)
    .toUpperCase()
    .replace(/.{5}(?!$)/g, '$&-');
}

export function linkTo(code: string): string {
  return LINK_START + code;
}

function unescaped(escapes: string): string {
  try {
    return decodeURIComponent(escapes);
  } catch {
    return escapes;
  }
}

/** In lower case, with nothing invisible, and one space for each gap. */
function tidied(text: string): string {
  return text
    .replace(/(%[\da-f]{2})+/gi, unescaped)
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .toLowerCase()
    .replace(GAP, ' ');
}

export function readDigits(text: string): number[] | 'no-code' | 'mistyped' {
  if (text.length > LONGEST_PASTE) return 'no-code';
  const tidy = tidied(text).slice(0, LONGEST_PASTE);
  for (const [, onwards] of [...tidy.matchAll(CODE_ONWARDS)].slice(0, MOST_STARTS)) {
    let code = `${PREFIX}1`;
    // Only the checksum can tell where the code ends and the message goes on.
    for (const group of onwards.split(' ')) {
      code += group.replace(/[oi1b]/g, (slip) => LOOK_ALIKES[slip]);
      const decoded = bech32m.decodeUnsafe(code, false);
      if (decoded) return decoded.words;
    }
  }
  return LIKE_A_CODE.test(tidy) ? 'mistyped' : 'no-code';
}

/** Whether a text holds a code, or a try at one. */
export function mayHoldCode(text: string): boolean {
  return readDigits(text) !== 'no-code';
}
