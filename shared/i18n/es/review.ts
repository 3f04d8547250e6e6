import type * as en from '../en/review';
import { all, counted, guesses, numbers, words } from './basics';

const { number, percent } = numbers;
const answers = (count: number): string => counted(count, 'respuesta', 'respuestas');
const chance = (share: number): string =>
  share > 0 && share < 0.001
    ? `menos del ${percent(0.001)}`
    : share > 0.999 && share < 1
      ? `más del ${percent(0.999)}`
      : `el ${percent(share)}`;
const often = (verb: string, share: number): string =>
  share === 1
    ? `${verb} siempre`
    : share === 0
      ? `no ${verb} nunca`
      : `${verb} ${chance(share)} de las veces`;

export const review: typeof en.review = {
  working: 'El entrenador está pensando',
  failed: 'El entrenador no pudo analizar esta partida.',
  skill: 'Habilidad',
  luck: 'Suerte',
  flawless: 'No desperdiciaste ningún intento.',
  costliest: (guess) => `El intento más caro fue el ${number(guess)}:`,
  answers: (before, after) =>
    `${number(before)} → ${counted(after, 'respuesta posible', 'respuestas posibles')}`,
  likelyAnswers: (before, after) =>
    `${number(before)} → ${counted(after, 'respuesta probable', 'respuestas probables')}`,
  solved: (before) => `${number(before)} → acierto`,
  byBoard: 'Respuestas que quedan en cada tablero',
  board: (board) => `Tablero ${board + 1}`,
  agreed: 'El entrenador está de acuerdo.',
  choice: 'Entrenador:',
  reasons: {
    only: () => 'Era la única respuesta que quedaba.',
    known: ({ board }) => `Era la única respuesta que quedaba en el tablero ${board + 1}.`,
    'last-row': ({ among }) => `Ya solo valía acertar, y esta era una de las ${number(among)} posibles.`,
    'tells-apart': ({ among, mightBe }) =>
      mightBe
        ? `Podía ser la respuesta y, si no, sus colores dicen cuál de las ${number(among)} es.`
        : `Sus colores dicen cuál de las ${answers(among)} es la buena.`,
    splits: ({ among, largest, mightBe }) =>
      `${mightBe ? 'Podía ser la respuesta y, salgan' : 'Salgan'} los colores que salgan, deja como mucho ${number(largest)} de las ${answers(among)}.`,
    corners: ({ largest }) => `Huya adonde huya la palabra, deja como mucho ${answers(largest)}.`,
    'might-solve': ({ board, among }) =>
      `Era una de las ${answers(among)} que quedaban en el tablero ${board + 1}.`,
    narrows: ({ board, among, largest }) =>
      `En el tablero ${board + 1}, reduce ${answers(among)} a ${number(largest)} como mucho.`,
    safe: () => 'No podía ser la respuesta, así que no había riesgo.',
    'no-safe-word': ({ among }) =>
      `Era una apuesta: una de las ${number(among)} que podían ser la respuesta.`,
    'keeps-room': (reason) => `En promedio, deja ${words(reason.words)} para seguir jugando.`,
    likely: (reason) =>
      `Contando con las mentiras, tenía ${chance(reason.chance)} de probabilidades de acertar.`,
    'makes-sure': () => 'Confirma antes la respuesta, por si alguna casilla ha mentido.',
    checks: ({ letters }) =>
      `Prueba ${all(letters.map((letter) => `la ${letter}`))}, donde difieren las respuestas probables.`,
  },
  costs: {
    winning: ({ played, best }) =>
      `Tu intento ${often('gana', played)}. El del entrenador ${often('gana', best)}.`,
    surviving: ({ played, best }) =>
      `Tu intento ${often('sobrevive', played)}. El del entrenador ${often('sobrevive', best)}.`,
    unaided: ({ played, best }) =>
      `Sin deshacer nada, tu intento ${often('sobrevive', played)}. El del entrenador ${often('sobrevive', best)}.`,
    'take-back': ({ played, best }) =>
      `Tu intento ${often('sobrevive', played)}. Si en su lugar deshaces uno, ${often('sobrevives', best)}.`,
    slower: (cost) => `En promedio, tu jugada cuesta ${guesses(Math.round(cost.guesses * 10) / 10)} más.`,
    'no-row-to-spare': () => 'No sobraba ningún intento, y el tuyo no era una respuesta posible.',
    'no-news': () => 'Tu intento no podía descartar ninguna respuesta.',
    riskier: () => 'Tu intento aumentó el riesgo de perder.',
  },
  unscored: {
    'already-lost': 'Sin nota: ninguna palabra podía salvar ya la partida.',
    'unknown-answer': 'Sin nota: el entrenador no conocía esta respuesta.',
  },
  since: {
    correction: 'Las casillas antiguas ya habían dicho la verdad, y eso cambió la cuenta.',
    hint: 'Usaste una pista antes de este intento.',
    'take-back': 'Deshiciste un intento, pero lo que mostró sigue contando.',
  },
  offList: 'Tu palabra encajaba con los colores, pero no está en la lista de la que salen las respuestas.',
  widened:
    'La respuesta de esta partida no está en la lista del entrenador, así que también cuenta otras palabras.',
  unreviewed: (count) => `El análisis se detiene aquí, a ${guesses(count)} del final.`,
  left: 'En juego:',
  lies: (count) =>
    count === 0 ? 'Ninguna casilla mintió.' : `${counted(count, 'casilla mintió', 'casillas mintieron')}.`,
  murkier: 'Los colores que viste confundían, y más palabras pasaron a ser probables.',
  answerChance: (share) => `La respuesta real parecía tener ${chance(share)} de probabilidades.`,
  trapClosed: 'Aquí se cerró la trampa',
  chart: 'Respuestas que quedan tras cada intento',
  chartOfBoards: 'Promedio de respuestas por tablero abierto',
  you: 'Tú',
  coach: 'Entrenador',
  method:
    'La habilidad compara tu intento con el del entrenador, según lo que podías ver. La suerte indica cuántas veces habrían salido peores colores. El entrenador solo cuenta las palabras que pueden ser respuesta; por eso sus cifras son menores que las de la partida, que abarcan todo el diccionario.',
};
