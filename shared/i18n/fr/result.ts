import type * as en from '../en/result';
import { all, counted, guesses, numbers, words } from './basics';

const { number } = numbers;
const lies = (count: number): string => counted(count, 'mensonge', 'mensonges');

export const result: typeof en.result = {
  wonIn: (count) => (count === 1 ? 'Du premier coup' : `Gagné en ${guesses(count)}`),
  wordsSolved: (count) => counted(count, 'mot trouvé', 'mots trouvés'),
  outcomes: {
    lost: 'Essais épuisés',
    'gave-up': 'Partie abandonnée',
    survived: 'Vous avez survécu',
    found: 'Trouvé… donc perdu',
    cornered: 'Dans l’impasse',
    timeout: 'Temps écoulé',
  },
  outcomeTags: {
    won: 'Gagné',
    lost: 'Perdu',
    survived: 'Survie',
    found: 'Pris au piège',
    cornered: 'Impasse',
    timeout: 'Temps écoulé',
  },
  result: {
    again: 'Rejouer',
    share: 'Partager',
    closeCall: 'C’était moins une !',
    wordWas: (count) => (count === 1 ? 'Le mot était' : 'Les mots étaient'),
    answers: (list) => `${list.length === 1 ? 'Le mot était' : 'Les mots étaient'} ${all(list)}.`,
    missed: (list) => `Il vous manquait ${all(list)}.`,
    cornered: 'C’était le dernier mot jouable.',
    narrowest: (count) => `Au pire moment, il restait ${words(count)}.`,
    takeBacks: (count) =>
      count === 0 ? 'Aucun essai annulé' : counted(count, 'essai annulé', 'essais annulés'),
    liesMarked: 'Les cases au coin déchiré ont menti.',
    liesCaught: (caught, told) =>
      caught === 0
        ? lies(told)
        : `${counted(caught, 'mensonge repéré', 'mensonges repérés')} sur ${number(told)}`,
    downTo: (count) => (count === 1 ? 'Plus qu’un mot' : `Plus que ${words(count)}`),
    streakEnded: (count) => `Votre série s’arrête à ${number(count)}`,
    longestStreak: (count) => `Série de ${number(count)}, votre record`,
    personalBest: 'Record personnel',
    bestRun: (count) => `Meilleure course : ${words(count)}`,
    milestone: (name) => `Trophée : ${name}`,
    coach: {
      beaten: (count) => `Vous battez le coach et ses ${guesses(count)}.`,
      matched: () => 'Vous faites jeu égal avec le coach.',
      ahead: (count) => `Le coach a trouvé en ${guesses(count)}.`,
      lost: () => 'Le coach a perdu cette partie.',
      survived: () => 'Le coach a survécu à cette partie.',
    },
    par: (par) => `Objectif ${par}`,
    againstPar: (par, over) =>
      over === 0
        ? `Objectif ${par} : vous égalez le coach.`
        : `Objectif ${par} : ${guesses(Math.abs(over))} de ${over < 0 ? 'moins' : 'plus'} pour vous.`,
    lookUp: (word) => `Chercher ${word} dans le navigateur`,
    modelWritten: 'par IA',
    nextDaily: (time) => `Prochaine partie dans ${time}`,
    newDaily: 'Jouer la partie du jour',
    copied: 'Résultat copié',
    pictureCopied: 'Image copiée',
    copyFailed: 'Impossible de copier l’image',
    scoreLines: {
      base: () => 'Trouvé',
      guesses,
      time: (seconds) => `${seconds} s d’avance`,
      lies,
      hints: (count) => counted(count, 'indice', 'indices'),
      streak: (count) => `Série de ${number(count)}`,
      loss: () => 'Perdu',
    },
  },
};
