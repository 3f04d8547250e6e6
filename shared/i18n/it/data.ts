import type * as en from '../en/data';
import { counted, numbers, rounds } from './basics';

const { number } = numbers;

export const data: typeof en.data = {
  historyFile: 'Cronologia di Letrap',
  transfers: {
    exported: (detail) => `Cronologia esportata: ${rounds(detail.rounds)}.`,
    'list-exported': () => 'Lista esportata.',
    imported: ({ added, known, balances }) =>
      `${counted(added, 'partita aggiunta', 'partite aggiunte')}.${known > 0 ? ` Ne avevi già ${number(known)}.` : ''}${balances ? ` Serie portate da altri giochi: ${number(balances)}.` : ''}`,
    unwritable: () =>
      'Impossibile scrivere il file: non è cambiato nulla. Forse il disco è pieno, oppure la cartella è in uso o di sola lettura.',
    unreadable: () => 'Importazione non riuscita: impossibile leggere il file.',
    'too-large': ({ limit }) => `Non è cambiato nulla: il file supera il limite di ${number(limit)} MB.`,
    'too-deep': () => 'Importazione non riuscita: il file ha molti più livelli di una cronologia di Letrap.',
    'not-utf8': () =>
      'Importazione non riuscita: il file non è un testo UTF-8. Se lo hai modificato, salvalo in UTF-8.',
    'not-json': () => 'Importazione non riuscita: il file è incompleto, è danneggiato o non è un JSON.',
    'not-letrap': () => 'Importazione non riuscita: il file non è una cronologia di Letrap.',
    'newer-file': () =>
      'Importazione non riuscita: il file viene da una versione più recente di Letrap. Prima aggiorna l’app.',
    'bad-balance': () =>
      'Importazione non riuscita: nel file, i dati portati da un altro gioco sono danneggiati.',
    'bad-round': ({ round, field }) =>
      `Importazione non riuscita: la partita ${number(round)} del file è danneggiata (${field}).`,
  },
  storage: {
    recovered: 'Un file salvato era danneggiato ed è stato recuperato dall’altra copia.',
    damaged:
      'Una parte dei dati salvati è irrecuperabile. Tutto ciò che era leggibile è stato conservato e i file danneggiati sono stati messi da parte.',
    newer:
      'La cronologia è stata salvata da una versione più recente di Letrap e resta intatta. Finché non aggiorni, le nuove partite non vengono salvate.',
    unreadable:
      'Alcuni file salvati ora non sono leggibili, forse perché li sta usando un altro programma. Restano intatti e Letrap continua a riprovare.',
    'cannot-save':
      'Letrap non riesce a salvare: forse il disco è pieno o la cartella è di sola lettura. Puoi continuare a giocare.',
  },
  cannotOpen: 'Impossibile aprire questa partita. Resta salvata e tutto il resto è intatto.',
  about: {
    licences: 'Licenze',
    credits: [
      'Un gioco di parole offline. Il codice ha licenza MIT.',
      [
        'Parole italiane: Morph-it!',
        'Inglese: le liste del gioco del New York Times, tramite il pacchetto wordles; word-list; SCOWL; WordNet.',
        'Portoghese: VERO e il dizionario dei sinonimi di LibreOffice.',
        'Spagnolo: RLA-ES. Francese: Grammalecte e Lefff.',
        'Tedesco: Morphy e LanguageTool.',
        'Frequenze: wordfreq e OpenSubtitles, da OPUS.',
      ].join('\n'),
      'Le definizioni e questa traduzione sono state scritte da un modello di IA.',
      'Caratteri: Outfit e JetBrains Mono (OFL 1.1). Realizzato con Electron e Svelte (MIT).',
    ].join('\n\n'),
  },
};
