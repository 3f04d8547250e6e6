import { pack, SLOT_BITS, SLOT_MASK, type Packed } from './spelling';

export type Mark = 'correct' | 'present' | 'absent' | 'spent' | 'vowel';

/** A guess and the marks that go with it. */
export interface Clue {
  word: string;
  marks: readonly Mark[];
}

/** A row of marks as a base-3 number, first slot lowest, with the digits of `PLAIN_MARKS`. */
export type Pattern = number;

export const PLAIN_MARKS = ['absent', 'present', 'correct'] as const;
export const PRESENT = 1;
export const CORRECT = 2;

const LOW_BITS = 0b00001_00001_00001_00001_00001_00001;
const HIGH_BITS = LOW_BITS << (SLOT_BITS - 1);

/** Letters in the right slot claim their copy first; the others claim what is left, left to right. */
export function patternOf(guess: Packed, answer: Packed): Pattern {
  let pattern = 0;
  let claimed = 0;
  for (let slot = SLOT_MASK, weight = 1; (guess & slot) !== 0; slot <<= SLOT_BITS, weight *= 3) {
    if (((guess ^ answer) & slot) !== 0) continue;
    pattern += CORRECT * weight;
    claimed |= slot;
  }
  let unclaimed = answer & ~claimed;
  for (let rest = guess & ~claimed, weight = 1; rest !== 0; rest >>>= SLOT_BITS, weight *= 3) {
    const code = rest & SLOT_MASK;
    if (code === 0) continue;
    // Slots holding this letter become zero; subtracting one from every slot then finds the first.
    const difference = unclaimed ^ Math.imul(code, LOW_BITS);
    const copies = (difference - LOW_BITS) & ~difference & HIGH_BITS;
    if (copies === 0) continue;
    pattern += PRESENT * weight;
    unclaimed &= ~Math.imul((copies & -copies) >>> (SLOT_BITS - 1), SLOT_MASK);
  }
  return pattern;
}

export function toMarks(pattern: Pattern, length: number): Mark[] {
  const marks: Mark[] = [];
  for (let rest = pattern; marks.length < length; rest = (rest / 3) | 0) marks.push(PLAIN_MARKS[rest % 3]);
  return marks;
}

/** Marks other than `correct` and `present` read as absent. */
export function toPattern(marks: readonly Mark[]): Pattern {
  const digit = (mark: Mark): number => (mark === 'correct' ? CORRECT : mark === 'present' ? PRESENT : 0);
  return marks.reduceRight((pattern, mark) => pattern * 3 + digit(mark), 0);
}

export function markGuess(word: string, answer: string): Clue {
  return { word, marks: toMarks(patternOf(pack(word), pack(answer)), word.length) };
}

export function isHit(mark: Mark): boolean {
  return mark === 'correct' || mark === 'present';
}
