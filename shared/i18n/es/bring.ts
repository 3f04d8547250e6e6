import { MOST_BROUGHT } from '../../records/balance';
import type * as en from '../en/bring';
import { counted, numbers, rounds } from './basics';

const { number } = numbers;
const wins = (count: number): string => counted(count, 'victoria', 'victorias');

export const bring: typeof en.bring = {
  title: 'Trae tu racha',
  offer: '¿Vienes de otro juego? Trae tu racha',
  line: 'Copia las cifras de tus estadísticas de Wordle, La palabra del día o un juego parecido. Tu racha sigue aquí con tu próxima partida diaria.',
  json: 'Leerlas de un JSON',
  paste: 'Pega aquí el JSON',
  open: 'Abrir archivo…',
  total: (won, lost) => `${wins(won)} y ${counted(lost, 'derrota', 'derrotas')}`,
  keep: 'Traer',
  replace: 'Reemplazar',
  change: 'Cambiar o quitar',
  remove: 'Quitar',
  brought: (played, streak) =>
    `Incluye lo que trajiste de otro juego: ${rounds(played)} y una racha de ${number(streak)}.`,
  count: (played) => `${number(played)} de otro juego`,
  problems: {
    'not-a-count': ({ value }) => `«${value}» no es un número entero entre 0 y ${number(MOST_BROUGHT)}.`,
    'nothing-played': () => 'Indica cuántas partidas jugaste.',
    'wins-over-played': (all) =>
      `Las filas suman ${wins(all.wins)}, pero solo jugaste ${rounds(all.played)}.`,
    'longest-over-wins': (all) => `No puede haber una racha de ${number(all.longest)} con ${wins(all.wins)}.`,
    'streak-over-longest': ({ streak, longest }) =>
      `Tu racha actual (${number(streak)}) supera tu mejor racha (${number(longest)}).`,
    'not-json': () => 'Eso no es un JSON, o está incompleto. También puedes escribir las cifras.',
    'no-figures': () => 'Letrap no reconoce ahí ninguna estadística. También puedes escribir las cifras.',
    several: () => 'Ahí hay estadísticas de varios juegos. Pégalas por separado.',
    'wins-differ': (all) =>
      `El JSON indica ${wins(all.stated)}, pero sus filas suman ${number(all.wins)}. Revisa las cifras de abajo.`,
    'other-rows': ({ found, wanted }) =>
      `Sus victorias se reparten en ${counted(found, 'fila', 'filas')} y este juego tiene ${wanted}. ¿Es el juego correcto?`,
  },
};
