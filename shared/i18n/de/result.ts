import type * as en from '../en/result';
import { all, counted, guesses, guessesDative, numbers, words } from './basics';

const { number } = numbers;
const lies = (count: number): string => counted(count, 'Lüge', 'Lügen');

export const result: typeof en.result = {
  wonIn: (count) => (count === 1 ? 'Auf Anhieb gelöst' : `In ${guessesDative(count)} gelöst`),
  wordsSolved: (count) => `${words(count)} gelöst`,
  outcomes: {
    lost: 'Keine Versuche mehr',
    'gave-up': 'Aufgegeben',
    survived: 'Du hast überlebt',
    found: 'Getroffen – und verloren',
    cornered: 'Kein Ausweg',
    timeout: 'Die Zeit ist um',
  },
  outcomeTags: {
    won: 'Gewonnen',
    lost: 'Verloren',
    survived: 'Überlebt',
    found: 'Erwischt',
    cornered: 'Kein Ausweg',
    timeout: 'Zeit um',
  },
  result: {
    again: 'Noch mal',
    share: 'Teilen',
    closeCall: 'Das war knapp!',
    wordWas: (count) => (count === 1 ? 'Die Lösung war' : 'Die Lösungen waren'),
    answers: (list) => `${list.length === 1 ? 'Die Lösung war' : 'Die Lösungen waren'} ${all(list)}.`,
    missed: (list) => `Dir ${list.length === 1 ? 'fehlte' : 'fehlten'} ${all(list)}.`,
    cornered: 'Es war das letzte spielbare Wort.',
    narrowest: (count) => `Der Vorrat schrumpfte auf ${words(count)}.`,
    takeBacks: (count) => (count === 0 ? 'Ohne Rücknahme' : counted(count, 'Rücknahme', 'Rücknahmen')),
    liesMarked: 'Kacheln mit abgerissener Ecke haben gelogen.',
    liesCaught: (caught, told) => (caught === 0 ? lies(told) : `${caught} von ${lies(told)} entlarvt`),
    downTo: (count) => `Nur noch ${words(count)}`,
    streakEnded: (count) => `Deine Serie endet bei ${number(count)}`,
    longestStreak: (count) => `Serie ${number(count)}, deine längste bisher`,
    personalBest: 'Persönlicher Rekord',
    bestRun: (count) => `Bester Lauf: ${words(count)}`,
    milestone: (name) => `Erfolg: ${name}`,
    coach: {
      beaten: (count) => `Du warst besser: Der Coach brauchte ${guesses(count)}.`,
      matched: () => 'Gleichauf mit dem Coach.',
      ahead: (count) => `Der Coach brauchte ${guesses(count)}.`,
      lost: () => 'Der Coach hat hier verloren.',
      survived: () => 'Der Coach hat hier überlebt.',
    },
    par: (par) => `Par ${par}`,
    againstPar: (par, over) =>
      over === 0
        ? `Par ${par}: Du liegst gleichauf mit dem Coach.`
        : `Par ${par}: Du liegst ${Math.abs(over)} ${over < 0 ? 'darunter' : 'darüber'}.`,
    lookUp: (word) => `${word} im Browser nachschlagen`,
    modelWritten: 'von KI',
    nextDaily: (time) => `Nächstes Rätsel in ${time}`,
    newDaily: 'Heutiges Rätsel spielen',
    copied: 'Ergebnis kopiert',
    pictureCopied: 'Bild kopiert',
    copyFailed: 'Das Bild ließ sich nicht kopieren',
    scoreLines: {
      base: () => 'Gelöst',
      guesses,
      time: (seconds) => `${seconds} s übrig`,
      lies,
      hints: (count) => counted(count, 'Tipp', 'Tipps'),
      streak: (count) => `Serie von ${number(count)}`,
      loss: () => 'Verloren',
    },
  },
};
