/** Alphabets for a player's own words, in languages that have no word lists here. */
import type { Alphabet } from './alphabet';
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

/** The known alphabet with just these letters, or else a plain one made of them. */
export function alphabetWith(letters: string): Alphabet {
  const isVowel = (letter: string): boolean => EVERY_VOWEL.includes(letter.normalize('NFD')[0]);
  return (
    KNOWN.find((alphabet) => alphabet.letters === letters) ?? {
      locale: 'en',
      letters,
      vowels: [...letters].filter(isVowel).join(''),
      keyboard: inRows(letters),
    }
  );
}
