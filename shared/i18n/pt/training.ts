import type * as en from '../en/training';
import { all, any, counted, guesses, nth, numbers, words } from './basics';

const { number } = numbers;
const answers = (count: number): string => counted(count, 'resposta possível', 'respostas possíveis');

export const training: typeof en.training = {
  lessons: {
    family: {
      name: 'Separe as parecidas',
      mistake: 'Chutar palavras parecidas, uma por uma',
      advice:
        'Quando as respostas só mudam em uma letra, jogue uma palavra que teste várias delas de uma vez.',
    },
    'known-letter': {
      name: 'Aproveite cada casa',
      mistake: 'Desperdiçar uma letra conhecida',
      advice: 'Uma letra não revela nada onde já foi descartada.',
    },
    'board-order': {
      name: 'Qual tabuleiro primeiro?',
      mistake: 'Deixar o tabuleiro fácil para depois',
      advice: 'Resolva o tabuleiro que está quase pronto. O mesmo palpite dá pistas de graça nos outros.',
    },
    'way-out': {
      name: 'Deixe uma saída',
      mistake: 'Ficar com poucas palavras para jogar',
      advice: 'Cada letra nova pode virar uma obrigação. Arrisque poucas e sobram mais palavras.',
    },
    lie: {
      name: 'Ache a mentira',
      mistake: 'Acreditar em uma peça falsa',
      advice: 'Quando uma peça não bate com todas as outras, desconfie dela.',
    },
    finishing: {
      name: 'Vá na resposta',
      mistake: 'Testar letras na hora de responder',
      advice: 'Com uma ou duas respostas, ou na última linha, jogue uma palavra que possa vencer.',
    },
    narrowing: {
      name: 'Divida as opções',
      mistake: 'Deixar muitas respostas em aberto',
      advice: 'Escolha letras que algumas respostas têm e outras não.',
    },
  },
  hints: {
    family: ({ pattern, letters }) => `A letra que falta em ${pattern} pode ser ${any(letters)}.`,
    'known-letter': () => 'Não repita letra descartada nem ponha uma de volta onde já falhou.',
    'board-order': ({ board, among }) => `O tabuleiro ${board + 1} só tem ${answers(among)}.`,
    'way-out': () => 'Procure uma palavra com o mínimo de letras novas.',
    lie: ({ row, slot, letter }) => `Desconfie do ${letter} da linha ${row + 1}, na ${nth(slot)} casa.`,
    finishing: () => 'Jogue uma palavra que combine com todas as pistas.',
    narrowing: ({ among }) => `Pense em algumas das ${answers(among)} e nas letras em que elas diferem.`,
  },
  slips: {
    family: ({ word, pattern, letters }) =>
      `${word} testa só uma das ${number(letters.length)} respostas que cabem em ${pattern}.`,
    'known-letter': ({ word, letters }) =>
      `${word} põe ${all(letters)} onde já se sabia que não ${letters.length === 1 ? 'cabia' : 'cabiam'}.`,
    'board-order': ({ word, board, among }) =>
      `${word} não resolve o tabuleiro ${board + 1}, que só tem ${answers(among)}.`,
    'way-out': (slip) => `Em média, ${slip.word} deixa só ${words(slip.words)} para jogar depois.`,
    lie: ({ word, row, slot, letter }) =>
      `${word} acredita no ${letter} da linha ${row + 1}, na ${nth(slot)} casa, que muito provavelmente mente.`,
    finishing: ({ word }) => `${word} não podia ser a resposta.`,
    narrowing: ({ word, among, largest }) =>
      `${word} pode deixar de pé ${number(largest)} das ${answers(among)}.`,
  },
  preparing: 'O treinador está preparando os exercícios de hoje',
  failed: 'O treinador não conseguiu preparar os exercícios de hoje.',
  notJudged: 'O treinador não conseguiu avaliar essa palavra.',
  today: 'Exercícios de hoje',
  puzzle: (count) => `Exercício ${count}`,
  outcomes: { passed: 'acertou', missed: 'errou' },
  own: (date) => `Da sua partida de ${date}`,
  stock: 'Do caderno do treinador',
  back: 'De volta para outra tentativa',
  tasks: {
    find: 'O que você jogaria agora?',
    survive: 'Fuja da resposta. O que você jogaria agora?',
    lies: 'Algumas peças podem mentir. O que você jogaria agora?',
  },
  rowsLeft: (count) => `${count === 1 ? 'Resta' : 'Restam'} ${guesses(count)}`,
  yourMove: 'Sua jogada',
  hint: 'Dica',
  reveal: 'Ver solução',
  good: (word) => `${word} é uma boa jogada`,
  poor: (word) => `Há jogada melhor que ${word}`,
  skill: (skill) => `Habilidade ${number(skill)}`,
  choice: (word) => `O treinador joga ${word}`,
  agreed: 'É também a jogada do treinador.',
  played: (word) => `Na partida, você jogou ${word}`,
  tempting: (word) => `A armadilha é ${word}`,
  possible: (list) => `Pode ser ${any(list)}.`,
  likely: (list) => `O mais provável é ser ${any(list)}.`,
  onBoard: (board, list) => `O tabuleiro ${board + 1} pode ser ${any(list)}.`,
  returns: (days) => `Este exercício volta daqui a ${number(days)} dias.`,
  again: 'Tentar outra',
  next: 'Próximo exercício',
  done: 'Por hoje é só. Amanhã tem mais três.',
  progress: {
    title: 'Habilidade e sorte',
    empty:
      'Depois que você terminar uma partida diária ou de treino, o treinador dá a nota enquanto você descansa.',
    basis: (count) =>
      count === 1
        ? 'Da sua última partida, de 0 a 99.'
        : `Média das suas últimas ${number(count)} partidas, de 0 a 99.`,
    chart: (skill, luck) => `Das mais antigas às mais novas. Habilidade: ${skill}. Sorte: ${luck}.`,
    commonest: 'Erro mais comum',
    times: (times, count) => `${counted(times, 'vez', 'vezes')} em ${counted(count, 'partida', 'partidas')}`,
    flawless: 'O treinador não achou nenhum vício para corrigir.',
  },
};
