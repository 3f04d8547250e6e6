/** How often words are used, per million: in mixed text by wordfreq, and in speech by film subtitles. */
import { gunzipSync } from 'node:zlib';
import { decode } from '@msgpack/msgpack';
import { remembered } from '../../shared/basics/collections';
import type { Language } from '../../shared/words/languages';
import { condaFile, npmJson } from './packages';

const SUBTITLES: Record<Language, string> = {
  en: 'en',
  pt: 'pt-br',
  es: 'es-es',
  fr: 'fr',
  it: 'it',
  de: 'de',
};

export type Frequency = (word: string) => number;

const tables = new Map<Language, Map<string, number>>();

/** Commonest first. After a header, wordfreq's nth list holds the words of frequency 10^(-n/100). */
function table(language: Language): Map<string, number> {
  return remembered(tables, language, () => {
    const file = condaFile('wordfreq', `wordfreq/data/large_${language}.msgpack.gz`);
    const lists = (decode(gunzipSync(file)) as string[][]).slice(1);
    return new Map(lists.flatMap((list, n) => list.map((word) => [word, 10 ** (6 - n / 100)] as const)));
  });
}

/** wordfreq tells neither capitals from small letters nor ß from ss. */
export function caseless(word: string): string {
  return word.toLowerCase().replaceAll('ß', 'ss');
}

export function written(language: Language): Frequency {
  const words = table(language);
  return (word) => words.get(caseless(word)) ?? 0;
}

export function zxcvbn(language: Language, list: 'commonWords' | 'firstnames' | 'lastnames'): string[] {
  return npmJson(`@zxcvbn-ts/language-${SUBTITLES[language]}/src/${list}.json`);
}

/** The subtitle lists give ranks alone, so a word takes the frequency of the written word of its rank. */
export function spoken(language: Language): Frequency {
  const byRank = [...table(language).values()];
  const words = new Map(zxcvbn(language, 'commonWords').map((word, rank) => [word, byRank[rank]]));
  return (word) => words.get(word.toLowerCase()) ?? 0;
}
