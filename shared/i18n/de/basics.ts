/** Words that every screen uses. A plural gains an n in the dative, as after “in”, “mit” and “von”. */
import { formatsFor } from '../format';

export const locale = 'de-DE';
export const { counted, all, any, ...numbers } = formatsFor(locale);

export const nth = (slot: number): string => `${slot + 1}.`;
export const guesses = (count: number): string => counted(count, 'Versuch', 'Versuche');
export const guessesDative = (count: number): string => counted(count, 'Versuch', 'Versuchen');
export const words = (count: number): string => counted(count, 'Wort', 'Wörter');
export const wordsDative = (count: number): string => counted(count, 'Wort', 'Wörtern');
export const rounds = (count: number): string => counted(count, 'Runde', 'Runden');
export const points = (count: number): string => counted(count, 'Punkt', 'Punkte');
export const letters = (count: number): string => counted(count, 'Buchstabe', 'Buchstaben');
