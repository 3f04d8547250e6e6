import type * as en from '../en/explore';
import { sentence } from '../format';
import { any, counted, words } from './basics';
import { launchProblems } from './launch';
import { round } from './round';

export const explore: typeof en.explore = {
  open: 'Ver de perto',
  playOn: 'Jogar a partir daqui',
  playOnLine: 'Tente esta linha de novo. Nada fica registrado.',
  whatIf: 'E se eu tivesse jogado…',
  try: 'Testar',
  before: (count) => counted(count, 'resposta era possível', 'respostas eram possíveis'),
  groups: (word, count) => `${word} as separa em ${counted(count, 'grupo', 'grupos')}`,
  groupSize: words,
  actual: 'o que aconteceu',
  wouldBe: 'o que teria acontecido',
  moreGroups: (count) => `Mostrar mais ${counted(count, 'grupo', 'grupos')}`,
  elsewhere: {
    title: 'Analisar uma partida de outro jogo',
    line: 'De um jornal ou do celular, com um tabuleiro ou vários. Nada fica registrado.',
    answers: 'A resposta, ou uma para cada tabuleiro',
    guesses: 'Seus palpites, na ordem',
    problems: {
      answers: ({ problem }) => sentence(launchProblems, problem),
      boards: ({ counts }) => `Digite uma resposta para cada tabuleiro: ${any(counts.map(String))} palavras.`,
      'no-guesses': () => 'Digite os palpites, na ordem em que foram jogados.',
      refused: ({ guess, value, reason }) =>
        `Palpite ${guess}, “${value}”: ${sentence(round.refusals, reason)}.`,
      'wrong-length': ({ guess, value }) => `O palpite ${guess}, “${value}”, não tem o tamanho da resposta.`,
      'too-late': ({ guess, value }) => `A partida acabou antes do palpite ${guess}, “${value}”.`,
    },
  },
};
