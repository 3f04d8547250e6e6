import { LIST_LIMIT_MB } from '../../words/lists/bytes';
import { LONGEST_CLUE, MOST_WORDS } from '../../words/lists/entries';
import type * as en from '../en/lists';
import { counted, numbers, words } from './basics';
import { dictionaries } from './launch';

const { number } = numbers;

export const lists: typeof en.lists = {
  title: 'Tus listas',
  open: 'Abrir una lista de palabras',
  export: 'Exportar la lista',
  add: 'Nueva lista',
  name: 'Nombre de la lista',
  untitled: (count) => `Lista ${count}`,
  words: 'Palabras',
  example:
    'Escribe o pega palabras de 4 a 8 letras.\nLas definiciones son opcionales:\n\nplaneta: Marte o Venus\nescuela\nrana: salta y croa',
  openFile: 'Abrir archivo',
  tooLarge: `Eso ocupa más de ${LIST_LIMIT_MB} MB: demasiado para una lista.`,
  count: words,
  lengths: (least, most) => `${least < most ? `${least} a ` : ''}${most} letras`,
  clues: (count) => counted(count, 'definición', 'definiciones'),
  script: 'Diccionario o alfabeto',
  dictionaries,
  alphabets: { pl: 'Alfabeto polaco', tr: 'Alfabeto turco', ru: 'Alfabeto ruso', el: 'Alfabeto griego' },
  noDictionary: 'Sin diccionario',
  withDictionary: 'Valen las palabras del diccionario y las de tu lista.',
  withoutDictionary: 'Sin diccionario, vale cualquier combinación de letras.',
  heading: (line) =>
    line > 1 ? `Las líneas 1 a ${line} son el encabezado.` : 'La línea 1 es el encabezado.',
  leftOut: 'Queda fuera',
  line: (line) => `Línea ${number(line)}`,
  causes: {
    'not-a-word': (value) => `«${value}» debe ser una única palabra, solo con letras.`,
    'other-alphabet': (value) => `«${value}» tiene letras ajenas al alfabeto de la lista.`,
    'too-short': (value) => `«${value}» tiene menos de 4 letras.`,
    'too-long': (value) => `«${value}» tiene más de 8 letras.`,
    'open-quote': (value) => `«${value}» lleva unas comillas fuera de lugar.`,
    'same-letters': (value) => `«${value}» se teclea igual que una palabra anterior.`,
    'long-clue': (value) => `«${value}» se queda, con la definición recortada a ${LONGEST_CLUE} caracteres.`,
    'too-many': (value) => `«${value}» y las siguientes superan el límite de ${words(MOST_WORDS)}.`,
  },
  more: (count) => `Y ${number(count)} más.`,
  order: 'Orden',
  inOrder: 'En orden',
  shuffled: 'Al azar',
  game: 'Juego',
  play: 'Jugar',
  save: 'Guardar',
  cancel: 'Cancelar',
  edit: 'Editar',
  exportFile: 'Exportar',
  copyCode: 'Copiar código',
  copyLink: 'Copiar enlace',
  copied: 'Copiado. Quien lo abra recibe esta lista.',
  tooLongForCode: 'Esta lista no cabe en un código. Expórtala para enviarla.',
  remove: 'Eliminar',
  removeQuestion: (name) => `¿Eliminar «${name}»? Las partidas que jugaste con ella se conservan.`,
};
