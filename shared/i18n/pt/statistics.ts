import type * as en from '../en/statistics';

export const statistics: typeof en.statistics = {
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
  noDailies: 'Uma lista sua não tem partidas diárias.',
  none: 'Nenhuma partida terminada ainda.',
  customNote: 'Desafios e partidas personalizadas não entram nas estatísticas.',
};
