import type * as en from '../en/home';
import { numbers } from './basics';

export const home: typeof en.home = {
  tagline: 'Trouvez le mot. Ou fuyez-le.',
  chooseLanguage: 'Choisissez votre langue',
  families: {
    find: 'Trouvez le mot',
    boards: 'Plein de grilles',
    twisted: 'À contre-pied',
    clock: 'Contre la montre',
    own: 'Vos jeux',
  },
  states: {
    new: 'À jouer',
    playing: 'En cours',
    won: 'Gagné',
    lost: 'Perdu',
    'won-late': 'Gagné après coup',
  },
  streak: (count) => `Série de ${numbers.number(count)}`,
  practise: (game) => `Partie libre : ${game}`,
  edit: (game) => `Modifier ou envoyer : ${game}`,
  make: 'Créez le vôtre',
  makeLine: 'Un Duo menteur à sept lettres ? Chiche.',
  words: 'Mots',
  modifiers: 'Handicaps',
  mode: 'Mode',
  unfinished: 'À terminer',
  dismiss: (round) => `Supprimer : ${round}`,
};
