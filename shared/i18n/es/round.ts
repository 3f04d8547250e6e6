import type * as en from '../en/round';
import { all, any, counted, guesses, nth, numbers, points, remain, words } from './basics';

const { number } = numbers;
const times = (count: number): string => counted(count, 'vez', 'veces');

export const round: typeof en.round = {
  close: 'Cerrar',
  titled: (heading, subject) => `${heading}: ${subject}`,
  board: (index) => `Tablero ${index}`,
  row: (index) => `Fila ${index}`,
  keyboard: 'Teclado',
  keys: {
    enter: 'Enter',
    backspace: 'Borrar',
    space: 'Espacio',
    escape: 'Esc',
    ctrl: 'Ctrl',
    shift: 'Mayús',
    pageUp: 'Re Pág',
    pageDown: 'Av Pág',
  },
  marks: {
    clues: {
      correct: 'correcta',
      present: 'en otro lugar',
      absent: 'no está',
      spent: 'agotada',
      vowel: 'vocal',
    },
    obligations: {
      correct: 'fija',
      present: 'debe moverse',
      absent: 'eliminada',
      spent: 'agotada',
      vowel: 'vocal',
    },
  },
  tile: {
    empty: 'vacía',
    suspect: 'sospechosa',
    hint: 'pista',
    lied: { correct: 'fingía ser correcta', present: 'fingía ir en otro lugar', absent: 'fingía no estar' },
    lockedTo: (letter) => `aquí va fija la ${letter}`,
    known: (letter) => `aquí va la ${letter}`,
  },
  refusals: {
    short: () => 'Faltan letras',
    unknown: () => 'No está en el diccionario',
    uncommon: () => 'Existe, pero aquí solo valen palabras comunes',
    repeated: () => 'Ya jugaste esa palabra',
    scrambled: () => 'Teclado loco: usa las teclas en pantalla, o las flechas y Espacio',
    foreign: ({ letter }) => `Estas palabras no llevan ${letter}. Cambia de teclado o usa el de la pantalla`,
    'no-hint-slot': () => 'La pista necesita una casilla vacía cuya letra no sepas',
    locked: ({ letter, slot }) => `La ${letter} está fija en la ${nth(slot)} casilla`,
    dead: ({ letter, slot }) => `La ${letter} está eliminada: cambia la ${nth(slot)} letra`,
    'must-move': ({ letter, slots }) => `La ${letter} debe pasar a la ${any(slots.map(nth))} casilla`,
    'move-one': ({ letters }) => `Mueve ${any(letters.map((letter) => `la ${letter}`))} a una casilla nueva`,
    'in-slot': ({ letter, slot }) => `La ${nth(slot)} letra debe ser ${letter}`,
    'not-in-slot': ({ letter, slot }) => `La ${nth(slot)} letra no puede ser ${letter}`,
    'at-least': ({ letter, count }) =>
      count === 1
        ? `La palabra debe llevar la ${letter}`
        : `La palabra debe llevar ${times(count)} la ${letter}`,
    'at-most': ({ letter, count }) =>
      count === 0 ? `La palabra no lleva ${letter}` : `La palabra solo lleva ${times(count)} la ${letter}`,
  },
  waiting: 'El cambio se aplica en la próxima partida',
  assisted: 'Con ayuda',
  clue: 'Definición',

  boards: {
    all: 'Todos los tableros',
    solved: (count, of) => `${count} de ${of} resueltos`,
    spare: (count) =>
      count < 0 ? `${count === -1 ? 'Falta' : 'Faltan'} ${guesses(-count)}` : `${guesses(count)} de margen`,
    covered: 'Resuelve el tablero anterior para ver este',
    headStart: 'Jugada automática',
    solvedWith: (word, guess) => `${word}, resuelto en el intento ${guess}`,
    missed: (word) => `${word}, sin resolver`,
    nothingKnown: 'ninguna letra descubierta',
    placed: (letter, slot) => `la ${letter} es la ${nth(slot)}`,
    loose: (letter, slots) => `la ${letter} es la ${any(slots.map(nth))}`,
    fits: 'tu palabra encaja',
  },
  chase: {
    hiding: (count) => `Escondida entre ${words(count)}`,
    cornered: '¡Acorralada! Solo queda una palabra',
    dodged: (from, to) => `Se escapó: de ${words(from)} a ${number(to)}`,
    caught: '¡Atrapada!',
    unmoved: 'Ni tuvo que moverse',
  },
  takeBacks: {
    button: (left) => `Deshacer (${left})`,
    done: 'Intento deshecho',
    cornered: '¡Sin salida! Deshaz el intento o ríndete',
    giveIn: 'Rendirse',
  },
  giveUp: {
    title: '¿Te rindes?',
    loss: 'La partida cuenta como derrota y verás la respuesta.',
    run: (count) =>
      count === 0
        ? 'La serie termina aquí, sin aciertos.'
        : `La serie termina aquí. Te quedas con ${words(count)}.`,
    daily: 'Esta partida diaria no se puede repetir.',
    streak: (count) => `Pierdes tu racha de ${number(count)}.`,
    points: (count) => `Te cuesta ${points(count)}.`,
    confirm: 'Rendirse',
    cancel: 'Seguir jugando',
  },

  wordsLeft: (count) => `${remain(count)} ${words(count)}`,
  pool: {
    left: (count) => (count === 1 ? 'palabra posible' : 'palabras posibles'),
    filter: 'Filtrar: ado o c_s',
    live: 'Aún en juego',
    rare: 'Palabras más raras',
    struckBy: (guess, word) => (word === null ? `Fuera en el intento ${guess}` : `Fuera por ${word}`),
    matching: (count, of) => `${number(count)} de ${number(of)}`,
    unlisted: (count) => `${number(count)} sin mostrar`,
    noMatch: 'No coincide ninguna palabra en juego.',
    onlyRare: 'Ninguna palabra común.',
    trusts: 'No cuentan las filas que aún pueden mentir',
  },

  clock: 'Tiempo restante',
  clockWaits: 'El reloj arranca con tu primera letra',
  paused: 'En pausa',
  resume: 'Continuar',
  hintIn: (seconds) => `Pista en ${seconds} s`,
  noHints: 'No quedan pistas',
  nextWord: 'Más tiempo y otra palabra',
  speech: {
    correction: (row, slot, tile) => `Corrección en la fila ${row}, ${nth(slot)} letra: ${tile}.`,
    hint: (letter, slot) => `Pista: la ${nth(slot)} letra es la ${letter}.`,
    hintReady: 'Hay una pista disponible.',
    secondsLeft: (seconds) => `${remain(seconds)} ${counted(seconds, 'segundo', 'segundos')}.`,
    solved: (boards) =>
      boards.length === 1 ? `Tablero ${all(boards)} resuelto.` : `Tableros ${all(boards)} resueltos.`,
    gained: (boards) =>
      `Nuevas letras colocadas en ${boards.length === 1 ? 'el tablero' : 'los tableros'} ${all(boards)}.`,
    gainedMany: (count) => `Nuevas letras colocadas en ${count} tableros.`,
  },
};
