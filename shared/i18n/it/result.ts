import type * as en from '../en/result';
import { all, counted, guesses, numbers, words } from './basics';

const { number } = numbers;
const lies = (count: number): string => counted(count, 'bugia', 'bugie');
const wordWas = (count: number): string => (count === 1 ? 'La parola era' : 'Le parole erano');

export const result: typeof en.result = {
  wonIn: (count) => (count === 1 ? 'Al primo colpo' : `Vinta in ${guesses(count)}`),
  wordsSolved: (count) => counted(count, 'parola indovinata', 'parole indovinate'),
  outcomes: {
    lost: 'Tentativi finiti',
    'gave-up': 'Hai gettato la spugna',
    survived: 'L’hai scampata',
    found: 'Hai indovinato… e perso',
    cornered: 'Senza scampo',
    timeout: 'Tempo scaduto',
  },
  outcomeTags: {
    won: 'Vittoria',
    lost: 'Sconfitta',
    survived: 'In salvo',
    found: 'In trappola',
    cornered: 'Senza scampo',
    timeout: 'Tempo scaduto',
  },
  result: {
    again: 'Gioca ancora',
    share: 'Condividi',
    closeCall: 'Per un soffio!',
    wordWas,
    answers: (list) => `${wordWas(list.length)} ${all(list)}.`,
    missed: (list) => `Non hai trovato ${all(list)}.`,
    cornered: 'Era l’unica parola ancora giocabile.',
    narrowest: (count) => `Nel momento peggiore ${count === 1 ? 'restava' : 'restavano'} ${words(count)}.`,
    takeBacks: (count) =>
      count === 0 ? 'Nessun ripensamento' : counted(count, 'ripensamento', 'ripensamenti'),
    liesMarked: 'Le caselle con l’angolo strappato hanno mentito.',
    liesCaught: (caught, told) =>
      caught === 0 ? lies(told) : `${counted(caught, 'bugia scoperta', 'bugie scoperte')} su ${told}`,
    downTo: (count) => `Margine minimo: ${words(count)}`,
    streakEnded: (count) => `La tua serie di ${number(count)} finisce qui`,
    longestStreak: (count) => `Serie di ${number(count)}, il tuo record`,
    personalBest: 'Record personale',
    bestRun: (count) => `Corsa migliore: ${words(count)}`,
    milestone: (name) => `Traguardo: ${name}`,
    coach: {
      beaten: (count) => `Hai battuto l’allenatore, che ha usato ${guesses(count)}.`,
      matched: () => 'Hai pareggiato con l’allenatore.',
      ahead: (count) => `L’allenatore ha vinto in ${guesses(count)}.`,
      lost: () => 'Stavolta l’allenatore ha perso.',
      survived: () => 'Stavolta l’allenatore si è salvato.',
    },
    par: (par) => `Obiettivo: ${par}`,
    againstPar: (par, over) =>
      over === 0
        ? `L’obiettivo era ${par}: hai pareggiato con l’allenatore.`
        : `L’obiettivo era ${par}: hai usato ${guesses(Math.abs(over))} in ${over < 0 ? 'meno' : 'più'}.`,
    lookUp: (word) => `Cerca ${word} nel browser`,
    modelWritten: 'scritta dall’IA',
    nextDaily: (time) => `Prossima partita tra ${time}`,
    newDaily: 'Gioca la partita di oggi',
    copied: 'Risultato copiato',
    pictureCopied: 'Immagine copiata',
    copyFailed: 'Impossibile copiare l’immagine',
    scoreLines: {
      base: () => 'Vittoria',
      guesses,
      time: (seconds) => `${seconds} s di anticipo`,
      lies,
      hints: (count) => counted(count, 'aiuto', 'aiuti'),
      streak: (count) => `Serie di ${number(count)}`,
      loss: () => 'Sconfitta',
    },
  },
};
