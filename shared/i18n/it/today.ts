import type * as en from '../en/today';
import { counted } from './basics';

export const today: typeof en.today = {
  title: 'Oggi',
  progress: (done, all) => `${counted(done, 'giocata', 'giocate')} su ${all}`,
  start: (game) => `Gioca: ${game}`,
  next: (game) => `Prossimo: ${game}`,
  summary: 'La tua giornata',
  empty: 'Metti una stella ai giochi che vuoi fare ogni giorno.',
  more: 'Altri giochi',
  moreLine: 'Metti una stella a un gioco per averlo nella tua giornata.',
  pin: (game) => `Nella mia giornata: ${game}`,
  won: (wins, played) => `${counted(wins, 'vittoria', 'vittorie')} su ${played}`,
  verdicts: {
    all: 'En plein!',
    some: 'Anche oggi è fatta',
    none: 'Domani è un altro giorno',
    open: 'Oggi, finora',
  },
  nothing: 'Oggi non hai ancora finito nessuna partita del giorno.',
  copy: 'Copia',
  picture: 'Immagine',
  copied: 'Giornata copiata',
};
