import { MOST_BROUGHT } from '../../records/balance';
import type * as en from '../en/bring';
import { counted, numbers } from './basics';

const { number } = numbers;
const wins = (count: number): string => counted(count, 'vitória', 'vitórias');
const games = (count: number): string => counted(count, 'partida', 'partidas');

export const bring: typeof en.bring = {
  title: 'Traga sua sequência',
  offer: 'Veio de outro jogo? Traga sua sequência',
  line: 'Copie os números das estatísticas do Termo, do Wordle ou de um jogo parecido. Sua sequência continua na próxima partida diária aqui.',
  json: 'Ler de um JSON',
  paste: 'Cole o JSON aqui',
  open: 'Abrir arquivo…',
  total: (won, lost) => `${wins(won)} e ${counted(lost, 'derrota', 'derrotas')}`,
  keep: 'Trazer',
  replace: 'Substituir',
  change: 'Alterar ou remover',
  remove: 'Remover',
  brought: (played, streak) =>
    `Inclui o que você trouxe de outro jogo: ${games(played)} e uma sequência de ${number(streak)}.`,
  count: (played) => `${number(played)} de outro jogo`,
  problems: {
    'not-a-count': ({ value }) => `“${value}” não é um número inteiro de 0 a ${number(MOST_BROUGHT)}.`,
    'nothing-played': () => 'Informe quantas partidas você jogou.',
    'wins-over-played': (all) =>
      `Os palpites somam ${wins(all.wins)}, mas você só jogou ${games(all.played)}.`,
    'longest-over-wins': (all) =>
      `Não dá para ter uma sequência de ${number(all.longest)} com ${wins(all.wins)}.`,
    'streak-over-longest': ({ streak, longest }) =>
      `A sequência atual (${number(streak)}) passa da sua maior sequência (${number(longest)}).`,
    'not-json': () => 'Isso não é um JSON, ou está cortado. Se preferir, digite os números.',
    'no-figures': () => 'O Letrap não reconheceu nenhuma estatística aí. Se preferir, digite os números.',
    several: () => 'Há estatísticas de mais de um jogo aí. Cole um jogo de cada vez.',
    'wins-differ': (all) =>
      `O JSON fala em ${wins(all.stated)}, mas os palpites somam ${number(all.wins)}. Confira os números abaixo.`,
    'other-rows': ({ found, wanted }) =>
      `As vitórias vêm em ${found} faixas de palpites e este jogo tem ${wanted}. É o jogo certo?`,
  },
};
