export const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

/** The accent-free, lower-case form that a word is typed and compared in: `Ações` → `acoes`. */
export function toKey(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** A key in one integer: five bits a slot, first slot lowest, each holding a letter code. */
export type Packed = number;

/** A set of letters in one integer, with bit `code` standing for each. */
export type LetterSet = number;

export const SLOT_BITS = 5;
export const SLOT_MASK = 31;

/** From 1 for A to 26 for Z. */
export function codeOf(letter: string): number {
  return letter.charCodeAt(0) - 96;
}

export function codeAt(word: Packed, slot: number): number {
  return (word >>> (slot * SLOT_BITS)) & SLOT_MASK;
}

export function pack(key: string): Packed {
  let word = 0;
  for (let slot = 0; slot < key.length; slot++) word |= (key.charCodeAt(slot) - 96) << (slot * SLOT_BITS);
  return word;
}

export function lettersOf(word: Packed): LetterSet {
  let letters = 0;
  for (let rest = word; rest !== 0; rest >>>= SLOT_BITS) letters |= 1 << (rest & SLOT_MASK);
  return letters;
}

export function listLetters(letters: LetterSet): string[] {
  return [...ALPHABET].filter((letter) => letters & (1 << codeOf(letter)));
}
