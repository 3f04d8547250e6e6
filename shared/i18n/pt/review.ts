import type * as en from '../en/review';
import { all, counted, guesses, numbers, words } from './basics';

const { number, percent } = numbers;
const answers = (count: number): string => counted(count, 'resposta', 'respostas');
const chance = (share: number): string =>
  share > 0 && share < 0.001
    ? `menos de ${percent(0.001)}`
    : share > 0.999 && share < 1
      ? `mais de ${percent(0.999)}`
      : percent(share);
const often = (verb: string, share: number): string =>
  share === 1 ? `sempre ${verb}` : share === 0 ? `nunca ${verb}` : `${verb} em ${chance(share)} das vezes`;

export const review: typeof en.review = {
  working: 'O treinador está pensando',
  failed: 'O treinador não conseguiu analisar esta partida.',
  skill: 'Habilidade',
  luck: 'Sorte',
  flawless: 'Nenhum palpite foi desperdiçado.',
  costliest: (guess) => `O ${number(guess)}º palpite foi o que mais custou:`,
  answers: (before, after) =>
    `${number(before)} → ${counted(after, 'resposta possível', 'respostas possíveis')}`,
  likelyAnswers: (before, after) =>
    `${number(before)} → ${counted(after, 'resposta provável', 'respostas prováveis')}`,
  solved: (before) => `${number(before)} → acertou`,
  byBoard: 'Respostas que restam em cada tabuleiro',
  board: (board) => `Tabuleiro ${board + 1}`,
  agreed: 'O treinador concorda.',
  choice: 'Treinador:',
  reasons: {
    only: () => 'Era a única resposta que restava.',
    known: ({ board }) => `Era a única resposta que restava no tabuleiro ${board + 1}.`,
    'last-row': ({ among }) => `Só restava acertar. Esta era uma das ${number(among)} possíveis.`,
    'tells-apart': ({ among, mightBe }) =>
      mightBe
        ? `Podia ser a resposta e, se não fosse, as cores mostrariam qual das ${number(among)} era.`
        : `As cores mostram qual das ${answers(among)} é a certa.`,
    splits: ({ among, largest, mightBe }) =>
      `${mightBe ? 'Podia ser a resposta e, sejam' : 'Sejam'} quais forem as cores, sobram no máximo ${number(largest)} das ${answers(among)}.`,
    corners: ({ largest }) => `Para onde quer que a palavra fuja, deixa no máximo ${answers(largest)}.`,
    'might-solve': ({ board, among }) =>
      `Era uma das ${answers(among)} que restavam no tabuleiro ${board + 1}.`,
    narrows: ({ board, among, largest }) =>
      `No tabuleiro ${board + 1}, reduz ${answers(among)} a no máximo ${number(largest)}.`,
    safe: () => 'Não podia ser a resposta, então era uma palavra segura.',
    'no-safe-word': ({ among }) => `Era uma aposta: uma das ${number(among)} que podiam ser a resposta.`,
    'keeps-room': (reason) => `Em média, deixa ${words(reason.words)} para jogar depois.`,
    likely: (reason) => `Descontadas as mentiras, tinha ${chance(reason.chance)} de chance de acertar.`,
    'makes-sure': () => 'Confirma a resposta antes, caso alguma peça tenha mentido.',
    checks: ({ letters }) => `Testa ${all(letters)}, onde as respostas prováveis diferem.`,
  },
  costs: {
    winning: ({ played, best }) =>
      `Seu palpite ${often('vence', played)}. O do treinador ${often('vence', best)}.`,
    surviving: ({ played, best }) =>
      `Seu palpite ${often('sobrevive', played)}. O do treinador ${often('sobrevive', best)}.`,
    unaided: ({ played, best }) =>
      `Sem desfazer, seu palpite ${often('sobrevive', played)}. O do treinador ${often('sobrevive', best)}.`,
    'take-back': ({ played, best }) =>
      `Seu palpite ${often('sobrevive', played)}. Quem desfaz um palpite aqui ${often('sobrevive', best)}.`,
    slower: (cost) =>
      `Em média, seu palpite alonga a partida em cerca de ${number(Math.round(cost.guesses * 10) / 10)} ${cost.guesses < 1.95 ? 'jogada' : 'jogadas'}.`,
    'no-row-to-spare': () => 'Não havia palpite de sobra e o seu não era uma resposta possível.',
    'no-news': () => 'Seu palpite não tinha como descartar nenhuma resposta.',
    riskier: () => 'Seu palpite aumentou o risco de perder.',
  },
  unscored: {
    'already-lost': 'Sem nota: a essa altura, nenhuma palavra salvava a partida.',
    'unknown-answer': 'Sem nota: o treinador não conhecia esta resposta.',
  },
  since: {
    correction: 'Peças antigas já tinham dito a verdade, o que mudou a contagem.',
    hint: 'Você usou uma dica antes deste palpite.',
    'take-back': 'Você desfez um palpite, mas o que ele mostrou continua valendo.',
  },
  offList: 'Sua palavra combinava com as cores, mas não está na lista de onde saem as respostas.',
  widened: 'A resposta desta partida não está na lista do treinador, então ele também conta outras palavras.',
  unreviewed: (count) => `A análise termina aqui, a ${guesses(count)} do fim.`,
  left: 'Em jogo:',
  lies: (count) =>
    count === 0 ? 'Nenhuma peça mentiu.' : `${counted(count, 'peça mentiu', 'peças mentiram')}.`,
  murkier: 'As cores mostradas confundiram as pistas e mais palavras ficaram prováveis.',
  answerChance: (share) => `A resposta certa parecia ter ${chance(share)} de chance.`,
  trapClosed: 'A armadilha se fechou aqui',
  chart: 'Respostas que restam após cada palpite',
  chartOfBoards: 'Média de respostas por tabuleiro aberto',
  you: 'Você',
  coach: 'Treinador',
  method:
    'A habilidade compara seu palpite com o do treinador, pelo que dava para ver. A sorte diz quantas vezes as cores teriam sido piores. O treinador só conta palavras que podem ser a resposta; por isso os números são menores que os da partida, que contam o dicionário inteiro.',
};
