import type * as en from '../en/today';
import { counted } from './basics';

export const today: typeof en.today = {
  title: 'Aujourd’hui',
  progress: (done, all) => `${counted(done, 'jouée', 'jouées')} sur ${all}`,
  start: (game) => `Jouer : ${game}`,
  next: (game) => `Suivant : ${game}`,
  summary: 'Voir le bilan',
  empty: 'Mettez une étoile aux jeux que vous voulez retrouver chaque jour.',
  more: 'Autres jeux',
  moreLine: 'Une étoile ajoute le jeu à votre journée.',
  pin: (game) => `Dans ma journée : ${game}`,
  won: (wins, played) => `${counted(wins, 'victoire', 'victoires')} sur ${played}`,
  verdicts: {
    all: 'Un sans-faute',
    some: 'Mission accomplie',
    none: 'Demain est un autre jour',
    open: 'Bilan provisoire',
  },
  nothing: 'Aucune partie du jour n’est encore terminée.',
  copy: 'Copier',
  picture: 'Image',
  copied: 'Bilan du jour copié',
};
