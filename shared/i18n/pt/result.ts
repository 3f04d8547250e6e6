import type * as en from '../en/result';
import { all, counted, guesses, numbers, words } from './basics';

const { number } = numbers;

export const result: typeof en.result = {
  wonIn: (count) => (count === 1 ? 'Acertou de primeira' : `Acertou em ${guesses(count)}`),
  wordsSolved: (count) => `Acertou ${words(count)}`,
  outcomes: {
    lost: 'Acabaram os palpites',
    'gave-up': 'Você desistiu',
    survived: 'Você sobreviveu',
    found: 'Acertou… e perdeu',
    cornered: 'Sem saída',
    timeout: 'Acabou o tempo',
  },
  outcomeTags: {
    won: 'Vitória',
    lost: 'Derrota',
    survived: 'Sobreviveu',
    found: 'Caiu na armadilha',
    cornered: 'Sem saída',
    timeout: 'Tempo esgotado',
  },
  result: {
    again: 'Jogar de novo',
    share: 'Compartilhar',
    closeCall: 'Foi por pouco!',
    wordWas: (count) => (count === 1 ? 'A palavra era' : 'As palavras eram'),
    answers: (list) => `${list.length === 1 ? 'A palavra era' : 'As palavras eram'} ${all(list)}.`,
    missed: (list) => `${list.length === 1 ? 'Faltou' : 'Faltaram'} ${all(list)}.`,
    cornered: 'Era a única palavra que ainda dava para jogar.',
    narrowest: (count) => `No maior aperto, ${count === 1 ? 'restava' : 'restavam'} ${words(count)}.`,
    takeBacks: (count) =>
      count === 0 ? 'Nenhum palpite desfeito' : counted(count, 'palpite desfeito', 'palpites desfeitos'),
    liesMarked: 'As peças de canto rasgado mentiram.',
    liesCaught: (caught, told) =>
      caught === 0
        ? counted(told, 'mentira', 'mentiras')
        : `Pegou ${caught} de ${counted(told, 'mentira', 'mentiras')}`,
    downTo: (count) => `Menor folga: ${words(count)}`,
    streakEnded: (count) => `Fim da sua sequência de ${number(count)}`,
    longestStreak: (count) => `Sequência de ${number(count)}, seu recorde`,
    personalBest: 'Recorde pessoal',
    bestRun: (count) => `Seu recorde: ${words(count)}`,
    milestone: (name) => `Conquista: ${name}`,
    coach: {
      beaten: (count) => `Você ganhou do treinador, que precisou de ${number(count)}.`,
      matched: () => 'Você empatou com o treinador.',
      ahead: (count) => `O treinador acertou em ${number(count)}.`,
      lost: () => 'O treinador perdeu esta.',
      survived: () => 'O treinador sobreviveu a esta.',
    },
    par: (par) => `Meta ${par}`,
    againstPar: (par, over) =>
      over === 0
        ? `A meta era ${par}: você empatou com o treinador.`
        : `A meta era ${par}: você usou ${Math.abs(over)} a ${over < 0 ? 'menos' : 'mais'}.`,
    lookUp: (word) => `Ver ${word} no dicionário, pelo navegador`,
    modelWritten: 'escrita por IA',
    nextDaily: (time) => `Próxima partida diária em ${time}`,
    newDaily: 'Jogar a partida de hoje',
    copied: 'Resultado copiado',
    pictureCopied: 'Imagem copiada',
    copyFailed: 'Não foi possível copiar a imagem',
    scoreLines: {
      base: () => 'Acerto',
      guesses,
      time: (seconds) => `${seconds} s de sobra`,
      lies: (count) => counted(count, 'mentira', 'mentiras'),
      hints: (count) => counted(count, 'dica', 'dicas'),
      streak: (count) => `Sequência de ${number(count)}`,
      loss: () => 'Derrota',
    },
  },
};
