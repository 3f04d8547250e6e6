/** Words that every screen uses. */
import { formatsFor } from '../format';

export const locale = 'pt-BR';
export const { counted, all, any, ...numbers } = formatsFor(locale);

export const nth = (slot: number): string => `${slot + 1}ª`;
export const guesses = (count: number): string => counted(count, 'palpite', 'palpites');
export const words = (count: number): string => counted(count, 'palavra', 'palavras');
export const points = (count: number): string => counted(count, 'ponto', 'pontos');
export const letters = (count: number): string => counted(count, 'letra', 'letras');
