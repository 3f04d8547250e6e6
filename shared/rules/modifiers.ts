/** What each modifier does. */
import { random, shuffled } from '../basics/random';
import type { Alphabet } from '../words/alphabet';
import type { Clue } from '../words/marking';
import type { Options } from './spec';

type Modified = Pick<Options, 'modifiers'>;

/** Abjad: the letters that always show the `vowel` mark. */
export function veiledLetters({ modifiers }: Modified, alphabet: Alphabet): string {
  return modifiers.includes('abjad') ? alphabet.vowels : '';
}

/** The slots of a word whose marks the player gets to see. */
export function unveiledSlots(veiled: string, key: string): number[] {
  return [...key].flatMap((letter, slot) => (veiled.includes(letter) ? [] : [slot]));
}

export function veil<T extends Clue>(veiled: string, clue: T): T {
  return {
    ...clue,
    marks: clue.marks.map((mark, slot) => (veiled.includes(clue.key[slot]) ? 'vowel' : mark)),
  };
}

/** Flashlight: how many of the latest guesses stay in sight until the round ends. */
export function rowsInSight({ modifiers }: Modified): number {
  return modifiers.includes('flashlight') ? 2 : Infinity;
}

/** Scramble: whether letters come only from the keys on screen. */
export function isScrambled({ modifiers }: Modified): boolean {
  return modifiers.includes('scramble');
}

export function scrambledLetters({ letters }: Alphabet, seed: number, guesses: number): string {
  return shuffled(letters, random(seed, 'keys', guesses)).join('');
}
