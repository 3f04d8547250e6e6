/** Challenge codes: a round's terms in a short, checksummed text that does not show the words. */
import { bech32m } from '@scure/base';
import type { Setup } from './formats';
import { GAMES, takesAnswers } from './games';
import { GAME_IDS, LANGUAGES, MODIFIER_IDS, RULE_IDS } from './ids';
import { range } from './lists';
import { hash } from './random';
import { optionsKey, permitted } from './session/settings';
import { ALPHABET } from './words/spelling';
import type { Lexicons } from './words/shipped';

export type Challenge = Pick<Setup, 'language' | 'game' | 'seed' | 'answers' | 'rules' | 'modifiers'>;

export type CodeProblem = 'no-code' | 'mistyped' | 'newer-code';

const PREFIX = 'lt';
const LINK_START = 'letrap://challenge/';
/** In characters. Leaves room for a pasted message around the code. */
const LONGEST_PASTE = 2000;

/** A code is a list of 5-bit digits: this version, seven of seed, and the rest masked by the seed. */
const VERSION = 0;
const SEED_DIGITS = 7;
const GROUP = /.{1,5}/g;

function mask(digits: readonly number[], seed: number): number[] {
  return digits.map((digit, index) => digit ^ (hash(seed, 'code', index) & 31));
}

function toBits<T>(all: readonly T[], chosen: readonly T[]): number {
  return all.reduce((bits, item, bit) => bits | (chosen.includes(item) ? 1 << bit : 0), 0);
}

function fromBits<T>(all: readonly T[], bits: number): T[] {
  return all.filter((_, bit) => bits & (1 << bit));
}

/** The challenge that replays a finished round. Answers beyond those dealt follow from its seed. */
export function challengeOf({ language, game, kind, seed, answers, rules, modifiers }: Setup): Challenge {
  const { answerCount } = GAMES[game];
  const count = kind === 'custom' ? Math.max(1, answerCount) : answerCount;
  return { language, game, seed, answers: answers.slice(0, count), rules, modifiers };
}

export function encodeChallenge({ language, game, seed, answers, rules, modifiers }: Challenge): string {
  const terms = [
    LANGUAGES.indexOf(language),
    GAME_IDS.indexOf(game),
    toBits(RULE_IDS, rules),
    toBits(MODIFIER_IDS, modifiers),
    ...[...answers.join('')].map((letter) => ALPHABET.indexOf(letter)),
  ];
  const seedDigits = range(SEED_DIGITS).map((place) => (seed >>> (5 * place)) & 31);
  const code = bech32m.encode(PREFIX, [VERSION, ...seedDigits, ...mask(terms, seed)], false);
  return code.toUpperCase().match(GROUP)?.join('-') ?? code;
}

export function challengeLink(challenge: Challenge): string {
  return LINK_START + encodeChallenge(challenge);
}

/** The digits of a code that stands alone (however it is spaced) or inside a link or a message. */
function readDigits(text: string): number[] | CodeProblem {
  if (text.length > LONGEST_PASTE) return 'no-code';
  const lower = text.toLowerCase();
  const candidates = [lower, ...(lower.match(/\blt1[\da-z-]+/g) ?? [])]
    .map((candidate) => candidate.replace(/[\s\p{Pd}]/gu, ''))
    .filter((candidate) => /^[\da-z]{8,}$/.test(candidate));
  for (const candidate of candidates) {
    const decoded = bech32m.decodeUnsafe(candidate, false);
    if (decoded && decoded.prefix === PREFIX) return decoded.words;
  }
  return candidates.some((candidate) => /\d/.test(candidate)) ? 'mistyped' : 'no-code';
}

export function decodeChallenge(text: string, lexicons: Lexicons): Challenge | CodeProblem {
  const digits = readDigits(text);
  if (typeof digits === 'string') return digits;
  const seed = digits.slice(1, 1 + SEED_DIGITS).reduceRight((value, digit) => value * 32 + digit, 0);
  const terms = mask(digits.slice(1 + SEED_DIGITS), seed);
  if (digits[0] !== VERSION) return 'newer-code';
  if (terms.length < 4 || seed >= 2 ** 32) return 'mistyped';

  const [languageIndex, gameIndex, ruleBits, modifierBits, ...letters] = terms;
  const [language, game] = [LANGUAGES.at(languageIndex), GAME_IDS.at(gameIndex)];
  if (!language || !game) return 'newer-code';
  const lexicon = lexicons(language);
  const spelled = letters.map((index) => ALPHABET.at(index) ?? '?').join('');
  const answers = spelled.match(new RegExp(`.{1,${lexicon.length}}`, 'g')) ?? [];
  const options = { rules: fromBits(RULE_IDS, ruleBits), modifiers: fromBits(MODIFIER_IDS, modifierBits) };
  const isKnown =
    toBits(RULE_IDS, options.rules) === ruleBits &&
    toBits(MODIFIER_IDS, options.modifiers) === modifierBits &&
    optionsKey(permitted(game, options)) === optionsKey(options) &&
    takesAnswers(game, answers) &&
    answers.every((word) => lexicon.idOf(word) >= 0);
  return isKnown ? { language, game, seed, answers, ...options } : 'newer-code';
}
