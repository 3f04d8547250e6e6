import type * as en from '../en/statistics';
import { counted } from './basics';

export const statistics: typeof en.statistics = {
  pages: { overview: 'Tous les jeux', statistics: 'Par jeu', milestones: 'Trophées' },
  daysPlayed: 'Jours de jeu',
  year: 'Votre année',
  yearLine: (days) => `Vous avez joué ${counted(days, 'jour', 'jours')} ces douze derniers mois.`,
  yearHelp:
    'Plus la couleur est vive, plus vous avez gagné de parties du jour. Un simple contour : aucune victoire.',
  lastWeek: 'La semaine dernière',
  week: {
    none: 'Vous n’avez pas joué cette semaine-là.',
    dailies: (wins, played) =>
      `Vous avez gagné ${counted(wins, 'partie du jour', 'parties du jour')} sur ${played}.`,
    before: (wins, played) => `La semaine d’avant, c’était ${wins} sur ${played}.`,
    practice: (wins, played) =>
      `Vous avez gagné ${counted(wins, 'partie libre', 'parties libres')} sur ${played}.`,
    best: (game, score) => `Votre plus belle victoire : ${game}, ${score}.`,
  },
  earned: (count, all) => `${counted(count, 'obtenu', 'obtenus')} sur ${all}`,
  earnedHelp: 'Les défis et vos listes n’en rapportent pas, et un exploit ne compte que sans aide.',
  game: 'Jeu',
  played: 'Parties',
  wins: 'Victoires',
  losses: 'Défaites',
  unfinished: 'Inachevées',
  winRate: 'Réussite',
  currentStreak: 'Série actuelle',
  longestStreak: 'Meilleure série',
  meanGuesses: 'Essais par victoire',
  total: 'Score total',
  high: 'Record',
  best: { total: 'Meilleure partie', best: 'Meilleure course' },
  distribution: {
    win: 'Victoires, par nombre d’essais',
    loss: 'Défaites, par essai',
    words: 'Courses, par mots trouvés',
  },
  others: { win: 'Perdu', loss: 'Survie', words: '' },
  calendar: 'Parties du jour',
  calendarHelp:
    'Choisissez un jour pour le jouer ou le revoir. Un simple contour signale une victoire après coup, qui ne compte pas dans la série.',
  earlier: 'Mois précédent',
  later: 'Mois suivant',
  scores: 'Derniers scores',
  openers: 'Mots de départ favoris',
  rounds: 'Parties précédentes',
  more: 'Afficher plus',
  noDailies: 'Vos listes n’ont pas de partie du jour.',
  none: 'Aucune partie terminée pour l’instant.',
  customNote: 'Les défis et les parties sur mesure ne comptent pas dans les statistiques.',
};
