import type * as en from '../en/training';
import { all, any, counted, guesses, nth, numbers, rounds } from './basics';

const { number } = numbers;
const answers = (count: number): string => counted(count, 'solution possible', 'solutions possibles');

export const training: typeof en.training = {
  lessons: {
    family: {
      name: 'Départagez les sosies',
      mistake: 'Essayer un à un des mots qui se ressemblent',
      advice:
        'Quand les solutions ne diffèrent que d’une lettre, jouez un mot qui teste plusieurs de ces lettres à la fois.',
    },
    'known-letter': {
      name: 'Chaque case compte',
      mistake: 'Gaspiller une lettre connue',
      advice: 'Une lettre ne vous apprend rien là où elle a déjà été écartée.',
    },
    'board-order': {
      name: 'Quelle grille d’abord ?',
      mistake: 'Remettre la grille facile à plus tard',
      advice:
        'Résolvez la grille presque finie. Le même essai vous renseigne sur les autres, sans rien coûter.',
    },
    'way-out': {
      name: 'Gardez une issue',
      mistake: 'Se laisser trop peu de mots',
      advice:
        'Chaque nouvelle lettre peut devenir une contrainte. Moins vous en risquez, plus il vous reste de mots.',
    },
    lie: {
      name: 'Repérez le mensonge',
      mistake: 'Croire une case qui ment',
      advice: 'Quand une case contredit toutes les autres, méfiez-vous d’elle.',
    },
    finishing: {
      name: 'Droit au but',
      mistake: 'Tester des lettres au lieu de conclure',
      advice: 'S’il reste une ou deux solutions, ou à la dernière ligne, jouez un mot qui peut gagner.',
    },
    narrowing: {
      name: 'Divisez pour régner',
      mistake: 'Écarter trop peu de solutions',
      advice: 'Choisissez des lettres présentes dans certaines solutions et absentes des autres.',
    },
  },
  hints: {
    family: ({ pattern, letters }) => `La lettre qui manque dans ${pattern} peut être ${any(letters)}.`,
    'known-letter': () =>
      'Ne rejouez aucune lettre absente, et n’en remettez aucune là où elle était mal placée.',
    'board-order': ({ board, among }) => `Dans la grille ${board + 1}, il reste seulement ${answers(among)}.`,
    'way-out': () => 'Cherchez un mot avec le moins de lettres nouvelles possible.',
    lie: ({ row, slot, letter }) => `Méfiez-vous du ${letter} de la ligne ${row + 1}, en ${nth(slot)} case.`,
    finishing: () => 'Jouez un mot qui respecte toutes les couleurs.',
    narrowing: ({ among }) =>
      `Pensez à quelques-unes des ${answers(among)}, et aux lettres qui les distinguent.`,
  },
  slips: {
    family: ({ word, pattern, letters }) =>
      `${word} ne teste qu’une des ${number(letters.length)} solutions en ${pattern}.`,
    'known-letter': ({ word, letters }) =>
      `${word} place ${all(letters)} là où ${letters.length === 1 ? 'cette lettre était déjà écartée' : 'ces lettres étaient déjà écartées'}.`,
    'board-order': ({ word, board, among }) =>
      `${word} ne peut pas résoudre la grille ${board + 1}, où il reste seulement ${answers(among)}.`,
    'way-out': ({ word, words }) =>
      `En moyenne, ${word} laisse seulement ${counted(words, 'mot jouable', 'mots jouables')}.`,
    lie: ({ word, row, slot, letter }) =>
      `${word} se fie au ${letter} de la ligne ${row + 1}, en ${nth(slot)} case, qui ment très probablement.`,
    finishing: ({ word }) => `${word} ne pouvait pas être la solution.`,
    narrowing: ({ word, among, largest }) =>
      `${word} peut laisser en jeu ${number(largest)} des ${answers(among)}.`,
  },
  preparing: 'Le coach prépare les exercices du jour',
  failed: 'Le coach n’a pas pu préparer les exercices du jour.',
  notJudged: 'Le coach n’a pas pu juger ce mot.',
  today: 'Exercices du jour',
  puzzle: (count) => `Exercice ${count}`,
  outcomes: { passed: 'réussi', missed: 'raté' },
  own: (date) => `Tiré de votre partie du ${date}`,
  stock: 'Tiré du carnet du coach',
  back: 'Seconde chance',
  tasks: {
    find: 'Que joueriez-vous maintenant ?',
    survive: 'Évitez la solution. Que joueriez-vous maintenant ?',
    lies: 'Des cases mentent peut-être. Que joueriez-vous maintenant ?',
  },
  rowsLeft: (count) => `Il reste ${guesses(count)}`,
  yourMove: 'À vous de jouer',
  hint: 'Indice',
  reveal: 'Voir le corrigé',
  good: (word) => `${word} est un bon coup`,
  poor: (word) => `Il y a mieux que ${word}`,
  skill: (skill) => `Technique ${number(skill)}`,
  choice: (word) => `Le coach joue ${word}`,
  agreed: 'C’est aussi le choix du coach.',
  played: (word) => `Dans votre partie, vous avez joué ${word}`,
  tempting: (word) => `Le piège, c’est ${word}`,
  possible: (list) => `Cela peut être ${any(list)}.`,
  likely: (list) => `C’est sans doute ${any(list)}.`,
  onBoard: (board, list) => `Dans la grille ${board + 1}, cela peut être ${any(list)}.`,
  returns: (days) => `Cet exercice reviendra dans ${counted(days, 'jour', 'jours')}.`,
  again: 'Un autre mot',
  next: 'Exercice suivant',
  done: 'C’est tout pour aujourd’hui. Trois autres vous attendent demain.',
  progress: {
    title: 'Technique et chance',
    empty: 'Terminez une partie du jour ou une partie libre : le coach la notera pendant que vous soufflez.',
    basis: (count) =>
      count === 1
        ? 'Note sur 99 de votre dernière partie.'
        : `Moyenne sur 99 de vos ${number(count)} dernières parties.`,
    chart: (skill, luck) => `De la plus ancienne à la plus récente. Technique : ${skill}. Chance : ${luck}.`,
    commonest: 'Erreur la plus fréquente',
    times: (times, count) => `${number(times)} fois en ${rounds(count)}`,
    flawless: 'Le coach n’a relevé aucune mauvaise habitude.',
  },
};
