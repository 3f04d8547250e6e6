import type { ModifierId } from './ids';
import { random, shuffled } from './random';
import type { Clue } from './words/marking';
import { ALPHABET } from './words/spelling';

interface Modifier {
  /** Letters that always show the `vowel` mark. */
  veiled?: string;
  /** How many of the latest guesses stay in sight until the round ends. */
  rowsInSight?: number;
  /** Replaces both keyboards with one block of keys in this order. */
  keyOrder?: (seed: number, guesses: number) => string[];
}

const MODIFIERS: Record<ModifierId, Modifier> = {
  flashlight: { rowsInSight: 2 },
  scramble: { keyOrder: (seed, guesses) => shuffled(ALPHABET, random(seed, 'keys', guesses)) },
  abjad: { veiled: 'aeiou' },
};

/** What the modifiers do together. */
export function effectsOf(modifiers: readonly ModifierId[]): Modifier {
  return modifiers.reduce<Modifier>((effects, id) => ({ ...effects, ...MODIFIERS[id] }), {});
}

export function isVeiled(modifiers: readonly ModifierId[], letter: string): boolean {
  return modifiers.some((id) => MODIFIERS[id].veiled?.includes(letter));
}

/** The slots of a word whose marks the player gets to see. */
export function unveiledSlots(modifiers: readonly ModifierId[], word: string): number[] {
  return [...word].flatMap((letter, slot) => (isVeiled(modifiers, letter) ? [] : [slot]));
}

export function veil<T extends Clue>(modifiers: readonly ModifierId[], clue: T): T {
  return {
    ...clue,
    marks: clue.marks.map((mark, slot) => (isVeiled(modifiers, clue.word[slot]) ? 'vowel' : mark)),
  };
}
