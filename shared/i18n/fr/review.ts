import type * as en from '../en/review';
import { all, counted, guesses, numbers } from './basics';

const { number, percent } = numbers;
const answers = (count: number): string => counted(count, 'solution', 'solutions');
const chance = (share: number): string =>
  share > 0 && share < 0.001
    ? `moins de ${percent(0.001)}`
    : share > 0.999 && share < 1
      ? `plus de ${percent(0.999)}`
      : percent(share);
const often = (verb: string, share: number): string =>
  share === 1
    ? `${verb} à coup sûr`
    : share === 0
      ? `ne ${verb} jamais`
      : `${verb} dans ${chance(share)} des cas`;

export const review: typeof en.review = {
  working: 'Le coach réfléchit',
  failed: 'Le coach n’a pas pu analyser cette partie.',
  skill: 'Technique',
  luck: 'Chance',
  flawless: 'Aucun essai gaspillé.',
  costliest: (guess) => `L’essai ${number(guess)} a coûté le plus cher :`,
  answers: (before, after) =>
    `${number(before)} → ${counted(after, 'solution possible', 'solutions possibles')}`,
  likelyAnswers: (before, after) =>
    `${number(before)} → ${counted(after, 'solution probable', 'solutions probables')}`,
  solved: (before) => `${number(before)} → trouvé`,
  byBoard: 'Solutions restantes par grille',
  board: (board) => `Grille ${board + 1}`,
  agreed: 'Le coach est d’accord.',
  choice: 'Coach :',
  reasons: {
    only: () => 'C’était la dernière solution possible.',
    known: ({ board }) => `C’était la dernière solution possible de la grille ${board + 1}.`,
    'last-row': ({ among }) =>
      `Seule la solution pouvait encore gagner, et c’était l’une des ${number(among)} possibles.`,
    'tells-apart': ({ among, mightBe }) =>
      mightBe
        ? `Ce mot peut être la solution. Sinon, ses couleurs disent laquelle des ${number(among)} est la bonne.`
        : `Ses couleurs disent laquelle des ${answers(among)} est la bonne.`,
    splits: ({ among, largest, mightBe }) =>
      `${mightBe ? 'Ce mot peut être la solution. ' : ''}Quelles que soient ses couleurs, il laisse au plus ${answers(largest)} sur ${number(among)}.`,
    corners: ({ largest }) => `Où que le mot se dérobe, il reste au plus ${answers(largest)}.`,
    'might-solve': ({ board, among }) =>
      `C’était l’une des ${number(among)} dernières solutions de la grille ${board + 1}.`,
    narrows: ({ board, among, largest }) =>
      `Dans la grille ${board + 1}, ce mot laisse au plus ${answers(largest)} sur ${number(among)}.`,
    safe: () => 'Ce mot ne pouvait pas être la solution : aucun risque.',
    'no-safe-word': ({ among }) => `C’était un pari : l’une des ${number(among)} solutions possibles.`,
    'keeps-room': ({ words }) => `En moyenne, il laisse ${counted(words, 'mot jouable', 'mots jouables')}.`,
    likely: (reason) =>
      `Compte tenu des mensonges, il avait ${chance(reason.chance)} de chances d’être le bon.`,
    'makes-sure': () => 'Il vérifie d’abord la solution, au cas où une case aurait menti.',
    checks: ({ letters }) => `Il teste ${all(letters)}, là où les solutions probables diffèrent.`,
  },
  costs: {
    winning: ({ played, best }) =>
      `Votre essai ${often('gagne', played)}. Celui du coach ${often('gagne', best)}.`,
    surviving: ({ played, best }) =>
      `Votre essai ${often('survit', played)}. Celui du coach ${often('survit', best)}.`,
    unaided: ({ played, best }) =>
      `Sans rien annuler, votre essai ${often('survit', played)}. Celui du coach ${often('survit', best)}.`,
    'take-back': ({ played, best }) =>
      `Votre essai ${often('survit', played)}. En annulant plutôt un essai, on ${often('survit', best)}.`,
    slower: (cost) =>
      `En moyenne, votre mot allonge la partie d’environ ${guesses(Math.round(cost.guesses * 10) / 10)}.`,
    'no-row-to-spare': () => 'Il n’y avait plus de marge, et votre mot n’était pas une solution possible.',
    'no-news': () => 'Votre essai ne pouvait écarter aucune solution.',
    riskier: () => 'Votre essai a augmenté le risque de perdre.',
  },
  unscored: {
    'already-lost': 'Non noté : aucun mot ne pouvait plus sauver la partie.',
    'unknown-answer': 'Non noté : le coach ne connaissait pas cette solution.',
  },
  since: {
    correction: 'D’anciennes cases avaient fini par dire la vérité, ce qui a changé le compte.',
    hint: 'Vous avez pris un indice avant cet essai.',
    'take-back': 'Vous avez annulé un essai, mais ses couleurs restent connues.',
  },
  offList: 'Votre mot respectait les couleurs, mais il n’est pas dans la liste des solutions.',
  widened:
    'La solution de cette partie n’est pas dans la liste du coach : il compte donc aussi d’autres mots.',
  unreviewed: (count) => `L’analyse s’arrête ici, à ${guesses(count)} de la fin.`,
  left: 'Il reste :',
  lies: (count) =>
    count === 0 ? 'Aucune case n’a menti.' : `${counted(count, 'case a', 'cases ont')} menti.`,
  murkier: 'Les couleurs affichées ont brouillé les pistes : davantage de mots semblaient probables.',
  answerChance: (share) => `La vraie solution semblait alors probable à ${chance(share)}.`,
  trapClosed: 'Le piège s’est refermé ici',
  chart: 'Solutions restantes après chaque essai',
  chartOfBoards: 'Solutions restantes par grille ouverte, en moyenne',
  you: 'Vous',
  coach: 'Coach',
  method:
    'La technique compare votre essai à celui du coach, d’après ce que vous pouviez voir. La chance indique à quelle fréquence les couleurs auraient été pires. Le coach ne compte que les mots qui peuvent être une solution : ses chiffres sont donc plus bas que ceux de la partie, qui portent sur tout le dictionnaire.',
};
