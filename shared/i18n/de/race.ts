import type * as en from '../en/race';
import { guesses } from './basics';

const strengths: typeof en.race.strengths = {
  beginner: { name: 'Anfänger', line: 'Langsam, übersieht Hinweise.' },
  regular: { name: 'Kenner', line: 'Folgt jedem Hinweis.' },
  master: { name: 'Meister', line: 'Der Coach in Bestform.' },
};

export const race: typeof en.race = {
  title: 'Duelle',
  // A rival is named without an article, so that the name fits every case.
  friend: 'Gast',
  coach: (strength) => `Coach (${strengths[strength].name})`,
  strengths,
  verdicts: {
    won: (rival) => `Sieg gegen ${rival}`,
    lost: (rival) => `${rival} gewinnt`,
    tied: (rival) => `Remis gegen ${rival}`,
  },
  waiting: 'Startet mit dir',
  played: (rival, count) => `${rival} hat ${guesses(count)} gemacht.`,
  finished: (rival, outcome) => `${rival} ist fertig: ${outcome}.`,
  yourTime: (time) => `Deine Zeit: ${time}`,
  invitation: (name, round, score) =>
    name
      ? `${name} hat Letrap ${round} gespielt: ${score}. Schaffst du es besser?`
      : `Ich habe Letrap ${round} gespielt: ${score}. Schaffst du es besser?`,
  reply: (name, round, score) =>
    name
      ? `${name} ist bei Letrap ${round} gegen dich angetreten: ${score}. So ging es aus:`
      : `Ich bin bei Letrap ${round} gegen dich angetreten: ${score}. So ging es aus:`,
  asRace: 'Als Duell',
  invite: 'Einladung kopieren',
  inviteLine:
    'Dein Gegenüber spielt diese Runde neben deinem Geist. Er zeigt deine Farben in deinem Tempo, aber keine Buchstaben.',
  copyReply: 'Antwort kopieren',
  copied: 'Kopiert. Jetzt einfügen und abschicken',
  tooLong: 'Als einfache Challenge kopiert: Für ein Duell ist die Runde zu lang',
  yourName: 'Dein Name (optional)',
  withCoach: 'Duell mit dem Coach',
  withCoachLine: (game) => `Er spielt „${game}“ neben dir, mit denselben Wörtern.`,
  rivals: 'Rivalen',
  noRivals: 'Noch kein Duell. Beende eine Runde und verschicke sie mit Spiel → Einladung zum Duell kopieren.',
  columns: { rival: 'Rivale', won: 'Siege', lost: 'Niederl.', tied: 'Remis', last: 'Zuletzt' },
};
