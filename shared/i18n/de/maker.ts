import { isLying } from '../../rules/spec';
import type * as en from '../en/maker';
import { guesses, guessesDative } from './basics';

export const maker: typeof en.maker = {
  title: 'Eigenes Spiel bauen',
  summary(parts, length, { rows, seconds }) {
    const { goal, boards, order, start, marks, clock } = parts;
    const size = length === null ? '' : ` mit ${length} Buchstaben`;
    const several = `${order === 'in-turn' ? 'nacheinander ' : ''}${boards} Wörter`;
    const target = boards > 1 ? several : clock === 'run' ? 'möglichst viele Wörter' : 'ein Wort';
    return [
      goal === 'survive'
        ? `Meide ${guesses(rows ?? 0)} lang ${target}${size}.`
        : `${marks === 'evasive' ? 'Fange' : 'Errate'} ${target}${size}${rows ? ` in ${guessesDative(rows)}` : ''}.`,
      start === 'head-start' && 'Du beginnst mit einem Fehlstart.',
      isLying(parts) && (marks === 'lying' ? 'Die Kacheln lügen.' : 'Die Kacheln lügen oft.'),
      marks === 'evasive' && 'Das Wort weicht aus.',
      clock === 'countdown' && `Du hast ${seconds} Sekunden.`,
      clock === 'run' && 'Du spielst, bis die Zeit um ist.',
    ]
      .filter(Boolean)
      .join(' ');
  },
  problems: {
    'survive-boards': 'Meiden geht nur mit einem Raster: Kein Wort könnte den Hinweisen von zweien folgen.',
    'survive-marks': 'Meiden braucht ehrliche Farben, denn sie bestimmen, was du eingeben darfst.',
    'evasive-boards': 'Ein Wort, das ausweicht, braucht das Raster für sich allein.',
    'lies-boards': 'Lügen gibt es mit höchstens vier Rastern. Bei mehr blickt niemand mehr durch.',
    'run-boards': 'Ein Lauf geht nur mit einem Raster.',
    'order-boards': '„Nacheinander“ braucht mindestens zwei Raster.',
    'option-not-offered': 'Diese Regel gibt es in diesem Spiel nicht.',
  },
  parts: { goal: 'Ziel', boards: 'Raster', order: 'Ablauf', start: 'Start', marks: 'Farben', clock: 'Uhr' },
  choices: {
    goal: { find: 'Erraten', survive: 'Meiden' },
    order: { together: 'Gleichzeitig', 'in-turn': 'Nacheinander' },
    start: { empty: 'Leer', 'head-start': 'Fehlstart' },
    marks: { honest: 'Ehrlich', lying: 'Lügen', 'lying-hard': 'Lügen oft', evasive: 'Weichen aus' },
    clock: { none: 'Keine', countdown: 'Countdown', run: 'Lauf' },
  },
  length: 'Buchstaben',
  extras: 'Extras',
  anyway: 'Trotzdem wählen',
  surprise: 'Überrasch mich',
  rules: 'Die Regeln',
  name: 'Name',
  namePrompt: 'Name deines Spiels',
  play: 'Spielen',
  keep: 'Auf die Startseite',
  kept: 'Ist auf der Startseite',
  remove: 'Von Startseite entfernen',
  send: 'Code kopieren',
  sent: 'Code kopiert',
};
