/** Words that every screen uses. No article stands before a figure, since 1, 8 and 11 would change it. */
import { formatsFor } from '../format';

export const locale = 'it';
export const { counted, all, any, ...numbers } = formatsFor(locale);

const nth = (slot: number): string => `${slot + 1}ª`;
/** As in "in 2ª o 4ª posizione". */
export const inSlot = (...slots: number[]): string => `in ${any(slots.map(nth))} posizione`;
export const theLetter = (letter: string): string => `la ${letter}`;
export const guesses = (count: number): string => counted(count, 'tentativo', 'tentativi');
export const words = (count: number): string => counted(count, 'parola', 'parole');
export const points = (count: number): string => counted(count, 'punto', 'punti');
export const letters = (count: number): string => counted(count, 'lettera', 'lettere');
export const rounds = (count: number): string => counted(count, 'partita', 'partite');
export const remain = (count: number): string => (count === 1 ? 'Resta' : 'Restano');
