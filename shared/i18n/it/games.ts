import type * as en from '../en/games';

export const games: typeof en.games = {
  classic: { name: 'Classico', line: (rows) => `Indovina la parola in ${rows} tentativi.` },
  duo: { name: 'Duetto', line: (rows) => `Due parole in ${rows} tentativi.` },
  quad: { name: 'Quartetto', line: (rows) => `Quattro parole in ${rows} tentativi.` },
  reverse: { name: 'Al contrario', line: (rows) => `Resisti ${rows} tentativi senza indovinare.` },
  liar: { name: 'Bugiardo', line: () => 'Il tempo corre e le caselle mentono.' },
  'liar-hard': { name: 'Bugiardo difficile', line: () => 'Metà del tempo e più bugie.' },
  endless: { name: 'Bugiardo infinito', line: () => 'Ogni parola trovata ti dà altro tempo.' },
  evasive: { name: 'Fuggitiva', line: () => 'La parola scappa. Mettila alle strette.' },
  octo: { name: 'Ottetto', line: (rows) => `Otto parole in ${rows} tentativi.` },
  'boards-16': { name: 'Sedici', line: (rows) => `16 parole in ${rows} tentativi.` },
  'boards-32': { name: 'Trentadue', line: (rows) => `32 parole in ${rows} tentativi.` },
  sequence: { name: 'Fila indiana', line: () => 'Quattro parole, una alla volta.' },
  rescue: { name: 'Soccorso', line: () => 'Salva un Quartetto partito male.' },
  sprint: { name: 'Sprint', line: () => 'Una parola dopo l’altra, senza bugie.' },
  twist: { name: 'Sorpresa', line: () => 'Ogni giorno un gioco diverso.' },
};

export const names: typeof en.names = {
  ownGame: 'Gioco senza nome',
  kinds: {
    daily: 'Partita del giorno',
    archive: 'Archivio',
    practice: 'Pratica',
    custom: 'Su misura',
    challenge: 'Sfida',
    replay: 'Non registrata',
  },
  dayNumber: (day) => `n. ${day}`,
  rules: {
    'keep-found': {
      name: 'Modalità difficile',
      line: 'Le lettere giuste restano al loro posto e quelle trovate vanno usate.',
    },
    'every-clue': {
      name: 'Ogni indizio conta',
      line: 'Valgono solo le parole che possono ancora essere la soluzione.',
    },
    'common-only': {
      name: 'Solo parole comuni',
      line: 'Valgono solo le parole di tutti i giorni: fino a cinque lettere, solo quelle della lista delle soluzioni. Molto più difficile.',
    },
    'ambers-move': { name: 'Sposta tutte le gialle', line: 'Se la disattivi, basta spostarne una.' },
    'take-backs': {
      name: 'Ripensamenti',
      line: 'Puoi ritirare fino a tre tentativi, ma non quello che indovina la parola.',
    },
  },
  anyAmber: 'Basta una gialla',
  modifiers: {
    flashlight: { name: 'Torcia', line: 'Si vedono solo gli ultimi due tentativi.' },
    scramble: {
      name: 'Tasti matti',
      line: 'Funzionano solo i tasti sullo schermo, che si rimescolano a ogni tentativo.',
    },
    abjad: { name: 'Abjad', line: 'Le vocali non danno indizi.' },
  },
};
