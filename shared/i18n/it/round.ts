import type * as en from '../en/round';
import { all, any, counted, guesses, inSlot, numbers, points, remain, theLetter, words } from './basics';

const { number } = numbers;
const copies = (count: number, letter: string): string =>
  `${['una', 'due', 'tre', 'quattro'].at(count - 1) ?? count} ${letter}`;

export const round: typeof en.round = {
  close: 'Chiudi',
  titled: (heading, subject) => `${heading}: ${subject}`,
  board: (index) => `Griglia ${index}`,
  row: (index) => `Riga ${index}`,
  keyboard: 'Tastiera',
  keys: {
    enter: 'Invio',
    backspace: 'Cancella',
    space: 'Spazio',
    escape: 'Esc',
    ctrl: 'Ctrl',
    shift: 'Maiusc',
    pageUp: 'Pag su',
    pageDown: 'Pag giù',
  },
  marks: {
    clues: {
      correct: 'giusta',
      present: 'fuori posto',
      absent: 'assente',
      spent: 'esaurita',
      vowel: 'vocale',
    },
    obligations: {
      correct: 'bloccata',
      present: 'da spostare',
      absent: 'eliminata',
      spent: 'esaurita',
      vowel: 'vocale',
    },
  },
  tile: {
    empty: 'vuota',
    suspect: 'sospetta',
    hint: 'aiuto',
    lied: {
      correct: 'fingeva di essere giusta',
      present: 'fingeva di essere fuori posto',
      absent: 'fingeva di essere assente',
    },
    lockedTo: (letter) => `bloccata sulla ${letter}`,
    known: (letter) => `qui va la ${letter}`,
  },
  refusals: {
    short: () => 'Mancano delle lettere',
    unknown: () => 'Non è nel dizionario',
    uncommon: () => 'Esiste, ma qui valgono solo le parole comuni',
    repeated: () => 'Hai già giocato questa parola',
    scrambled: () => 'Tasti matti: usa i tasti sullo schermo, o le frecce e Spazio',
    foreign: ({ letter }) =>
      `Queste parole non usano la ${letter}. Cambia tastiera o usa quella sullo schermo`,
    'no-hint-slot': () => 'Per un aiuto serve una casella vuota di cui non sai la lettera',
    locked: ({ letter, slot }) => `La ${letter} è bloccata ${inSlot(slot)}`,
    dead: ({ letter, slot }) => `La ${letter} è eliminata: cambia la lettera ${inSlot(slot)}`,
    'must-move': ({ letter, slots }) => `La ${letter} va spostata ${inSlot(...slots)}`,
    'move-one': ({ letters }) => `Sposta ${any(letters.map(theLetter))} in una casella nuova`,
    'in-slot': ({ letter, slot }) => `Ci vuole la ${letter} ${inSlot(slot)}`,
    'not-in-slot': ({ letter, slot }) => `La ${letter} non può stare ${inSlot(slot)}`,
    'at-least': ({ letter, count }) => `La parola deve contenere ${copies(count, letter)}`,
    'at-most': ({ letter, count }) =>
      count === 0
        ? `La parola non contiene la ${letter}`
        : `La parola contiene solo ${copies(count, letter)}`,
  },
  waiting: 'La modifica vale dalla prossima partita',
  assisted: 'Con aiuto',
  clue: 'Definizione',

  boards: {
    all: 'Tutte le griglie',
    solved: (count, of) => `${counted(count, 'risolta', 'risolte')} su ${of}`,
    spare: (count) =>
      count < 0 ? `${count === -1 ? 'Manca' : 'Mancano'} ${guesses(-count)}` : `${guesses(count)} di scorta`,
    covered: 'Risolvi la griglia precedente per vedere questa',
    headStart: 'Giocata al posto tuo',
    solvedWith: (word, guess) => `${word}, risolta al tentativo ${guess}`,
    missed: (word) => `${word}, non trovata`,
    nothingKnown: 'nessuna lettera trovata',
    placed: (letter, slot) => `${letter} ${inSlot(slot)}`,
    loose: (letter, slots) => `${letter} può stare ${inSlot(...slots)}`,
    fits: 'la tua parola è compatibile',
  },
  chase: {
    hiding: (count) => `Si nasconde tra ${words(count)}`,
    cornered: 'Alle strette! Resta una sola parola',
    dodged: (from, to) => `È scappata: da ${words(from)} a ${number(to)}`,
    caught: 'Presa!',
    unmoved: 'Non ha nemmeno dovuto muoversi',
  },
  takeBacks: {
    button: (left) => `Ritira (${left})`,
    done: 'Tentativo ritirato',
    cornered: 'Senza scampo! Ritira il tentativo o arrenditi',
    giveIn: 'Arrenditi',
  },
  giveUp: {
    title: 'Vuoi arrenderti?',
    loss: 'La partita conta come persa e vedrai la soluzione.',
    run: (count) =>
      count === 0
        ? 'La corsa finisce qui, senza parole indovinate.'
        : `La corsa finisce qui, con ${words(count)} all’attivo.`,
    daily: 'Questa partita del giorno non si può rigiocare.',
    streak: (count) => `Perdi la tua serie di ${number(count)}.`,
    points: (count) => `Ti costa ${points(count)}.`,
    confirm: 'Mi arrendo',
    cancel: 'Continua a giocare',
  },

  wordsLeft: (count) => `${remain(count)} ${words(count)}`,
  pool: {
    left: (count) => (count === 1 ? 'parola rimasta' : 'parole rimaste'),
    filter: 'Filtra: ato o c_s',
    live: 'Ancora in gioco',
    rare: 'Parole più rare',
    struckBy: (guess, word) => (word === null ? `Escluse al tentativo ${guess}` : `Escluse da ${word}`),
    matching: (count, of) => `${number(count)} su ${number(of)}`,
    unlisted: (count) => `${number(count)} non in elenco`,
    noMatch: 'Nessuna parola in gioco corrisponde.',
    onlyRare: 'Nessuna parola comune.',
    trusts: 'Non contano le righe che possono ancora mentire',
  },

  clock: 'Tempo rimasto',
  clockWaits: 'Il tempo parte con la prima lettera',
  paused: 'In pausa',
  resume: 'Riprendi',
  hintIn: (seconds) => `Aiuto tra ${seconds} s`,
  noHints: 'Aiuti finiti',
  nextWord: 'Altro tempo e una nuova parola',
  speech: {
    correction: (row, slot, tile) => `Correzione nella riga ${row}, ${inSlot(slot)}: ${tile}.`,
    hint: (letter, slot) => `Aiuto: ${inSlot(slot)} c’è la ${letter}.`,
    hintReady: 'C’è un aiuto disponibile.',
    secondsLeft: (seconds) => `${remain(seconds)} ${counted(seconds, 'secondo', 'secondi')}.`,
    solved: (boards) =>
      boards.length === 1 ? `Griglia ${all(boards)} risolta.` : `Griglie ${all(boards)} risolte.`,
    gained: (boards) =>
      `Nuove lettere al posto giusto ${boards.length === 1 ? 'nella griglia' : 'nelle griglie'} ${all(boards)}.`,
    gainedMany: (count) => `Nuove lettere al posto giusto in ${count} griglie.`,
  },
};
