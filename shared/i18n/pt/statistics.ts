import type * as en from '../en/statistics';
import { counted } from './basics';

export const statistics: typeof en.statistics = {
  pages: { overview: 'Geral', statistics: 'Por jogo', milestones: 'Conquistas' },
  daysPlayed: 'Dias jogados',
  year: 'Seu ano',
  yearLine: (days) => `Você jogou em ${counted(days, 'dia', 'dias')} no último ano.`,
  yearHelp: 'Quanto mais forte a cor, mais vitórias no dia. Só com contorno, nenhuma.',
  lastWeek: 'Semana passada',
  week: {
    none: 'Você não jogou nessa semana.',
    dailies: (wins, played) =>
      `Você venceu ${wins} de ${counted(played, 'partida diária', 'partidas diárias')}.`,
    before: (wins, played) => `Na semana anterior, venceu ${wins} de ${played}.`,
    practice: (wins, played) => `No treino, venceu ${wins} de ${counted(played, 'partida', 'partidas')}.`,
    best: (game, score) => `Sua melhor vitória: ${game}, ${score}.`,
  },
  earned: (count, all) => `Você já tem ${count} de ${all}`,
  earnedHelp:
    'Desafios e listas próprias não dão conquistas. As de habilidade só valem em partidas sem ajuda.',
  game: 'Jogo',
  played: 'Partidas',
  wins: 'Vitórias',
  losses: 'Derrotas',
  unfinished: 'Inacabadas',
  winRate: 'Taxa de vitória',
  currentStreak: 'Sequência atual',
  longestStreak: 'Maior sequência',
  meanGuesses: 'Palpites por vitória',
  total: 'Pontuação total',
  high: 'Recorde',
  best: { total: 'Melhor partida', best: 'Melhor partida' },
  distribution: {
    win: 'Vitórias, por palpites',
    loss: 'Derrotas, por palpite',
    words: 'Partidas, por acertos',
  },
  others: { win: 'Perdeu', loss: 'Sobreviveu', words: '' },
  calendar: 'Partidas diárias',
  calendarHelp:
    'Escolha um dia para jogar ou rever. Os dias só com contorno foram vencidos depois e não contam para a sequência.',
  earlier: 'Mês anterior',
  later: 'Próximo mês',
  scores: 'Últimas pontuações',
  openers: 'Palavras iniciais favoritas',
  rounds: 'Partidas anteriores',
  more: 'Mostrar mais',
  noDailies: 'Suas listas não têm partidas diárias.',
  none: 'Nenhuma partida terminada ainda.',
  customNote: 'Desafios e partidas personalizadas não entram nas estatísticas.',
};
