import type * as en from '../en/today';

export const today: typeof en.today = {
  title: 'Heute',
  progress: (done, all) => `${done} von ${all} gespielt`,
  start: (game) => `${game} spielen`,
  next: (game) => `Weiter: ${game}`,
  summary: 'Zur Tagesbilanz',
  empty: 'Gib den Spielen einen Stern, die du täglich spielen willst.',
  more: 'Weitere Spiele',
  moreLine: 'Mit einem Stern gehört ein Spiel zu deinem Tag.',
  pin: (game) => `Täglich spielen: ${game}`,
  won: (wins, played) => `${wins} von ${played} gewonnen`,
  verdicts: {
    all: 'Alles abgeräumt',
    some: 'Tagwerk vollbracht',
    none: 'Morgen ist auch ein Tag',
    open: 'Zwischenstand',
  },
  nothing: 'Heute hast du noch kein Tagesrätsel beendet.',
  copy: 'Kopieren',
  picture: 'Bild',
  copied: 'Tagesbilanz kopiert',
};
