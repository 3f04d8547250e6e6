/** The letters that words are played in, and how written text is reduced to them. */

export interface Alphabet {
  /** Decides letter case: in Turkish, I is the capital of ı. */
  locale: string;
  /** Lower case, in dictionary order. At most `MOST_LETTERS`, each one UTF-16 unit. */
  letters: string;
  vowels: string;
  /** The on-screen keyboard's rows, which hold every letter once. */
  keyboard: readonly string[];
}

export const MOST_LETTERS = 40;

/** Characters that stand for other letters though they carry no accent. An alphabet's own letters come first. */
const STAND_INS: Partial<Record<string, string>> = { ß: 'ss', œ: 'oe', æ: 'ae', ı: 'i', ς: 'σ' };

const PLAIN = /^[a-z]*$/;

function fold({ letters }: Alphabet, character: string): string {
  if (letters.includes(character)) return character;
  return STAND_INS[character] ?? character.normalize('NFD').replace(/\p{M}/gu, '').normalize();
}

function lower({ locale }: Alphabet, text: string): string {
  return text.normalize().toLocaleLowerCase(locale);
}

/** The form that a word is typed and compared in: `Ações` → `acoes`, and in Spanish `Año` → `año`. */
export function toKey(alphabet: Alphabet, text: string): string {
  if (PLAIN.test(text)) return text;
  return lower(alphabet, text).replace(/[^a-z]/gu, (character) => fold(alphabet, character));
}

/** Whether a key has nothing but the alphabet's letters. */
export function isWrittenIn({ letters }: Alphabet, key: string): boolean {
  return [...key].every((letter) => letters.includes(letter));
}

/** A word as its tiles show it, one character a slot: accents stay, and ß and œ take two tiles. */
export function toTiles(alphabet: Alphabet, spelling: string): string[] {
  return [...lower(alphabet, spelling)].flatMap((character) => {
    const key = fold(alphabet, character);
    return key.length === 1 ? [character] : [...key];
  });
}

export function toCapitals({ locale }: Alphabet, text: string): string {
  return text.toLocaleUpperCase(locale);
}
