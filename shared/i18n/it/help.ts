import type * as en from '../en/help';
import { all, guesses } from './basics';

export const help: typeof en.help = {
  parts: {
    find: (length, rows) =>
      `Indovina la parola nascosta di ${length} lettere${rows ? ` in ${guesses(rows)}` : ''}. Scrivi una parola e premi Invio: i colori ti dicono quanto ti avvicini.`,
    findSeveral: (boards, length, rows) =>
      `Indovina ${boards} parole nascoste di ${length} lettere in ${guesses(rows)}. Ogni tentativo vale per tutte le griglie ancora da risolvere.`,
    survive: (rows) =>
      `Gioca ${rows} parole senza scrivere quella nascosta. Devi rispettare tutti gli indizi, che ti spingono verso la soluzione. Perdi se la scrivi o se resta l’unica che puoi giocare.`,
    splitKeys:
      'Quando trovi una lettera, il suo tasto mostra un segno per ogni griglia, nello stesso ordine.',
    manyBoards:
      'Ogni griglia piccola riassume le sue righe: le lettere al posto giusto e, sotto ogni casella, quelle trovate che potrebbero starci. Fai clic su una griglia, o premi Pag giù, per vederne righe e tasti.',
    inTurn:
      'Ogni griglia resta coperta finché non risolvi la precedente. Poi mostra tutti i tentativi già fatti.',
    headStart: 'Il gioco ha cominciato al posto tuo, e male. Ora tocca a te.',
    lies: (inTen, length) =>
      `${inTen} tentativi sbagliati su 10 mostrano almeno una casella falsa. Se ne sospetti una, puoi segnarla con un clic o, nell’ultima riga, con i tasti da 1 a ${length}.`,
    liesLast: (seconds) =>
      seconds
        ? `Ogni bugia si corregge dopo ${seconds} secondi.`
        : 'Le bugie restano finché non indovini la parola.',
    evasive:
      'La parola non è ancora decisa. Si nasconde fra tante e schiva ogni tentativo con i colori che le fanno più comodo, ma non mente mai. Mettila alle strette con meno tentativi che puoi.',
    countdown: (seconds) => `Hai ${seconds} secondi. Il tempo parte con la prima lettera.`,
    run: (seconds, bonus) =>
      `Poi ne arriva un’altra, e un’altra ancora. Parti con ${seconds} secondi e ne guadagni ${bonus} a ogni parola.`,
    hintsAt: (left) =>
      left.length === 1
        ? `A ${left[0]} secondi dalla fine si sblocca un aiuto, che costa punti.`
        : `A ${all(left.map(String))} secondi dalla fine si sblocca un aiuto, che costa punti.`,
    hintsEvery: (seconds) => `Ogni ${seconds} secondi si sblocca un aiuto, che costa punti.`,
    freeHints:
      'Non ti viene? Nelle partite di pratica ci sono gli aiuti. Se ne usi uno, la partita risulta «con aiuto».',
    accents: 'Scrivi senza accenti: compaiono da soli.',
    anyLetters: 'Queste parole non hanno un dizionario, quindi vale qualsiasi sequenza di lettere.',
  },
  legend: {
    clues: {
      correct: (letter) => `La ${letter} è nella parola, al posto giusto.`,
      present: (letter) => `La ${letter} è nella parola, ma in un altro posto.`,
      absent: (letter) => `La ${letter} non è nella parola.`,
    },
    obligations: {
      correct: (letter) => `Bloccata: le prossime parole hanno la ${letter} in questa casella.`,
      present: (letter) => `Da spostare: le prossime hanno la ${letter} in una casella nuova.`,
      absent: (letter) => `Eliminata: non puoi più scrivere la ${letter}.`,
      spent: (letter) => `Esaurita: nella parola non c’è un’altra ${letter}, ma puoi ancora usarla.`,
    },
  },
  lieTold: (letter) => `La ${letter} giura di essere al posto giusto…`,
  lieExposed: '…ma mentiva. L’angolo si strappa quando la verità viene a galla.',
  dodge: (guess) => `Poteva essere ${guess}, quindi scappa tra le parole che ti dicono poco.`,
  options: 'Nel menu Regole',
  start: 'Gioca',
  typing: 'Durante la partita',
  menu: 'Ovunque',
  keys: {
    submit: 'Invia il tentativo',
    erase: 'Cancella una lettera',
    step: 'Sposta il cursore',
    skip: 'Lascia una casella vuota',
    recall: 'Recupera la parola rifiutata',
    pick: 'Scegli la griglia precedente o successiva',
    suspect: 'Bugiardo: segna una casella dell’ultima riga',
    scramble: 'Tasti matti: scegli un tasto e premilo',
    close: 'Chiudi una finestra o ferma il tempo',
  },
};
