import type * as en from '../en/training';
import { all, any, counted, guesses, inSlot, numbers, remain, rounds, theLetter, words } from './basics';

const { number } = numbers;
const answers = (count: number): string => counted(count, 'soluzione possibile', 'soluzioni possibili');

export const training: typeof en.training = {
  lessons: {
    family: {
      name: 'Distingui le gemelle',
      mistake: 'Provare parole simili una per una',
      advice:
        'Se le soluzioni cambiano per una sola lettera, gioca una parola che ne provi diverse in un colpo solo.',
    },
    'known-letter': {
      name: 'Sfrutta ogni casella',
      mistake: 'Sprecare una lettera già nota',
      advice: 'Una lettera non ti dice niente dove è già stata esclusa.',
    },
    'board-order': {
      name: 'Da quale griglia partire?',
      mistake: 'Rimandare la griglia facile',
      advice: 'Risolvi la griglia quasi finita. Lo stesso tentativo ti regala indizi nelle altre.',
    },
    'way-out': {
      name: 'Tieniti una via d’uscita',
      mistake: 'Restare con troppo poche parole',
      advice: 'Ogni lettera nuova porta un obbligo. Meno ne rischi, più parole ti restano.',
    },
    lie: {
      name: 'Scova la bugia',
      mistake: 'Credere a una casella falsa',
      advice: 'Se una casella non torna con tutte le altre, dubita di quella.',
    },
    finishing: {
      name: 'Punta alla soluzione',
      mistake: 'Provare lettere quando è ora di chiudere',
      advice: 'Con una o due soluzioni rimaste, o all’ultima riga, gioca una parola che può vincere.',
    },
    narrowing: {
      name: 'Restringi il campo',
      mistake: 'Lasciare insieme troppe soluzioni',
      advice: 'Scegli lettere che alcune soluzioni hanno e altre no.',
    },
  },
  hints: {
    family: ({ pattern, letters }) => `La lettera che manca in ${pattern} può essere ${any(letters)}.`,
    'known-letter': () => 'Non usare lettere escluse e non rimetterne nessuna dove era sbagliata.',
    'board-order': ({ board, among }) => `La griglia ${board + 1} ha ormai solo ${answers(among)}.`,
    'way-out': () => 'Cerca una parola con meno lettere nuove che puoi.',
    lie: ({ row, slot, letter }) => `Dubita della ${letter} nella riga ${row + 1}, ${inSlot(slot)}.`,
    finishing: () => 'Gioca una parola che rispetti tutti gli indizi.',
    narrowing: ({ among }) => `Pensa ad alcune delle ${answers(among)} e alle lettere che le distinguono.`,
  },
  slips: {
    family: ({ word, pattern, letters }) =>
      `${word} prova solo una delle ${number(letters.length)} soluzioni che completano ${pattern}.`,
    'known-letter': ({ word, letters }) =>
      `${word} mette ${all(letters.map(theLetter))} dove ${letters.length === 1 ? 'era già stata esclusa' : 'erano già state escluse'}.`,
    'board-order': ({ word, board, among }) =>
      `${word} non può risolvere la griglia ${board + 1}, che ha ormai solo ${answers(among)}.`,
    'way-out': (slip) => `In media ${slip.word} lascia solo ${words(slip.words)} da giocare.`,
    lie: ({ word, row, slot, letter }) =>
      `${word} si fida della ${letter} nella riga ${row + 1}, ${inSlot(slot)}, che quasi certamente mente.`,
    finishing: ({ word }) => `${word} non poteva essere la soluzione.`,
    narrowing: ({ word, among, largest }) =>
      `${word} può lasciare in gioco ${number(largest)} delle ${answers(among)}.`,
  },
  preparing: 'L’allenatore sta preparando gli esercizi di oggi',
  failed: 'L’allenatore non è riuscito a preparare gli esercizi di oggi.',
  notJudged: 'L’allenatore non è riuscito a valutare questa parola.',
  today: 'Esercizi di oggi',
  puzzle: (count) => `Esercizio ${count}`,
  outcomes: { passed: 'risolto', missed: 'sbagliato' },
  own: (date) => `Da una tua partita (${date})`,
  stock: 'Dal taccuino dell’allenatore',
  back: 'Un’altra occasione',
  tasks: {
    find: 'Che cosa giocheresti ora?',
    survive: 'Evita la soluzione. Che cosa giocheresti ora?',
    lies: 'Qualche casella può mentire. Che cosa giocheresti ora?',
  },
  rowsLeft: (count) => `${remain(count)} ${guesses(count)}`,
  yourMove: 'La tua mossa',
  hint: 'Aiuto',
  reveal: 'Mostrami',
  good: (word) => `${word} è una buona mossa`,
  poor: (word) => `C’è di meglio di ${word}`,
  skill: (skill) => `Abilità ${number(skill)}`,
  choice: (word) => `L’allenatore gioca ${word}`,
  agreed: 'È anche la mossa dell’allenatore.',
  played: (word) => `In partita hai giocato ${word}`,
  tempting: (word) => `La trappola è ${word}`,
  possible: (list) => `Può essere ${any(list)}.`,
  likely: (list) => `Molto probabilmente è ${any(list)}.`,
  onBoard: (board, list) => `Nella griglia ${board + 1} può essere ${any(list)}.`,
  returns: (days) => `Questo esercizio torna tra ${counted(days, 'giorno', 'giorni')}.`,
  again: 'Provane un’altra',
  next: 'Prossimo esercizio',
  done: 'Per oggi è tutto. Domani ne arrivano altri tre.',
  progress: {
    title: 'Abilità e fortuna',
    empty: 'Quando finisci una partita del giorno o di pratica, l’allenatore le dà un voto mentre ti riposi.',
    basis: (count) =>
      count === 1
        ? 'Dalla tua ultima partita, da 0 a 99.'
        : `Media delle tue ultime ${rounds(count)}, da 0 a 99.`,
    chart: (skill, luck) => `Dalla più vecchia alla più recente. Abilità: ${skill}. Fortuna: ${luck}.`,
    commonest: 'Errore più frequente',
    times: (times, count) => `${counted(times, 'volta', 'volte')} in ${rounds(count)}`,
    flawless: 'L’allenatore non ha trovato vizi da correggere.',
  },
};
