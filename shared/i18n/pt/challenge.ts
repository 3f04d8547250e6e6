import type * as en from '../en/challenge';

export const challenge: typeof en.challenge = {
  thisRound: 'Com esta partida',
  thisRoundLine: 'A pessoa recebe as mesmas palavras, regras e mentiras.',
  ownWord: 'Com uma palavra sua',
  wordsLabel: (count) => (count === 1 ? 'Sua palavra' : `Suas ${count} palavras`),
  make: 'Criar código',
  show: 'Mostrar a palavra',
  playHere: 'Jogar aqui mesmo',
  copyCode: 'Copiar código',
  copyLink: 'Copiar link',
  copied: 'Copiado',
  codeLabel: 'Código ou link de um desafio, jogo ou lista de palavras',
  codeLine: 'A partida atual fica guardada e você pode voltar a ela depois.',
  play: 'Jogar',
};
