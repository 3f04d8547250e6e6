import type * as en from '../en/home';
import { numbers } from './basics';

export const home: typeof en.home = {
  tagline: 'Finde das Wort. Oder lauf ihm davon.',
  chooseLanguage: 'Wähle deine Sprache',
  families: {
    find: 'Finde das Wort',
    boards: 'Viele Raster',
    twisted: 'Andersherum',
    clock: 'Gegen die Uhr',
    own: 'Deine Spiele',
  },
  states: {
    new: 'Neu',
    playing: 'Läuft',
    won: 'Gewonnen',
    lost: 'Verloren',
    'won-late': 'Nachträglich gewonnen',
  },
  streak: (count) => `Serie ${numbers.number(count)}`,
  practise: (game) => `Übung: ${game}`,
  edit: (game) => `Ändern oder senden: ${game}`,
  make: 'Selbst bauen',
  makeLine: 'Duo mit Lügen und sieben Buchstaben? Nur zu.',
  words: 'Wörter',
  modifiers: 'Handicaps',
  mode: 'Modus',
  unfinished: 'Angefangen',
  dismiss: (round) => `Verwerfen: ${round}`,
};
