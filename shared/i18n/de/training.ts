import type * as en from '../en/training';
import { all, any, counted, guesses, nth, numbers, rounds } from './basics';

const { number } = numbers;
const answers = (count: number): string => counted(count, 'mögliche Lösung', 'mögliche Lösungen');

export const training: typeof en.training = {
  lessons: {
    family: {
      name: 'Raus aus der Reimfalle',
      mistake: 'Ähnliche Wörter einzeln durchprobieren',
      advice:
        'Unterscheiden sich die Lösungen nur in einem Buchstaben, spiele ein Wort, das mehrere davon zugleich testet.',
    },
    'known-letter': {
      name: 'Jede Kachel zählt',
      mistake: 'Bekannte Buchstaben verschenken',
      advice: 'Wo ein Buchstabe schon ausgeschlossen ist, verrät er dir nichts.',
    },
    'board-order': {
      name: 'Welches Raster zuerst?',
      mistake: 'Das leichte Raster aufschieben',
      advice: 'Löse das Raster, das fast fertig ist. Derselbe Versuch bringt den anderen gratis Hinweise.',
    },
    'way-out': {
      name: 'Lass dir einen Ausweg',
      mistake: 'Sich zu wenige Wörter übrig lassen',
      advice:
        'Jeder neue Buchstabe kann zur Fessel werden. Riskiere möglichst wenige, dann bleiben dir mehr Wörter.',
    },
    lie: {
      name: 'Entlarve die Lüge',
      mistake: 'Einer falschen Kachel glauben',
      advice: 'Passt eine Kachel nicht zu allen anderen, dann misstraue ihr.',
    },
    finishing: {
      name: 'Mach den Sack zu',
      mistake: 'Buchstaben testen, statt zu lösen',
      advice:
        'Bei ein oder zwei übrigen Lösungen und in der letzten Zeile spielst du ein Wort, das gewinnen kann.',
    },
    narrowing: {
      name: 'Teile und herrsche',
      mistake: 'Zu wenige Lösungen aussortieren',
      advice: 'Wähle Buchstaben, die in manchen Lösungen vorkommen und in anderen nicht.',
    },
  },
  hints: {
    family: ({ pattern, letters }) => `In die Lücke von ${pattern} passt ${any(letters)}.`,
    'known-letter': () =>
      'Nimm keinen ausgeschiedenen Buchstaben und setze keinen dorthin, wo er schon falsch stand.',
    'board-order': ({ board, among }) => `Raster ${board + 1} hat nur noch ${answers(among)}.`,
    'way-out': () => 'Suche ein Wort mit möglichst wenigen neuen Buchstaben.',
    lie: ({ row, slot, letter }) => `Misstraue dem ${letter} in Zeile ${row + 1} an ${nth(slot)} Stelle.`,
    finishing: () => 'Spiele ein Wort, das zu allen Hinweisen passt.',
    narrowing: ({ among }) =>
      `Es gibt ${answers(among)}. Denk an einige davon: In welchen Buchstaben unterscheiden sie sich?`,
  },
  slips: {
    family: ({ word, pattern, letters }) =>
      `${word} testet nur eine der ${number(letters.length)} Lösungen, die zu ${pattern} passen.`,
    'known-letter': ({ word, letters }) =>
      `${word} setzt ${all(letters)} dorthin, wo ${letters.length === 1 ? 'es schon ausgeschlossen war' : 'sie schon ausgeschlossen waren'}.`,
    'board-order': ({ word, board, among }) =>
      `${word} kann Raster ${board + 1} nicht lösen, das nur noch ${answers(among)} hat.`,
    'way-out': ({ word, words }) =>
      `Nach ${word} hast du im Schnitt nur ${counted(words, 'spielbares Wort', 'spielbare Wörter')}.`,
    lie: ({ word, row, slot, letter }) =>
      `${word} glaubt dem ${letter} in Zeile ${row + 1} an ${nth(slot)} Stelle, das sehr wahrscheinlich lügt.`,
    finishing: ({ word }) => `${word} konnte nicht die Lösung sein.`,
    narrowing: ({ word, among, largest }) =>
      `${word} kann ${number(largest)} der ${number(among)} möglichen Lösungen übrig lassen.`,
  },
  preparing: 'Der Coach stellt die heutigen Aufgaben zusammen',
  failed: 'Der Coach konnte die heutigen Aufgaben nicht zusammenstellen.',
  notJudged: 'Der Coach konnte dieses Wort nicht bewerten.',
  today: 'Heutige Aufgaben',
  puzzle: (count) => `Aufgabe ${count}`,
  outcomes: { passed: 'gelöst', missed: 'nicht gelöst' },
  own: (date) => `Aus deiner Runde vom ${date}`,
  stock: 'Aus dem Fundus des Coachs',
  back: 'Ein neuer Anlauf',
  tasks: {
    find: 'Was spielst du als Nächstes?',
    survive: 'Meide die Lösung. Was spielst du als Nächstes?',
    lies: 'Manche Kacheln lügen vielleicht. Was spielst du als Nächstes?',
  },
  rowsLeft: (count) => `Noch ${guesses(count)}`,
  yourMove: 'Dein Zug',
  hint: 'Tipp',
  reveal: 'Auflösen',
  good: (word) => `${word} ist ein guter Zug`,
  poor: (word) => `Es gibt Besseres als ${word}`,
  skill: (skill) => `Können ${number(skill)}`,
  choice: (word) => `Der Coach spielt ${word}`,
  agreed: 'So spielt auch der Coach.',
  played: (word) => `In deiner Runde hast du ${word} gespielt`,
  tempting: (word) => `Die Falle ist ${word}`,
  possible: (list) => `Es kann ${any(list)} sein.`,
  likely: (list) => `Am ehesten ist es ${any(list)}.`,
  onBoard: (board, list) => `In Raster ${board + 1} kann es ${any(list)} sein.`,
  returns: (days) => `Diese Aufgabe kommt in ${counted(days, 'Tag', 'Tagen')} wieder.`,
  again: 'Anderes Wort',
  next: 'Nächste Aufgabe',
  done: 'Das war’s für heute. Morgen gibt es drei neue.',
  progress: {
    title: 'Können und Glück',
    empty:
      'Sobald du ein Tagesrätsel oder eine Übungsrunde beendet hast, bewertet der Coach dein Spiel, während du Pause machst.',
    basis: (count) =>
      count === 1
        ? 'Aus deiner letzten Runde, von 0 bis 99.'
        : `Schnitt deiner letzten ${rounds(count)}, von 0 bis 99.`,
    chart: (skill, luck) => `Älteste zuerst. Können: ${skill}. Glück: ${luck}.`,
    commonest: 'Häufigster Fehler',
    times: (times, count) => `${times === 1 ? 'Einmal' : `${number(times)}-mal`} in ${rounds(count)}`,
    flawless: 'Der Coach hat keine schlechte Angewohnheit gefunden.',
  },
};
