/** Words that every screen uses. Zero and one are singular in French. */
import { formatsFor } from '../format';

export const locale = 'fr-FR';
export const { counted, all, any, ...numbers } = formatsFor(locale);

/** Feminine, for a letter or a slot. */
export const nth = (slot: number): string => (slot === 0 ? '1re' : `${slot + 1}e`);
export const guesses = (count: number): string => counted(count, 'essai', 'essais');
export const words = (count: number): string => counted(count, 'mot', 'mots');
export const rounds = (count: number): string => counted(count, 'partie', 'parties');
export const points = (count: number): string => counted(count, 'point', 'points');
export const letters = (count: number): string => counted(count, 'lettre', 'lettres');
