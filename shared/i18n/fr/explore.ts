import type * as en from '../en/explore';
import { sentence } from '../format';
import { any, counted, words } from './basics';
import { launchProblems } from './launch';
import { round } from './round';

export const explore: typeof en.explore = {
  open: 'Voir en détail',
  playOn: 'Rejouer à partir d’ici',
  playOnLine: 'Retentez cette ligne. Rien n’est enregistré.',
  whatIf: 'Et si j’avais joué…',
  try: 'Tester',
  before: (count) => `Il restait ${counted(count, 'solution possible', 'solutions possibles')}`,
  groups: (word, count) =>
    count === 1
      ? `${word} ne forme qu’un groupe`
      : `${word} les répartit en ${counted(count, 'groupe', 'groupes')}`,
  groupSize: words,
  actual: 'ce qui est arrivé',
  wouldBe: 'ce qui serait arrivé',
  moreGroups: (count) => `Afficher ${counted(count, 'autre groupe', 'autres groupes')}`,
  elsewhere: {
    title: 'Analyser une partie jouée ailleurs',
    line: 'Dans un journal ou sur votre téléphone, à une ou plusieurs grilles. Rien n’est enregistré.',
    answers: 'La solution, ou une par grille',
    guesses: 'Vos essais, dans l’ordre',
    problems: {
      answers: ({ problem }) => sentence(launchProblems, problem),
      boards: ({ counts }) => `Saisissez une solution par grille : ${any(counts.map(String))} mots.`,
      'no-guesses': () => 'Saisissez les essais dans l’ordre où ils ont été joués.',
      refused: ({ guess, value, reason }) =>
        `Essai ${guess}, « ${value} ». ${sentence(round.refusals, reason)}.`,
      'wrong-length': ({ guess, value }) =>
        `L’essai ${guess}, « ${value} », n’a pas la longueur de la solution.`,
      'too-late': ({ guess, value }) => `La partie était finie avant l’essai ${guess}, « ${value} ».`,
    },
  },
};
