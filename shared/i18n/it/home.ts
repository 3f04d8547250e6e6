import type * as en from '../en/home';
import { numbers } from './basics';

export const home: typeof en.home = {
  tagline: 'Trova la parola. O stanne alla larga.',
  chooseLanguage: 'Scegli la lingua',
  families: {
    find: 'Trova la parola',
    boards: 'Tante griglie',
    twisted: 'Sottosopra',
    clock: 'Contro il tempo',
    own: 'I tuoi giochi',
  },
  states: {
    new: 'Da giocare',
    playing: 'In corso',
    won: 'Vinta',
    lost: 'Persa',
    'won-late': 'Vinta in un altro giorno',
  },
  streak: (count) => `Serie di ${numbers.number(count)}`,
  practise: (game) => `Pratica: ${game}`,
  edit: (game) => `Modifica o invia: ${game}`,
  make: 'Crea il tuo',
  makeLine: 'Duetto con bugie e sette lettere? Si può.',
  words: 'Parole',
  modifiers: 'Varianti',
  mode: 'Modalità',
  unfinished: 'In sospeso',
  dismiss: (round) => `Scarta: ${round}`,
};
