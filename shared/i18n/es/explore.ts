import type * as en from '../en/explore';
import { sentence } from '../format';
import { any, counted, words } from './basics';
import { launchProblems } from './launch';
import { round } from './round';

export const explore: typeof en.explore = {
  open: 'Ver en detalle',
  playOn: 'Jugar desde aquí',
  playOnLine: 'Repite esta fila. No queda registro.',
  whatIf: 'Y si hubiera jugado…',
  try: 'Probar',
  before: (count) => `Había ${counted(count, 'respuesta posible', 'respuestas posibles')}`,
  groups: (word, count) =>
    count === 1
      ? `Con ${word} queda un solo grupo`
      : `${word} las reparte en ${counted(count, 'grupo', 'grupos')}`,
  groupSize: words,
  actual: 'lo que pasó',
  wouldBe: 'lo que habría pasado',
  moreGroups: (count) => `Mostrar ${counted(count, 'grupo más', 'grupos más')}`,
  elsewhere: {
    title: 'Analizar una partida de otro juego',
    line: 'De un periódico o del teléfono, con uno o varios tableros. No queda registro.',
    answers: 'La respuesta, o una por tablero',
    guesses: 'Tus intentos, en orden',
    problems: {
      answers: ({ problem }) => sentence(launchProblems, problem),
      boards: ({ counts }) => `Escribe una respuesta por tablero: ${any(counts.map(String))} palabras.`,
      'no-guesses': () => 'Escribe los intentos en el orden en que los jugaste.',
      refused: ({ guess, value, reason }) =>
        `Intento ${guess}, «${value}». ${sentence(round.refusals, reason)}.`,
      'wrong-length': ({ guess, value }) =>
        `El intento ${guess}, «${value}», no tiene la longitud de la respuesta.`,
      'too-late': ({ guess, value }) => `La partida terminó antes del intento ${guess}, «${value}».`,
    },
  },
};
