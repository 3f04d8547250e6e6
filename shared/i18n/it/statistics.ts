import type * as en from '../en/statistics';
import { counted } from './basics';

export const statistics: typeof en.statistics = {
  pages: { overview: 'Generale', statistics: 'Per gioco', milestones: 'Traguardi' },
  daysPlayed: 'Giorni di gioco',
  year: 'Il tuo anno',
  yearLine: (days) => `Nell’ultimo anno hai giocato ${counted(days, 'giorno', 'giorni')}.`,
  yearHelp: 'Più il colore è intenso, più vittorie quel giorno. Se c’è solo il bordo, nessuna.',
  lastWeek: 'La settimana scorsa',
  week: {
    none: 'Quella settimana non hai giocato.',
    dailies: (wins, played) => `Hai vinto ${counted(wins, 'partita', 'partite')} del giorno su ${played}.`,
    before: (wins, played) => `La settimana prima, ${wins} su ${played}.`,
    practice: (wins, played) =>
      `Hai vinto ${counted(wins, 'partita libera', 'partite libere')} su ${played}.`,
    best: (game, score) => `La vittoria più bella: ${game}, ${score}.`,
  },
  earned: (count, all) => `${counted(count, 'raggiunto', 'raggiunti')} su ${all}`,
  earnedHelp:
    'Le sfide e le tue liste non danno traguardi, e quelli di abilità richiedono una partita senza aiuti.',
  game: 'Gioco',
  played: 'Partite',
  wins: 'Vittorie',
  losses: 'Sconfitte',
  unfinished: 'In sospeso',
  winRate: 'Vinte',
  currentStreak: 'Serie attuale',
  longestStreak: 'Serie migliore',
  meanGuesses: 'Tentativi per vittoria',
  total: 'Punti totali',
  high: 'Record',
  best: { total: 'Partita migliore', best: 'Corsa migliore' },
  distribution: {
    win: 'Vittorie, per tentativi',
    loss: 'Sconfitte, per tentativo',
    words: 'Corse, per parole indovinate',
  },
  others: { win: 'Perse', loss: 'In salvo', words: '' },
  calendar: 'Partite del giorno',
  calendarHelp:
    'Scegli un giorno per giocarlo o rivederlo. Quelli con il solo bordo sono stati vinti dopo e non contano per la serie.',
  earlier: 'Mese precedente',
  later: 'Mese successivo',
  scores: 'Ultimi punteggi',
  openers: 'Aperture preferite',
  rounds: 'Partite passate',
  more: 'Mostra altre',
  noDailies: 'Le tue liste non hanno partite del giorno.',
  none: 'Ancora nessuna partita conclusa.',
  customNote: 'Le sfide e le partite personalizzate non contano nelle statistiche.',
};
