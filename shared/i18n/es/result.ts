import type * as en from '../en/result';
import { all, counted, guesses, numbers, words } from './basics';

const { number } = numbers;
const lies = (count: number): string => counted(count, 'mentira', 'mentiras');
const wordWas = (count: number): string => (count === 1 ? 'La palabra era' : 'Las palabras eran');

export const result: typeof en.result = {
  wonIn: (count) => (count === 1 ? 'Acertaste a la primera' : `Acertaste en ${guesses(count)}`),
  wordsSolved: (count) => `Acertaste ${words(count)}`,
  outcomes: {
    lost: 'No quedan intentos',
    'gave-up': 'Te rendiste',
    survived: 'Sobreviviste',
    found: 'Acertaste… y perdiste',
    cornered: 'Sin salida',
    timeout: 'Se acabó el tiempo',
  },
  outcomeTags: {
    won: 'Victoria',
    lost: 'Derrota',
    survived: 'A salvo',
    found: 'En la trampa',
    cornered: 'Sin salida',
    timeout: 'Sin tiempo',
  },
  result: {
    again: 'Jugar otra vez',
    share: 'Compartir',
    closeCall: '¡Por poco!',
    wordWas,
    answers: (list) => `${wordWas(list.length)} ${all(list)}.`,
    missed: (list) => `${list.length === 1 ? 'Te faltó' : 'Te faltaron'} ${all(list)}.`,
    cornered: 'Era la única palabra que quedaba por jugar.',
    narrowest: (count) => `En el peor momento ${count === 1 ? 'quedaba' : 'quedaban'} ${words(count)}.`,
    takeBacks: (count) =>
      count === 0 ? 'Ningún intento deshecho' : counted(count, 'intento deshecho', 'intentos deshechos'),
    liesMarked: 'Las casillas con la esquina rota mintieron.',
    liesCaught: (caught, told) => (caught === 0 ? lies(told) : `Mentiras descubiertas: ${caught} de ${told}`),
    downTo: (count) => `Margen mínimo: ${words(count)}`,
    streakEnded: (count) => `Se acabó tu racha de ${number(count)}`,
    longestStreak: (count) => `Racha de ${number(count)}, tu récord`,
    personalBest: 'Récord personal',
    bestRun: (count) => `Mejor serie: ${words(count)}`,
    milestone: (name) => `Logro: ${name}`,
    coach: {
      beaten: (count) => `Le ganaste al entrenador, que necesitó ${number(count)}.`,
      matched: () => 'Empataste con el entrenador.',
      ahead: (count) => `El entrenador acertó en ${number(count)}.`,
      lost: () => 'El entrenador perdió esta partida.',
      survived: () => 'El entrenador sobrevivió a esta partida.',
    },
    par: (par) => `Meta: ${par}`,
    againstPar: (par, over) =>
      over === 0
        ? `La meta era ${par}: empataste con el entrenador.`
        : `La meta era ${par}: usaste ${guesses(Math.abs(over))} ${over < 0 ? 'menos' : 'más'}.`,
    lookUp: (word) => `Buscar ${word} en el navegador`,
    modelWritten: 'escrita por IA',
    nextDaily: (time) => `Próxima partida diaria en ${time}`,
    newDaily: 'Jugar la partida de hoy',
    copied: 'Resultado copiado',
    pictureCopied: 'Imagen copiada',
    copyFailed: 'No se pudo copiar la imagen',
    scoreLines: {
      base: () => 'Acierto',
      guesses,
      time: (seconds) => `${seconds} s de sobra`,
      lies,
      hints: (count) => counted(count, 'pista', 'pistas'),
      streak: (count) => `Racha de ${number(count)}`,
      loss: () => 'Derrota',
    },
  },
};
