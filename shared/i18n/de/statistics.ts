import type * as en from '../en/statistics';
import { counted, rounds } from './basics';

export const statistics: typeof en.statistics = {
  pages: { overview: 'Alle Spiele', statistics: 'Pro Spiel', milestones: 'Erfolge' },
  daysPlayed: 'Spieltage',
  year: 'Dein Jahr',
  yearLine: (days) => `In den letzten zwölf Monaten hast du an ${counted(days, 'Tag', 'Tagen')} gespielt.`,
  yearHelp: 'Je kräftiger die Farbe, desto mehr Tagesrätsel hast du gewonnen. Nur umrandet heißt: kein Sieg.',
  lastWeek: 'Letzte Woche',
  week: {
    none: 'Letzte Woche hast du nicht gespielt.',
    dailies: (wins, played) =>
      `Du hast ${wins} von ${counted(played, 'Tagesrätsel', 'Tagesrätseln')} gewonnen.`,
    before: (wins, played) => `In der Woche davor: ${wins} von ${played}.`,
    practice: (wins, played) => `Beim Üben hast du ${wins} von ${rounds(played)} gewonnen.`,
    best: (game, score) => `Dein bester Sieg: ${game}, ${score}.`,
  },
  earned: (count, all) => `${count} von ${all} erreicht`,
  earnedHelp:
    'Challenges und eigene Listen zählen nicht, und Glanzleistungen gelten nur in Runden ohne Hilfe.',
  game: 'Spiel',
  played: 'Gespielt',
  wins: 'Siege',
  losses: 'Niederlagen',
  unfinished: 'Offen',
  winRate: 'Siegquote',
  currentStreak: 'Aktuelle Serie',
  longestStreak: 'Längste Serie',
  meanGuesses: 'Versuche pro Sieg',
  total: 'Punktestand',
  high: 'Höchststand',
  best: { total: 'Beste Runde', best: 'Bester Lauf' },
  distribution: {
    win: 'Siege nach Versuchen',
    loss: 'Niederlagen nach Versuch',
    words: 'Läufe nach gelösten Wörtern',
  },
  others: { win: 'Verloren', loss: 'Überlebt', words: '' },
  calendar: 'Tagesrätsel',
  calendarHelp:
    'Wähle einen Tag, um ihn zu spielen oder anzusehen. Umrandete Tage hast du nachträglich gewonnen. Sie zählen nicht zur Serie.',
  earlier: 'Voriger Monat',
  later: 'Nächster Monat',
  scores: 'Letzte Punktzahlen',
  openers: 'Liebste Startwörter',
  rounds: 'Frühere Runden',
  more: 'Mehr anzeigen',
  noDailies: 'Eigene Listen haben keine Tagesrätsel.',
  none: 'Noch keine beendete Runde.',
  customNote: 'Challenges und eigene Runden zählen nicht zur Statistik.',
};
