/** How a guess is marked against an answer. */

export type Mark = 'correct' | 'present' | 'absent' | 'spent' | 'vowel';

/** A guess, as its key, and the marks that go with it. */
export interface Clue {
  key: string;
  marks: readonly Mark[];
}

/** A row of marks as a base-3 number, first slot lowest, with the digits of `PLAIN_MARKS`. */
export type Pattern = number;

export const PLAIN_MARKS = ['absent', 'present', 'correct'] as const;
export const PRESENT = 1;
export const CORRECT = 2;

/** Letters in the right slot claim their copy first; the others claim what is left, left to right. */
export function patternOf(guess: string, answer: string): Pattern {
  const { length } = guess;
  let pattern = 0;
  let placed = 0;
  for (let slot = 0, weight = 1; slot < length; slot++, weight *= 3) {
    if (guess.charCodeAt(slot) !== answer.charCodeAt(slot)) continue;
    pattern += CORRECT * weight;
    placed |= 1 << slot;
  }
  let claimed = placed;
  for (let slot = 0, weight = 1; slot < length; slot++, weight *= 3) {
    if (placed & (1 << slot)) continue;
    const letter = guess.charCodeAt(slot);
    for (let copy = 0; copy < length; copy++) {
      if (answer.charCodeAt(copy) !== letter || claimed & (1 << copy)) continue;
      pattern += PRESENT * weight;
      claimed |= 1 << copy;
      break;
    }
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

export function markGuess(key: string, answer: string): Clue {
  return { key, marks: toMarks(patternOf(key, answer), key.length) };
}

export function isHit(mark: Mark): boolean {
  return mark === 'correct' || mark === 'present';
}
