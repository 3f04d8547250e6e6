import type * as en from '../en/explore';
import { sentence } from '../format';
import { any, counted, words } from './basics';
import { launchProblems } from './launch';
import { round } from './round';

export const explore: typeof en.explore = {
  open: 'Genauer ansehen',
  playOn: 'Ab hier weiterspielen',
  playOnLine: 'Probiere diese Zeile noch einmal, ohne Wertung.',
  whatIf: 'Was wäre mit…',
  try: 'Testen',
  before: (count) => counted(count, 'Lösung war möglich', 'Lösungen waren möglich'),
  groups: (word, count) => `${word} teilt sie in ${counted(count, 'Gruppe', 'Gruppen')}`,
  groupSize: words,
  actual: 'so kam es',
  wouldBe: 'so wäre es gekommen',
  moreGroups: (count) => `${counted(count, 'weitere Gruppe', 'weitere Gruppen')} anzeigen`,
  elsewhere: {
    title: 'Runde aus anderem Spiel analysieren',
    line: 'Aus der Zeitung oder vom Handy, mit einem Raster oder mehreren. Sie wird nicht gewertet.',
    answers: 'Die Lösung, oder eine pro Raster',
    guesses: 'Deine Versuche, der Reihe nach',
    problems: {
      answers: ({ problem }) => sentence(launchProblems, problem),
      boards: ({ counts }) => `Gib pro Raster eine Lösung ein: ${any(counts.map(String))} Wörter.`,
      'no-guesses': () => 'Gib die Versuche in der gespielten Reihenfolge ein.',
      refused: ({ guess, value, reason }) =>
        `Versuch ${guess}, „${value}“: ${sentence(round.refusals, reason)}.`,
      'wrong-length': ({ guess, value }) => `Versuch ${guess}, „${value}“, hat nicht die Länge der Lösung.`,
      'too-late': ({ guess, value }) => `Die Runde war vor Versuch ${guess}, „${value}“, schon vorbei.`,
    },
  },
};
