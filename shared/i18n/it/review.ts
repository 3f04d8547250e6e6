import type * as en from '../en/review';
import { all, counted, guesses, numbers, theLetter, words } from './basics';

const { number, percent } = numbers;
const answers = (count: number): string => counted(count, 'soluzione', 'soluzioni');
const chance = (share: number): string =>
  share > 0 && share < 0.001
    ? `< ${percent(0.001)}`
    : share > 0.999 && share < 1
      ? `> ${percent(0.999)}`
      : percent(share);
const compared = (played: number, best: number): string =>
  `${chance(played)} con il tuo tentativo, ${chance(best)} con quello dell’allenatore`;

export const review: typeof en.review = {
  working: 'L’allenatore sta pensando',
  failed: 'L’allenatore non è riuscito ad analizzare questa partita.',
  skill: 'Abilità',
  luck: 'Fortuna',
  flawless: 'Non hai sprecato nessun tentativo.',
  costliest: (guess) => `L’errore più caro, al tentativo ${number(guess)}:`,
  answers: (before, after) =>
    `${number(before)} → ${counted(after, 'soluzione possibile', 'soluzioni possibili')}`,
  likelyAnswers: (before, after) =>
    `${number(before)} → ${counted(after, 'soluzione probabile', 'soluzioni probabili')}`,
  solved: (before) => `${number(before)} → trovata`,
  byBoard: 'Soluzioni rimaste in ogni griglia',
  board: (board) => `Griglia ${board + 1}`,
  agreed: 'L’allenatore è d’accordo.',
  choice: 'Allenatore:',
  reasons: {
    only: () => 'Era l’unica soluzione rimasta.',
    known: ({ board }) => `Era l’unica soluzione rimasta nella griglia ${board + 1}.`,
    'last-row': ({ among }) =>
      `Ormai bisognava indovinare, e questa era una delle ${number(among)} possibili.`,
    'tells-apart': ({ among, mightBe }) =>
      mightBe
        ? `Poteva essere la soluzione; se no, i suoi colori dicono quale delle ${number(among)} è giusta.`
        : `I suoi colori dicono quale delle ${answers(among)} è giusta.`,
    splits: ({ among, largest, mightBe }) =>
      `${mightBe ? 'Poteva essere la soluzione e, comunque' : 'Comunque'} vada, lascia al massimo ${answers(largest)} su ${number(among)}.`,
    corners: ({ largest }) => `Ovunque scappi la parola, lascia al massimo ${answers(largest)}.`,
    'might-solve': ({ board, among }) =>
      `Era una delle sole ${answers(among)} rimaste nella griglia ${board + 1}.`,
    narrows: ({ board, among, largest }) =>
      `Nella griglia ${board + 1} lascia al massimo ${answers(largest)} su ${number(among)}.`,
    safe: () => 'Non poteva essere la soluzione, quindi era sicura.',
    'no-safe-word': ({ among }) =>
      `Era un azzardo: una delle ${number(among)} che potevano essere la soluzione.`,
    'keeps-room': (reason) => `In media lascia ${words(reason.words)} ancora da giocare.`,
    likely: (reason) => `Probabilità che fosse giusta, tenendo conto delle bugie: ${chance(reason.chance)}.`,
    'makes-sure': () => 'Prima conferma la soluzione, nel caso una casella abbia mentito.',
    checks: ({ letters }) =>
      `Verifica ${all(letters.map(theLetter))}, su cui le soluzioni probabili differiscono.`,
  },
  costs: {
    winning: ({ played, best }) => `Probabilità di vincere: ${compared(played, best)}.`,
    surviving: ({ played, best }) => `Probabilità di salvarsi: ${compared(played, best)}.`,
    unaided: ({ played, best }) => `Probabilità di salvarsi senza ripensamenti: ${compared(played, best)}.`,
    'take-back': ({ played, best }) =>
      `Probabilità di salvarsi: ${chance(played)} con il tuo tentativo, ${chance(best)} ritirando invece il precedente.`,
    slower: (cost) =>
      `In media la tua mossa allunga la partita di circa ${guesses(Math.round(cost.guesses * 10) / 10)}.`,
    'no-row-to-spare': () => 'Non c’erano tentativi di scorta, e il tuo non era una soluzione possibile.',
    'no-news': () => 'Il tuo tentativo non poteva escludere nessuna soluzione.',
    riskier: () => 'Il tuo tentativo ha aumentato il rischio di perdere.',
  },
  unscored: {
    'already-lost': 'Senza voto: ormai nessuna parola poteva salvare la partita.',
    'unknown-answer': 'Senza voto: l’allenatore non conosceva questa soluzione.',
  },
  since: {
    correction: 'Nel frattempo le vecchie caselle avevano detto la verità, e il conto è cambiato.',
    hint: 'Hai usato un aiuto prima di questo tentativo.',
    'take-back': 'Hai ritirato un tentativo, ma i suoi indizi contano lo stesso.',
  },
  offList: 'La tua parola rispettava gli indizi, ma non è nella lista da cui escono le soluzioni.',
  widened:
    'La soluzione di questa partita non è nella lista dell’allenatore, che quindi conta anche altre parole.',
  unreviewed: (count) => `L’analisi si ferma qui, a ${guesses(count)} dalla fine.`,
  left: 'In gioco:',
  lies: (count) =>
    count === 0 ? 'Nessuna casella ha mentito.' : `${counted(count, 'casella ha', 'caselle hanno')} mentito.`,
  murkier: 'I colori mostrati hanno confuso le acque, e più parole sono diventate probabili.',
  answerChance: (share) => `Probabilità della vera soluzione, a quel punto: ${chance(share)}.`,
  trapClosed: 'Qui è scattata la trappola',
  chart: 'Soluzioni rimaste dopo ogni tentativo',
  chartOfBoards: 'Soluzioni rimaste, in media, per griglia aperta',
  you: 'Tu',
  coach: 'Allenatore',
  method:
    'L’abilità confronta il tuo tentativo con quello dell’allenatore, in base a ciò che potevi vedere. La fortuna dice quante volte i colori sarebbero stati peggiori. L’allenatore conta solo le parole che possono essere la soluzione, perciò i suoi numeri sono più bassi di quelli in partita, che considerano tutto il dizionario.',
};
