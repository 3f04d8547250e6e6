import type * as en from '../en/review';
import { all, counted, guesses, numbers } from './basics';

const { number, percent } = numbers;
const answers = (count: number): string => counted(count, 'Lösung', 'Lösungen');
const chance = (share: number): string =>
  share > 0 && share < 0.001
    ? `unter ${percent(0.001)}`
    : share > 0.999 && share < 1
      ? `über ${percent(0.999)}`
      : percent(share);
const often = (share: number): string =>
  share === 1 ? 'immer' : share === 0 ? 'nie' : `in ${chance(share)} der Fälle`;

export const review: typeof en.review = {
  working: 'Der Coach denkt nach',
  failed: 'Der Coach konnte diese Runde nicht analysieren.',
  skill: 'Können',
  luck: 'Glück',
  flawless: 'Kein Versuch war verschenkt.',
  costliest: (guess) => `Versuch ${number(guess)} hat am meisten gekostet:`,
  answers: (before, after) => `${number(before)} → ${counted(after, 'mögliche Lösung', 'mögliche Lösungen')}`,
  likelyAnswers: (before, after) =>
    `${number(before)} → ${counted(after, 'plausible Lösung', 'plausible Lösungen')}`,
  solved: (before) => `${number(before)} → gelöst`,
  byBoard: 'Übrige Lösungen pro Raster',
  board: (board) => `Raster ${board + 1}`,
  agreed: 'Der Coach sieht es genauso.',
  choice: 'Coach:',
  reasons: {
    only: () => 'Das war die letzte mögliche Lösung.',
    known: ({ board }) => `Das war die letzte mögliche Lösung in Raster ${board + 1}.`,
    'last-row': ({ among }) =>
      `Jetzt half nur noch die Lösung selbst, und das war eine von ${number(among)} möglichen.`,
    'tells-apart': ({ among, mightBe }) =>
      mightBe
        ? `Das kann die Lösung sein. Wenn nicht, zeigen die Farben, welche der ${number(among)} es ist.`
        : `Die Farben zeigen, welche der ${answers(among)} stimmt.`,
    splits: ({ among, largest, mightBe }) =>
      `${mightBe ? 'Das kann die Lösung sein. ' : ''}Egal, welche Farben kommen: Von ${answers(among)} ${largest === 1 ? 'bleibt' : 'bleiben'} höchstens ${number(largest)}.`,
    corners: ({ largest }) =>
      `Wohin das Wort auch ausweicht, es ${largest === 1 ? 'bleibt' : 'bleiben'} höchstens ${answers(largest)}.`,
    'might-solve': ({ board, among }) =>
      `Das war eine von nur noch ${answers(among)} in Raster ${board + 1}.`,
    narrows: ({ board, among, largest }) =>
      `In Raster ${board + 1} ${largest === 1 ? 'bleibt' : 'bleiben'} so von ${answers(among)} höchstens ${number(largest)}.`,
    safe: () => 'Das konnte nicht die Lösung sein und war daher sicher.',
    'no-safe-word': ({ among }) => `Das war ein Wagnis: eine von ${number(among)} möglichen Lösungen.`,
    'keeps-room': ({ words }) =>
      `Im Schnitt hast du danach ${counted(words, 'spielbares Wort', 'spielbare Wörter')}.`,
    likely: (reason) => `Trefferchance, Lügen eingerechnet: ${chance(reason.chance)}.`,
    'makes-sure': () => 'Das sichert erst die Lösung ab, falls eine Kachel gelogen hat.',
    checks: ({ letters }) => `Das testet ${all(letters)}: Darin unterscheiden sich die plausiblen Lösungen.`,
  },
  costs: {
    winning: ({ played, best }) => `Dein Versuch gewinnt ${often(played)}, der des Coachs ${often(best)}.`,
    surviving: ({ played, best }) => `Dein Versuch überlebt ${often(played)}, der des Coachs ${often(best)}.`,
    unaided: ({ played, best }) =>
      `Ohne Rücknahmen überlebt dein Versuch ${often(played)}, der des Coachs ${often(best)}.`,
    'take-back': ({ played, best }) =>
      `Dein Versuch überlebt ${often(played)}. Mit einer Rücknahme überlebst du ${often(best)}.`,
    slower: (cost) =>
      `Dein Wort verlängert die Runde im Schnitt um etwa ${guesses(Math.round(cost.guesses * 10) / 10)}.`,
    'no-row-to-spare': () =>
      'Du hattest keinen Versuch in Reserve, und dein Wort kam als Lösung nicht infrage.',
    'no-news': () => 'Dein Versuch konnte keine Lösung ausschließen.',
    riskier: () => 'Dein Versuch machte eine Niederlage wahrscheinlicher.',
  },
  unscored: {
    'already-lost': 'Nicht bewertet: Da konnte kein Wort die Runde mehr retten.',
    'unknown-answer': 'Nicht bewertet: Der Coach kannte diese Lösung nicht.',
  },
  since: {
    correction: 'Ältere Kacheln sagten inzwischen die Wahrheit, was die Zahl verändert hat.',
    hint: 'Vor diesem Versuch hast du einen Tipp genommen.',
    'take-back': 'Du hast einen Versuch zurückgenommen, seine Farben gelten aber als bekannt.',
  },
  offList: 'Dein Wort passte zu den Farben, steht aber nicht auf der Lösungsliste.',
  widened:
    'Die Lösung dieser Runde steht nicht auf der Liste des Coachs, daher zählt er auch andere Wörter mit.',
  unreviewed: (count) => `Die Analyse endet hier, ${guesses(count)} vor Schluss.`,
  left: 'Übrig:',
  lies: (count) =>
    count === 0 ? 'Keine Kachel hat gelogen.' : `${counted(count, 'Kachel hat', 'Kacheln haben')} gelogen.`,
  murkier: 'Die gezeigten Farben stifteten Verwirrung, daher wirkten mehr Wörter plausibel.',
  answerChance: (share) => `Die echte Lösung wirkte danach zu ${chance(share)} wahrscheinlich.`,
  trapClosed: 'Hier schnappte die Falle zu',
  chart: 'Übrige Lösungen nach jedem Versuch',
  chartOfBoards: 'Übrige Lösungen pro offenem Raster, im Schnitt',
  you: 'Du',
  coach: 'Coach',
  method:
    '„Können“ vergleicht deinen Versuch mit dem des Coachs, gemessen an dem, was du sehen konntest. „Glück“ sagt, wie oft die Farben schlechter ausgefallen wären. Der Coach zählt nur Wörter, die als Lösung vorkommen. Seine Zahlen sind daher kleiner als die im Spiel, wo das ganze Wörterbuch zählt.',
};
