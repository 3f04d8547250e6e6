/** Words that every screen uses. The Spanish is for Spain and Latin America alike. */
import { formatsFor } from '../format';

export const locale = 'es';
export const { counted, all, any, ...numbers } = formatsFor(locale);

export const nth = (slot: number): string => `${slot + 1}.ª`;
export const guesses = (count: number): string => counted(count, 'intento', 'intentos');
export const words = (count: number): string => counted(count, 'palabra', 'palabras');
export const points = (count: number): string => counted(count, 'punto', 'puntos');
export const letters = (count: number): string => counted(count, 'letra', 'letras');
export const rounds = (count: number): string => counted(count, 'partida', 'partidas');
export const remain = (count: number): string => (count === 1 ? 'Queda' : 'Quedan');
