import type * as en from '../en/challenge';

export const challenge: typeof en.challenge = {
  thisRound: 'Mit dieser Runde',
  thisRoundLine: 'Dein Gegenüber bekommt dieselben Wörter, Regeln und Lügen.',
  ownWord: 'Mit einem eigenen Wort',
  wordsLabel: (count) => (count === 1 ? 'Dein Wort' : `Deine ${count} Wörter`),
  make: 'Code erstellen',
  show: 'Wort anzeigen',
  playHere: 'Hier spielen',
  copyCode: 'Code kopieren',
  copyLink: 'Link kopieren',
  copied: 'Kopiert',
  codeLabel: 'Code oder Link zu einer Challenge, einem Spiel oder einer Wortliste',
  codeLine: 'Deine laufende Runde bleibt erhalten. Du kannst sie später fortsetzen.',
  play: 'Spielen',
};
