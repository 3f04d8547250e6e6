/** The on-screen keyboards' rows of letters. Enter and Backspace flank the last row. */
import type { Alphabet } from './alphabet';

export const LAYOUTS = {
  qwerty: ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'],
  azerty: ['azertyuiop', 'qsdfghjklm', 'wxcvbn'],
  qwertz: ['qwertzuiop', 'asdfghjkl', 'yxcvbnm'],
  dvorak: ['pyfgcrl', 'aoeuidhtns', 'qjkxbmwvz'],
  colemak: ['qwfpgjluy', 'arstdhneio', 'zxcvbkm'],
};

/** `language` is whichever layout goes with the words in play. */
export const LAYOUT_IDS = [
  'language',
  'qwerty',
  'azerty',
  'qwertz',
  'dvorak',
  'colemak',
  'alphabetical',
] as const;
export type LayoutId = (typeof LAYOUT_IDS)[number];

/** Letters in their given order, in three rows that leave room in the last for Enter and Backspace. */
export function inRows(letters: string): string[] {
  const width = Math.ceil((letters.length + 2) / 3);
  return [letters.slice(0, width), letters.slice(width, 2 * width), letters.slice(2 * width)];
}

/** A Latin layout gains the alphabet's own letters on its upper rows. Another script keeps its own keyboard. */
export function keyboardFor({ letters, keyboard }: Alphabet, layout: LayoutId): readonly string[] {
  if (layout === 'alphabetical') return inRows(letters);
  if (layout === 'language' || !letters.includes('a')) return keyboard;
  const rows = LAYOUTS[layout].map((row) => [...row].filter((letter) => letters.includes(letter)).join(''));
  for (const letter of letters)
    if (!rows.join('').includes(letter)) rows[rows[0].length < rows[1].length ? 0 : 1] += letter;
  return rows;
}

/** The layouts that have the same name in every language. */
export const LAYOUT_NAMES = {
  qwerty: 'QWERTY',
  azerty: 'AZERTY',
  qwertz: 'QWERTZ',
  dvorak: 'Dvorak',
  colemak: 'Colemak',
};
