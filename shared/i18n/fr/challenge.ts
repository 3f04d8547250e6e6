import type * as en from '../en/challenge';

export const challenge: typeof en.challenge = {
  thisRound: 'Avec cette partie',
  thisRoundLine: 'Votre adversaire aura les mêmes mots, règles et mensonges.',
  ownWord: 'Avec le mot de votre choix',
  wordsLabel: (count) => (count === 1 ? 'Votre mot' : `Vos ${count} mots`),
  make: 'Créer le code',
  show: 'Afficher le mot',
  playHere: 'Jouer ici',
  copyCode: 'Copier le code',
  copyLink: 'Copier le lien',
  copied: 'Copié',
  codeLabel: 'Code ou lien d’un défi, d’un jeu ou d’une liste de mots',
  codeLine: 'Votre partie en cours est conservée : vous pourrez la reprendre.',
  play: 'Jouer',
};
