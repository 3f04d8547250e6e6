/** Alphabets for a player's own words, in languages that have no word lists here. */
import { MOST_LETTERS, type Alphabet } from './alphabet';
import { inRows } from './keyboards';
import { LANGUAGES } from './languages';

export const OTHER_ALPHABETS: readonly Alphabet[] = [
  {
    locale: 'pl',
    letters: 'aąbcćdeęfghijklłmnńoóprsśtuwyzźż',
    vowels: 'aąeęioóuy',
    keyboard: ['ąćęłńóśźż', 'wertyuiop', 'asdfghjkl', 'zcbnm'],
  },
  {
    locale: 'tr',
    letters: 'abcçdefgğhıijklmnoöprsştuüvyz',
    vowels: 'aeıioöuü',
    keyboard: ['ertyuıopğü', 'asdfghjklşi', 'zcvbnmöç'],
  },
  {
    locale: 'ru',
    letters: 'абвгдежзийклмнопрстуфхцчшщъыьэюя',
    vowels: 'аеиоуыэюя',
    keyboard: ['йцукенгшщзхъ', 'фывапролджэ', 'ячсмитьбю'],
  },
  {
    locale: 'el',
    letters: 'αβγδεζηθικλμνξοπρστυφχψω',
    vowels: 'αεηιουω',
    keyboard: ['ερτυθιοπ', 'ασδφγηξκλ', 'ζχψωβνμ'],
  },
];

const KNOWN = [...Object.values(LANGUAGES).map(({ alphabet }) => alphabet), ...OTHER_ALPHABETS];
const EVERY_VOWEL = KNOWN.map(({ vowels }) => vowels).join('');

/** Where there is a dotless ı, letter case follows the Turkish rule. */
export function localeOf(letters: string): string {
  return letters.includes('ı') ? 'tr' : 'en';
}

/** Whether these can be the letters of a game: each comes once, in lower case, and fills one tile in either case. */
export function isAlphabet(letters: string): boolean {
  return (
    /^[\p{Ll}\p{Lo}\p{Lm}]+$/u.test(letters) &&
    !letters.includes('ς') &&
    letters === letters.normalize() &&
    letters.length <= MOST_LETTERS &&
    new Set(letters).size === letters.length &&
    letters.toUpperCase().length === letters.length
  );
}

/** The known alphabet with just these letters, or else a plain one made of them. */
export function alphabetWith(letters: string): Alphabet {
  const isVowel = (letter: string): boolean => EVERY_VOWEL.includes(letter.normalize('NFD')[0]);
  return (
    KNOWN.find((alphabet) => alphabet.letters === letters) ?? {
      locale: localeOf(letters),
      letters,
      vowels: [...letters].filter(isVowel).join(''),
      keyboard: inRows(letters),
    }
  );
}
