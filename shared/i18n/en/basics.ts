/** Words that every screen uses. */
import { formatsFor } from '../format';

export const locale: string = 'en-US';
export const { counted, all, any, ...numbers } = formatsFor(locale);

export const nth = (slot: number): string => ['1st', '2nd', '3rd'].at(slot) ?? `${slot + 1}th`;
export const guesses = (count: number): string => counted(count, 'guess', 'guesses');
export const words = (count: number): string => counted(count, 'word', 'words');
export const points = (count: number): string => counted(count, 'point', 'points');
export const letters = (count: number): string => counted(count, 'letter', 'letters');
