import type * as en from '../en/today';
import { counted } from './basics';

export const today: typeof en.today = {
  title: 'Hoje',
  progress: (done, all) => `Você jogou ${done} de ${all}`,
  start: (game) => `Jogar ${game}`,
  next: (game) => `Próximo: ${game}`,
  summary: 'Ver seu dia',
  empty: 'Marque com a estrela os jogos que você quer jogar todo dia.',
  more: 'Mais jogos',
  moreLine: 'Marque a estrela para pôr um jogo no seu dia.',
  pin: (game) => `No meu dia: ${game}`,
  won: (wins, played) => `${counted(wins, 'vitória', 'vitórias')} em ${played}`,
  verdicts: { all: 'Gabaritou!', some: 'Missão cumprida', none: 'Amanhã tem mais', open: 'Até agora' },
  nothing: 'Você ainda não terminou nenhuma partida diária hoje.',
  copy: 'Copiar',
  picture: 'Imagem',
  copied: 'Seu dia foi copiado',
};
