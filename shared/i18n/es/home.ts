import type * as en from '../en/home';
import { numbers } from './basics';

export const home: typeof en.home = {
  tagline: 'Adivina la palabra. O huye de ella.',
  chooseLanguage: 'Elige tu idioma',
  families: {
    find: 'Adivina la palabra',
    boards: 'Muchos tableros',
    twisted: 'El mundo al revés',
    clock: 'Contra reloj',
    own: 'Tus juegos',
  },
  states: {
    new: 'Sin jugar',
    playing: 'En curso',
    won: 'Victoria',
    lost: 'Derrota',
    'won-late': 'Victoria en otro día',
  },
  streak: (count) => `Racha de ${numbers.number(count)}`,
  practise: (game) => `Práctica: ${game}`,
  edit: (game) => `Cambiar o enviar: ${game}`,
  make: 'Crea el tuyo',
  makeLine: '¿Dúo con mentiras y siete letras? Adelante.',
  words: 'Palabras',
  modifiers: 'Modificadores',
  mode: 'Modo',
  unfinished: 'Sin terminar',
  dismiss: (round) => `Descartar: ${round}`,
};
