import type * as en from '../en/games';

export const games: typeof en.games = {
  classic: { name: 'Clássico', line: (rows) => `Descubra a palavra em ${rows} palpites.` },
  duo: { name: 'Duo', line: (rows) => `Duas palavras em ${rows} palpites.` },
  quad: { name: 'Quarteto', line: (rows) => `Quatro palavras em ${rows} palpites.` },
  reverse: { name: 'OMRET', line: (rows) => `Sobreviva a ${rows} palpites sem acertar.` },
  liar: { name: 'Mentiroso', line: () => 'O tempo corre e as peças mentem.' },
  'liar-hard': { name: 'Mentiroso Difícil', line: () => 'Metade do tempo e mais mentiras.' },
  endless: { name: 'Mentiroso Sem Fim', line: () => 'Cada acerto rende mais tempo.' },
  evasive: { name: 'Fujão', line: () => 'A palavra vive fugindo. Encurrale-a.' },
  octo: { name: 'Octeto', line: (rows) => `Oito palavras em ${rows} palpites.` },
  'boards-16': { name: 'Dezesseis', line: (rows) => `16 palavras em ${rows} palpites.` },
  'boards-32': { name: 'Trinta e Dois', line: (rows) => `32 palavras em ${rows} palpites.` },
  sequence: { name: 'Fila', line: () => 'Quatro palavras, uma de cada vez.' },
  rescue: { name: 'Resgate', line: () => 'Salve um Quarteto que começou mal.' },
  sprint: { name: 'Corrida', line: () => 'Uma palavra atrás da outra, sem mentiras.' },
  twist: { name: 'Surpresa', line: () => 'Um jogo diferente a cada dia.' },
};

export const names: typeof en.names = {
  ownGame: 'Jogo personalizado',
  kinds: {
    daily: 'Partida diária',
    archive: 'Dia anterior',
    practice: 'Treino',
    custom: 'Personalizada',
    challenge: 'Desafio',
    replay: 'Sem registro',
  },
  dayNumber: (day) => `nº ${day}`,
  rules: {
    'keep-found': {
      name: 'Modo difícil',
      line: 'Letras certas ficam no lugar e as já descobertas precisam ser usadas.',
    },
    'every-clue': {
      name: 'Respeitar todas as pistas',
      line: 'Só vale palavra que ainda possa ser a resposta.',
    },
    'common-only': {
      name: 'Só palavras comuns',
      line: 'Só valem palavras do dia a dia: até cinco letras, só as da lista de respostas. Bem mais difícil.',
    },
    'ambers-move': { name: 'Mover todas as amarelas', line: 'Com a regra desligada, basta mover uma delas.' },
    'take-backs': { name: 'Voltar atrás', line: 'Desfaça até três palpites, menos o que acertou a palavra.' },
  },
  anyAmber: 'Basta uma amarela',
  modifiers: {
    flashlight: { name: 'Lanterna', line: 'Só os dois últimos palpites ficam à vista.' },
    scramble: { name: 'Embaralhado', line: 'Só vale o teclado da tela, que se embaralha a cada palpite.' },
    abjad: { name: 'Abjad', line: 'As vogais não dão pista.' },
  },
};
