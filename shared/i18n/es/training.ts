import type * as en from '../en/training';
import { all, any, counted, guesses, nth, numbers, remain, rounds, words } from './basics';

const { number } = numbers;
const answers = (count: number): string => counted(count, 'respuesta posible', 'respuestas posibles');

export const training: typeof en.training = {
  lessons: {
    family: {
      name: 'Separa las parecidas',
      mistake: 'Probar palabras parecidas una por una',
      advice:
        'Si las respuestas solo cambian en una letra, juega una palabra que pruebe varias de esas letras a la vez.',
    },
    'known-letter': {
      name: 'Aprovecha cada casilla',
      mistake: 'Desperdiciar una letra conocida',
      advice: 'Una letra no te dice nada donde ya quedó descartada.',
    },
    'board-order': {
      name: '¿Qué tablero va primero?',
      mistake: 'Dejar el tablero fácil para después',
      advice:
        'Resuelve el tablero que ya casi tienes. El mismo intento te da información gratis en los demás.',
    },
    'way-out': {
      name: 'Guárdate una salida',
      mistake: 'Quedarte con muy pocas palabras',
      advice: 'Cada letra nueva trae una obligación. Cuantas menos arriesgues, más palabras te quedan.',
    },
    lie: {
      name: 'Descubre la mentira',
      mistake: 'Creerle a una casilla falsa',
      advice: 'Si una casilla no encaja con todas las demás, desconfía de ella.',
    },
    finishing: {
      name: 'Ve a ganar',
      mistake: 'Probar letras cuando toca responder',
      advice: 'Con una o dos respuestas, o en la última fila, juega una palabra que pueda ganar.',
    },
    narrowing: {
      name: 'Divide y vencerás',
      mistake: 'Dejar demasiadas respuestas juntas',
      advice: 'Elige letras que estén en unas respuestas y en otras no.',
    },
  },
  hints: {
    family: ({ pattern, letters }) => `La letra que falta en ${pattern} puede ser ${any(letters)}.`,
    'known-letter': () => 'No uses letras descartadas ni repitas una donde ya falló.',
    'board-order': ({ board, among }) => `El tablero ${board + 1} solo tiene ${answers(among)}.`,
    'way-out': () => 'Busca una palabra con muy pocas letras nuevas.',
    lie: ({ row, slot, letter }) =>
      `Desconfía de la ${letter} de la fila ${row + 1}, en la ${nth(slot)} casilla.`,
    finishing: () => 'Juega una palabra que encaje con todos los colores.',
    narrowing: ({ among }) => `Piensa en algunas de las ${answers(among)} y en qué letras se diferencian.`,
  },
  slips: {
    family: ({ word, pattern, letters }) =>
      `${word} solo prueba una de las ${number(letters.length)} respuestas que encajan en ${pattern}.`,
    'known-letter': ({ word, letters }) =>
      `${word} pone ${all(letters.map((letter) => `la ${letter}`))} donde ya se sabía que no ${letters.length === 1 ? 'iba' : 'iban'}.`,
    'board-order': ({ word, board, among }) =>
      `${word} no puede resolver el tablero ${board + 1}, que solo tiene ${answers(among)}.`,
    'way-out': (slip) => `En promedio, ${slip.word} solo deja ${words(slip.words)} para seguir jugando.`,
    lie: ({ word, row, slot, letter }) =>
      `${word} confía en la ${letter} de la fila ${row + 1}, en la ${nth(slot)} casilla, que casi seguro miente.`,
    finishing: ({ word }) => `${word} no podía ser la respuesta.`,
    narrowing: ({ word, among, largest }) =>
      `${word} puede dejar en pie ${number(largest)} de las ${answers(among)}.`,
  },
  preparing: 'El entrenador prepara los ejercicios de hoy',
  failed: 'El entrenador no pudo preparar los ejercicios de hoy.',
  notJudged: 'El entrenador no pudo evaluar esa palabra.',
  today: 'Ejercicios de hoy',
  puzzle: (count) => `Ejercicio ${count}`,
  outcomes: { passed: 'resuelto', missed: 'fallado' },
  own: (date) => `De tu partida del ${date}`,
  stock: 'Del cuaderno del entrenador',
  back: 'Otra oportunidad',
  tasks: {
    find: '¿Qué jugarías ahora?',
    survive: 'Evita la respuesta. ¿Qué jugarías ahora?',
    lies: 'Puede haber mentiras. ¿Qué jugarías ahora?',
  },
  rowsLeft: (count) => `${remain(count)} ${guesses(count)}`,
  yourMove: 'Tu jugada',
  hint: 'Pista',
  reveal: 'Ver solución',
  good: (word) => `${word} es una buena jugada`,
  poor: (word) => `Hay algo mejor que ${word}`,
  skill: (skill) => `Habilidad ${number(skill)}`,
  choice: (word) => `El entrenador juega ${word}`,
  agreed: 'El entrenador jugaría lo mismo.',
  played: (word) => `En tu partida jugaste ${word}`,
  tempting: (word) => `La trampa es ${word}`,
  possible: (list) => `Puede ser ${any(list)}.`,
  likely: (list) => `Lo más probable es que sea ${any(list)}.`,
  onBoard: (board, list) => `En el tablero ${board + 1} puede ser ${any(list)}.`,
  returns: (days) => `Este ejercicio vuelve dentro de ${counted(days, 'día', 'días')}.`,
  again: 'Probar otra',
  next: 'Siguiente ejercicio',
  done: 'Es todo por hoy. Mañana habrá tres más.',
  progress: {
    title: 'Habilidad y suerte',
    empty:
      'Cuando termines una partida diaria o de práctica, el entrenador le pondrá nota mientras descansas.',
    basis: (count) =>
      count === 1
        ? 'De tu última partida, de 0 a 99.'
        : `Promedio de tus últimas ${rounds(count)}, de 0 a 99.`,
    chart: (skill, luck) => `De la más antigua a la más reciente. Habilidad: ${skill}. Suerte: ${luck}.`,
    commonest: 'Error más frecuente',
    times: (times, count) => `${counted(times, 'vez', 'veces')} en ${rounds(count)}`,
    flawless: 'El entrenador no ve ningún vicio que corregir.',
  },
};
