/** The words that the tour plays. */
import type { Locale } from '../../../shared/records/saved';

export interface Script {
  answers: string[];
  misses: string[];
  cornered: [answer: string, ...guesses: string[]];
  survived: [answer: string, ...guesses: string[]];
}

export const SCRIPTS = {
  en: {
    answers: ['crane', 'plumb', 'shift', 'joker'],
    misses: ['stare', 'cloud', 'brine', 'funky', 'might', 'waltz', 'vodka', 'pixel', 'jumbo'],
    cornered: ['retch', 'refer', 'retry', 'retro'],
    survived: ['crane', 'fuzzy', 'mimic', 'cocos', 'check', 'clave'],
  },
  pt: {
    answers: ['acoes', 'pedra', 'vulto', 'limao'],
    misses: ['serao', 'mundo', 'acido', 'festa', 'bicho', 'tigre', 'julho', 'vapor', 'xampu'],
    cornered: ['noite', 'norte'],
    survived: ['pedra', 'fuzil', 'gongo', 'babas', 'chata', 'jarra'],
  },
} satisfies Partial<Record<Locale, Script>>;

export type Scripted = keyof typeof SCRIPTS;

/** An interface language with no script of its own is toured with English words. */
export function wordsFor(locale: Locale): Scripted {
  return locale in SCRIPTS ? (locale as Scripted) : 'en';
}
