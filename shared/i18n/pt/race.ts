import type * as en from '../en/race';
import { guesses } from './basics';

const strengths: typeof en.race.strengths = {
  beginner: { name: 'Iniciante', line: 'Demora e esquece pistas.' },
  regular: { name: 'Experiente', line: 'Segue todas as pistas.' },
  master: { name: 'Mestre', line: 'O melhor do treinador.' },
};

export const race: typeof en.race = {
  title: 'Duelos',
  friend: 'Rival sem nome',
  coach: (strength) => `Treinador (${strengths[strength].name})`,
  strengths,
  verdicts: {
    won: (rival) => `Vitória contra ${rival}`,
    lost: (rival) => `Derrota para ${rival}`,
    tied: (rival) => `Empate com ${rival}`,
  },
  waiting: 'Começa junto com você',
  played: (rival, count) => `${rival} já deu ${guesses(count)}.`,
  finished: (rival, outcome) => `${rival} terminou: ${outcome}.`,
  yourTime: (time) => `Seu tempo: ${time}`,
  invitation: (name, round, score) =>
    name
      ? `${name} jogou Letrap ${round}: ${score}. Consegue fazer melhor?`
      : `Joguei Letrap ${round}: ${score}. Consegue fazer melhor?`,
  reply: (name, round, score) =>
    name
      ? `${name} aceitou seu duelo no Letrap ${round}: ${score}. Veja como foi:`
      : `Aceitei seu duelo no Letrap ${round}: ${score}. Veja como foi:`,
  asRace: 'Como duelo',
  invite: 'Copiar convite',
  inviteLine:
    'A pessoa joga esta partida ao lado do seu fantasma, que mostra suas cores no seu ritmo, sem as letras.',
  copyReply: 'Copiar resposta',
  copied: 'Copiado. Agora é só colar na conversa',
  tooLong: 'Copiado como desafio simples: a partida é longa demais para um duelo',
  yourName: 'Seu nome (opcional)',
  withCoach: 'Duelar com o treinador',
  withCoachLine: (game) => `Ele joga ${game} ao seu lado, com as mesmas palavras.`,
  rivals: 'Rivais',
  noRivals: 'Nenhum duelo ainda. Termine uma partida e envie por Jogo → Copiar convite para duelo.',
  columns: { rival: 'Rival', won: 'Vitórias', lost: 'Derrotas', tied: 'Empates', last: 'Último duelo' },
};
