/** What Reverse's marks oblige later guesses to do, as a few integers. */
import { range } from '../lists';
import type { Lexicon } from '../words/lexicon';
import { CORRECT, PRESENT, type Pattern } from '../words/marking';
import {
  codeAt,
  codeOf,
  lettersOf,
  listLetters,
  pack,
  SLOT_BITS,
  SLOT_MASK,
  type LetterSet,
  type Packed,
} from '../words/spelling';
import {
  keepAny,
  keepOnly,
  lowestBit,
  removeAll,
  type MutableWordSet,
  type WordSet,
} from '../words/word-set';
import type { Refusal } from './game';

export interface Obligations {
  /** The locked letters in their slots, and zero in the others. */
  readonly locks: Packed;
  /** All ones in each locked slot. */
  readonly lockMask: number;
  readonly dead: LetterSet;
  /** Letters that have been amber and are not locked anywhere. */
  readonly moving: LetterSet;
  /** For each slot, the letters that have been amber in it. */
  readonly amber: readonly LetterSet[];
}

export function noObligations(length: number): Obligations {
  return { locks: 0, lockMask: 0, dead: 0, moving: 0, amber: new Array<number>(length).fill(0) };
}

export function oblige(before: Obligations, guess: Packed, pattern: Pattern): Obligations {
  let { lockMask, moving } = before;
  let hits = 0;
  const amber = before.amber.slice();
  for (let slot = 0, rest = pattern; rest > 0; slot++, rest = (rest / 3) | 0) {
    const letter = 1 << codeAt(guess, slot);
    if (rest % 3 !== 0) hits |= letter;
    if (rest % 3 === CORRECT) lockMask |= SLOT_MASK << (slot * SLOT_BITS);
    if (rest % 3 === PRESENT) {
      amber[slot] |= letter;
      moving |= letter;
    }
  }
  const locks = before.locks | (guess & lockMask & ~before.lockMask);
  return {
    locks,
    lockMask,
    dead: before.dead | (lettersOf(guess) & ~hits),
    moving: moving & ~lettersOf(locks),
    amber,
  };
}

/** The letters known to be in the answer: those locked and those amber. */
export function foundLetters({ moving, locks }: Obligations): LetterSet {
  return moving | lettersOf(locks);
}

/** The moving letters that count as moved in a slot. */
function welcomeIn({ locks, moving, amber }: Obligations, slot: number): LetterSet {
  return codeAt(locks, slot) === 0 ? moving & ~amber[slot] : 0;
}

function movedBy(obligations: Obligations, word: Packed): LetterSet {
  let moved = 0;
  for (let slot = 0; slot < obligations.amber.length; slot++) {
    moved |= welcomeIn(obligations, slot) & (1 << codeAt(word, slot));
  }
  return moved;
}

/** Whether a word keeps the locks and avoids the dead letters. One that does not never will. */
export function isPlayable(
  { locks, lockMask, dead }: Obligations,
  word: Packed,
  letters: LetterSet,
): boolean {
  return (word & lockMask) === locks && (letters & dead) === 0;
}

export function movesAmbers(obligations: Obligations, word: Packed, everyAmber: boolean): boolean {
  if (obligations.moving === 0) return true;
  const moved = movedBy(obligations, word);
  return everyAmber ? moved === obligations.moving : moved !== 0;
}

/** `isPlayable` for a whole set, which already meets the obligations `before`. */
export function keepPlayable(
  lexicon: Lexicon,
  words: MutableWordSet,
  before: Obligations,
  now: Obligations,
): void {
  for (let slot = 0; slot < lexicon.length; slot++) {
    const code = codeAt(now.locks & ~before.lockMask, slot);
    if (code !== 0) keepOnly(words, lexicon.withLetterAt(code, slot));
  }
  for (let dead = now.dead & ~before.dead; dead !== 0; dead &= dead - 1) {
    removeAll(words, lexicon.withCopies(lowestBit(dead), 1));
  }
}

/** `movesAmbers` for a whole set. */
export function movingAmbers(
  lexicon: Lexicon,
  words: WordSet,
  obligations: Obligations,
  everyAmber: boolean,
): WordSet {
  if (obligations.moving === 0) return words;
  const result = words.slice();
  let ways: WordSet[] = [];
  for (let moving = obligations.moving; moving !== 0; moving &= moving - 1) {
    const code = lowestBit(moving);
    for (let slot = 0; slot < lexicon.length; slot++) {
      if (welcomeIn(obligations, slot) & (1 << code)) ways.push(lexicon.withLetterAt(code, slot));
    }
    if (everyAmber) {
      keepAny(result, ways);
      ways = [];
    }
  }
  if (!everyAmber) keepAny(result, ways);
  return result;
}

export function lockedLetter({ locks }: Obligations, slot: number): string | undefined {
  return listLetters(1 << codeAt(locks, slot)).at(0);
}

export function refuseLetter(obligations: Obligations, letter: string, slot: number): Refusal | null {
  const locked = lockedLetter(obligations, slot);
  if (locked !== undefined && locked !== letter) return { code: 'locked', letter: locked, slot };
  return obligations.dead & (1 << codeOf(letter)) ? { code: 'dead', letter, slot } : null;
}

export function refuseWord(obligations: Obligations, word: string, everyAmber: boolean): Refusal | null {
  const wrongLetter = [...word].map((letter, slot) => refuseLetter(obligations, letter, slot)).find(Boolean);
  if (wrongLetter) return wrongLetter;
  if (movesAmbers(obligations, pack(word), everyAmber)) return null;
  const letters = listLetters(obligations.moving & ~movedBy(obligations, pack(word)));
  if (!everyAmber && letters.length > 1) return { code: 'move-one', letters };
  const slots = range(word.length).filter((slot) => welcomeIn(obligations, slot) & (1 << codeOf(letters[0])));
  return { code: 'must-move', letter: letters[0], slots };
}
