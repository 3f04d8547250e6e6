import type * as en from '../en/explore';
import { sentence } from '../format';
import { any, counted, words } from './basics';
import { launchProblems } from './launch';
import { round } from './round';

export const explore: typeof en.explore = {
  open: 'Guarda da vicino',
  playOn: 'Gioca da qui',
  playOnLine: 'Riprova questa riga. Non viene registrato nulla.',
  whatIf: 'E se avessi giocato…',
  try: 'Prova',
  before: (count) =>
    `${count === 1 ? 'C’era' : 'C’erano'} ${counted(count, 'soluzione possibile', 'soluzioni possibili')}`,
  groups: (word, count) =>
    count === 1
      ? `Con ${word} resta un solo gruppo`
      : `${word} le divide in ${counted(count, 'gruppo', 'gruppi')}`,
  groupSize: words,
  actual: 'com’è andata',
  wouldBe: 'come sarebbe andata',
  moreGroups: (count) =>
    count === 1 ? 'Mostra un altro gruppo' : `Mostra altri ${counted(count, 'gruppo', 'gruppi')}`,
  elsewhere: {
    title: 'Analizza una partita giocata altrove',
    line: 'Da un giornale o dal telefono, con una o più griglie. Non viene registrata.',
    answers: 'La soluzione, o una per griglia',
    guesses: 'I tuoi tentativi, in ordine',
    problems: {
      answers: ({ problem }) => sentence(launchProblems, problem),
      boards: ({ counts }) => `Scrivi una soluzione per griglia: ${any(counts.map(String))} parole.`,
      'no-guesses': () => 'Scrivi i tentativi nell’ordine in cui li hai giocati.',
      refused: ({ guess, value, reason }) =>
        `Tentativo ${guess}, «${value}». ${sentence(round.refusals, reason)}.`,
      'wrong-length': ({ guess, value }) =>
        `Il tentativo ${guess}, «${value}», non è lungo quanto la soluzione.`,
      'too-late': ({ guess, value }) => `La partita era già finita prima del tentativo ${guess}, «${value}».`,
    },
  },
};
