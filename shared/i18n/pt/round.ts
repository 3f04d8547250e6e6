import type * as en from '../en/round';
import { all, any, counted, guesses, letters, nth, numbers, points, words } from './basics';

const { number } = numbers;

export const round: typeof en.round = {
  close: 'Fechar',
  titled: (heading, subject) => `${heading}: ${subject}`,
  board: (index) => `Tabuleiro ${index}`,
  row: (index) => `Linha ${index}`,
  keyboard: 'Teclado',
  keys: {
    enter: 'Enter',
    backspace: 'Apagar',
    space: 'Espaço',
    escape: 'Esc',
    ctrl: 'Ctrl',
    shift: 'Shift',
    pageUp: 'PgUp',
    pageDown: 'PgDn',
  },
  marks: {
    clues: {
      correct: 'certa',
      present: 'em outro lugar',
      absent: 'ausente',
      spent: 'esgotada',
      vowel: 'vogal',
    },
    obligations: {
      correct: 'travada',
      present: 'precisa mudar',
      absent: 'morta',
      spent: 'esgotada',
      vowel: 'vogal',
    },
  },
  tile: {
    empty: 'vazia',
    suspect: 'suspeita',
    hint: 'dica',
    lied: {
      correct: 'tinha fingido estar certa',
      present: 'tinha fingido ser de outra casa',
      absent: 'tinha fingido não estar na palavra',
    },
    lockedTo: (letter) => `travada em ${letter}`,
    known: (letter) => `já se sabe que é ${letter}`,
  },
  refusals: {
    short: () => 'Faltam letras',
    unknown: () => 'Palavra inválida',
    uncommon: () => 'Essa existe, mas aqui só valem palavras comuns',
    repeated: () => 'Você já jogou essa palavra',
    scrambled: () => 'Embaralhado: use o teclado da tela ou as setas e o Espaço',
    foreign: ({ letter }) => `Estas palavras não têm ${letter}. Troque de teclado ou use o da tela`,
    'no-hint-slot': () => 'A dica precisa de uma casa vazia cuja letra você não saiba',
    locked: ({ letter, slot }) => `A ${nth(slot)} letra está travada em ${letter}`,
    dead: ({ letter, slot }) => `A letra ${letter} está morta: troque a ${nth(slot)} letra`,
    'must-move': ({ letter, slots }) => `O ${letter} precisa ir para a ${any(slots.map(nth))} casa`,
    'move-one': (detail) => `Leve ${any(detail.letters)} para uma casa nova`,
    'in-slot': ({ letter, slot }) => `A ${nth(slot)} letra precisa ser ${letter}`,
    'not-in-slot': ({ letter, slot }) => `A ${nth(slot)} letra não pode ser ${letter}`,
    'at-least': ({ letter, count }) =>
      count === 1 ? `A palavra precisa ter ${letter}` : `A palavra precisa ter ${count} letras ${letter}`,
    'at-most': ({ letter, count }) =>
      count === 0 ? `A palavra não tem ${letter}` : `A palavra só tem ${letters(count)} ${letter}`,
  },
  waiting: 'A mudança vale a partir da próxima partida',
  assisted: 'Com ajuda',
  clue: 'Pista',

  boards: {
    all: 'Todos os tabuleiros',
    solved: (count, of) => `${count} de ${of} ${count === 1 ? 'resolvido' : 'resolvidos'}`,
    spare: (count) =>
      count < 0 ? `${count === -1 ? 'Falta' : 'Faltam'} ${guesses(-count)}` : `${guesses(count)} de folga`,
    covered: 'Resolva o tabuleiro anterior para ver este',
    headStart: 'Palpite automático',
    solvedWith: (word, guess) => `${word}, resolvido no palpite ${guess}`,
    missed: (word) => `${word}, não descoberta`,
    nothingKnown: 'nenhuma letra descoberta',
    placed: (letter, slot) => `${letter} é a ${nth(slot)}`,
    loose: (letter, slots) => `${letter} é a ${any(slots.map(nth))}`,
    fits: 'sua palavra se encaixa',
  },
  chase: {
    hiding: (count) => `Escondida entre ${words(count)}`,
    cornered: 'Encurralada! Só resta uma palavra',
    dodged: (from, to) => `Ela escapou: de ${words(from)} para ${number(to)}`,
    caught: 'Capturada!',
    unmoved: 'Ela nem precisou se mexer',
  },
  takeBacks: {
    button: (left) => `Voltar atrás (${left})`,
    done: 'Palpite desfeito',
    cornered: 'Sem saída! Volte atrás ou desista',
    giveIn: 'Desistir',
  },
  giveUp: {
    title: 'Desistir desta partida?',
    loss: 'Ela termina em derrota e a resposta é revelada.',
    run: (count) => `A partida termina aqui. Você fica com ${words(count)}.`,
    daily: 'Esta partida diária não pode ser jogada de novo.',
    streak: (count) => `Sua sequência de ${number(count)} acaba.`,
    points: (count) => `Isso custa ${points(count)}.`,
    confirm: 'Desistir',
    cancel: 'Continuar jogando',
  },

  wordsLeft: (count) => `${count === 1 ? 'Resta' : 'Restam'} ${words(count)}`,
  pool: {
    left: (count) => (count === 1 ? 'palavra restante' : 'palavras restantes'),
    filter: 'Filtrar: ado ou c_s',
    live: 'Ainda em jogo',
    rare: 'Palavras mais raras',
    struckBy: (guess, word) => (word === null ? `Saíram no palpite ${guess}` : `Saíram com ${word}`),
    matching: (count, of) => `${number(count)} de ${number(of)}`,
    unlisted: (count) => `${number(count)} fora da lista`,
    noMatch: 'Nenhuma palavra em jogo combina.',
    onlyRare: 'Nenhuma palavra comum.',
    trusts: 'Não conta as linhas que ainda podem mentir',
  },

  clock: 'Tempo restante',
  clockWaits: 'O tempo começa a contar na primeira letra',
  paused: 'Em pausa',
  resume: 'Continuar',
  hintIn: (seconds) => `Dica em ${seconds} s`,
  noHints: 'Sem dicas',
  nextWord: 'Mais tempo e palavra nova',
  speech: {
    correction: (row, slot, tile) => `Correção na linha ${row}, ${nth(slot)} letra: ${tile}.`,
    hint: (letter, slot) => `Dica: a ${nth(slot)} letra é ${letter}.`,
    hintReady: 'Há uma dica disponível.',
    secondsLeft: (seconds) =>
      `${seconds === 1 ? 'Falta' : 'Faltam'} ${counted(seconds, 'segundo', 'segundos')}.`,
    solved: (boards) =>
      boards.length === 1 ? `Tabuleiro ${all(boards)} resolvido.` : `Tabuleiros ${all(boards)} resolvidos.`,
    gained: (boards) =>
      `Novas letras certas ${boards.length === 1 ? 'no tabuleiro' : 'nos tabuleiros'} ${all(boards)}.`,
    gainedMany: (count) => `Novas letras certas em ${count} tabuleiros.`,
  },
};
