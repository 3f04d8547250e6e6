import { LIST_LIMIT_MB } from '../../words/lists/bytes';
import { LONGEST_CLUE, MOST_WORDS } from '../../words/lists/entries';
import type * as en from '../en/lists';
import { counted, numbers, words } from './basics';
import { dictionaries } from './launch';

const { number } = numbers;

export const lists: typeof en.lists = {
  title: 'Le tue liste',
  open: 'Apri una lista di parole',
  export: 'Esporta la lista',
  add: 'Nuova lista',
  name: 'Nome della lista',
  untitled: (count) => `Lista ${count}`,
  words: 'Parole',
  example:
    'Scrivi o incolla parole da 4 a 8 lettere.\nLe definizioni sono facoltative:\n\npianeta: Marte o Venere\nscuola\nrana: salta e gracida',
  openFile: 'Apri un file',
  tooLarge: `Il testo supera il limite di ${LIST_LIMIT_MB} MB per una lista.`,
  count: words,
  lengths: (least, most) => `${least < most ? `da ${least} a ` : ''}${most} lettere`,
  clues: (count) => counted(count, 'definizione', 'definizioni'),
  script: 'Dizionario o alfabeto',
  dictionaries,
  alphabets: { pl: 'Alfabeto polacco', tr: 'Alfabeto turco', ru: 'Alfabeto russo', el: 'Alfabeto greco' },
  noDictionary: 'Nessun dizionario',
  withDictionary: 'Valgono le parole del dizionario e quelle della tua lista.',
  withoutDictionary: 'Senza dizionario vale qualsiasi sequenza di lettere.',
  heading: (line) =>
    line > 1 ? `Le righe da 1 a ${line} sono l’intestazione.` : 'La riga 1 è l’intestazione.',
  leftOut: 'Righe escluse',
  line: (line) => `Riga ${number(line)}`,
  causes: {
    'not-a-word': (value) => `«${value}» non è un’unica parola di sole lettere.`,
    'other-alphabet': (value) => `«${value}» ha lettere estranee all’alfabeto della lista.`,
    'too-short': (value) => `«${value}» ha meno di 4 lettere.`,
    'too-long': (value) => `«${value}» ha più di 8 lettere.`,
    'open-quote': (value) => `«${value}» ha delle virgolette fuori posto.`,
    'same-letters': (value) => `«${value}» si digita come una parola precedente.`,
    'long-clue': (value) => `«${value}» resta, con la definizione accorciata a ${LONGEST_CLUE} caratteri.`,
    'too-many': (value) => `«${value}» e le successive superano il limite di ${words(MOST_WORDS)}.`,
  },
  more: (count) => (count === 1 ? 'E un’altra.' : `E altre ${number(count)}.`),
  order: 'Ordine',
  inOrder: 'In ordine',
  shuffled: 'A caso',
  game: 'Gioco',
  play: 'Gioca',
  save: 'Salva',
  cancel: 'Annulla',
  edit: 'Modifica',
  exportFile: 'Esporta',
  copyCode: 'Copia codice',
  copyLink: 'Copia link',
  copied: 'Copiato. Chi lo apre riceve questa lista.',
  tooLongForCode: 'La lista è troppo lunga per un codice. Esportala per inviarla.',
  remove: 'Elimina',
  removeQuestion: (name) => `Eliminare «${name}»? Le partite già giocate restano salvate.`,
};
