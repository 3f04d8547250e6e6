import type * as en from '../en/today';
import { counted } from './basics';

export const today: typeof en.today = {
  title: 'Hoy',
  progress: (done, all) => `Llevas ${done} de ${all}`,
  start: (game) => `Jugar: ${game}`,
  next: (game) => `Siguiente: ${game}`,
  summary: 'Ver tu día',
  empty: 'Marca con la estrella los juegos que quieras jugar cada día.',
  more: 'Más juegos',
  moreLine: 'Marca la estrella para añadir un juego a tu día.',
  pin: (game) => `En mi día: ${game}`,
  won: (wins, played) => `${counted(wins, 'victoria', 'victorias')} de ${played}`,
  verdicts: {
    all: '¡Día perfecto!',
    some: 'Misión cumplida',
    none: 'Mañana será otro día',
    open: 'Así va tu día',
  },
  nothing: 'Hoy aún no hay partidas diarias terminadas.',
  copy: 'Copiar',
  picture: 'Imagen',
  copied: 'Resumen del día copiado',
};
