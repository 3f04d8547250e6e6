import type * as en from '../en/games';

export const games: typeof en.games = {
  classic: { name: 'Klassik', line: (rows) => `Errate das Wort in ${rows} Versuchen.` },
  duo: { name: 'Duo', line: (rows) => `Zwei Wörter in ${rows} Versuchen.` },
  quad: { name: 'Quartett', line: (rows) => `Vier Wörter in ${rows} Versuchen.` },
  reverse: { name: 'Verkehrt', line: (rows) => `Rate ${rows}-mal, aber bloß nicht richtig.` },
  liar: { name: 'Lügner', line: () => 'Die Uhr läuft, die Kacheln lügen.' },
  'liar-hard': { name: 'Erzlügner', line: () => 'Halbe Zeit, mehr Lügen.' },
  endless: { name: 'Dauerlügner', line: () => 'Jedes gelöste Wort bringt Zeit.' },
  evasive: { name: 'Ausreißer', line: () => 'Das Wort weicht aus. Fang es ein.' },
  octo: { name: 'Oktett', line: (rows) => `Acht Wörter in ${rows} Versuchen.` },
  'boards-16': { name: '16er', line: (rows) => `16 Wörter in ${rows} Versuchen.` },
  'boards-32': { name: '32er', line: (rows) => `32 Wörter in ${rows} Versuchen.` },
  sequence: { name: 'Kette', line: () => 'Vier Wörter, eins nach dem anderen.' },
  rescue: { name: 'Rettung', line: () => 'Rette ein Quartett nach Fehlstart.' },
  sprint: { name: 'Sprint', line: () => 'Wort um Wort, ganz ohne Lügen.' },
  twist: { name: 'Wundertüte', line: () => 'Jeden Tag ein anderes Spiel.' },
};

export const names: typeof en.names = {
  ownGame: 'Eigenes Spiel',
  kinds: {
    daily: 'Tagesrätsel',
    archive: 'Archiv',
    practice: 'Übung',
    custom: 'Eigene Runde',
    challenge: 'Challenge',
    replay: 'Ohne Wertung',
  },
  dayNumber: (day) => `#${day}`,
  rules: {
    'keep-found': {
      name: 'Schwerer Modus',
      line: 'Richtige Buchstaben bleiben stehen, gefundene musst du verwenden.',
    },
    'every-clue': {
      name: 'Jeder Hinweis zählt',
      line: 'Es gelten nur Wörter, die noch die Lösung sein können.',
    },
    'common-only': {
      name: 'Nur gängige Wörter',
      line: 'Es gelten nur Alltagswörter, bis fünf Buchstaben nur die aus der Lösungsliste. Viel schwerer.',
    },
    'ambers-move': {
      name: 'Alle Gelben wandern',
      line: 'Ohne diese Regel genügt es, wenn ein gelber Buchstabe wandert.',
    },
    'take-backs': {
      name: 'Rücknahmen',
      line: 'Nimm bis zu drei Versuche zurück, nur nicht die Lösung selbst.',
    },
  },
  anyAmber: 'Ein Gelber genügt',
  modifiers: {
    flashlight: { name: 'Taschenlampe', line: 'Du siehst nur deine letzten zwei Versuche.' },
    scramble: {
      name: 'Tastensalat',
      line: 'Nur die Bildschirmtasten gelten, und sie werden nach jedem Versuch gemischt.',
    },
    abjad: { name: 'Abdschad', line: 'Vokale verraten nichts.' },
  },
};
