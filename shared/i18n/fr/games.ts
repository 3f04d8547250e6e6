import type * as en from '../en/games';

export const games: typeof en.games = {
  classic: { name: 'Classique', line: (rows) => `Trouvez le mot en ${rows} essais.` },
  duo: { name: 'Duo', line: (rows) => `Deux mots en ${rows} essais.` },
  quad: { name: 'Quatuor', line: (rows) => `Quatre mots en ${rows} essais.` },
  reverse: { name: 'À l’envers', line: (rows) => `Évitez le mot pendant ${rows} essais.` },
  liar: { name: 'Menteur', line: () => 'Le temps file et les cases mentent.' },
  'liar-hard': { name: 'Gros menteur', line: () => 'Moins de temps, plus de mensonges.' },
  endless: { name: 'Menteur sans fin', line: () => 'Chaque mot fait gagner du temps.' },
  evasive: { name: 'Cavale', line: () => 'Coincez le mot qui se dérobe.' },
  octo: { name: 'Octuor', line: (rows) => `Huit mots en ${rows} essais.` },
  'boards-16': { name: 'Seize', line: (rows) => `16 mots en ${rows} essais.` },
  'boards-32': { name: 'Trente-deux', line: (rows) => `32 mots en ${rows} essais.` },
  sequence: { name: 'Cascade', line: () => 'Quatre mots, l’un après l’autre.' },
  rescue: { name: 'Sauvetage', line: () => 'Sauvez un Quatuor mal parti.' },
  sprint: { name: 'Sprint', line: () => 'Mot après mot, sans mensonge.' },
  twist: { name: 'Surprise', line: () => 'Un jeu différent chaque jour.' },
};

export const names: typeof en.names = {
  ownGame: 'Jeu personnalisé',
  kinds: {
    daily: 'Partie du jour',
    archive: 'Archive',
    practice: 'Partie libre',
    custom: 'Sur mesure',
    challenge: 'Défi',
    replay: 'Pour du beurre',
  },
  dayNumber: (day) => `n° ${day}`,
  rules: {
    'keep-found': {
      name: 'Mode difficile',
      line: 'Les lettres bien placées ne bougent plus, et il faut rejouer les mal placées.',
    },
    'every-clue': {
      name: 'Mode strict',
      line: 'Chaque essai doit être un mot qui peut encore être la solution.',
    },
    'common-only': {
      name: 'Mots courants seulement',
      line: 'Seuls les mots de tous les jours sont acceptés et, jusqu’à cinq lettres, seulement ceux de la liste des solutions. Bien plus dur.',
    },
    'ambers-move': {
      name: 'Toutes les jaunes bougent',
      line: 'Sans cette règle, il suffit de déplacer une seule lettre jaune.',
    },
    'take-backs': {
      name: 'Droit à l’erreur',
      line: 'Annulez jusqu’à trois essais, sauf celui qui trouve le mot.',
    },
  },
  anyAmber: 'Une jaune suffit',
  modifiers: {
    flashlight: { name: 'Lampe torche', line: 'Seuls vos deux derniers essais sont visibles.' },
    scramble: {
      name: 'Pêle-mêle',
      line: 'Seul le clavier à l’écran fonctionne, et il se mélange après chaque essai.',
    },
    abjad: { name: 'Abjad', line: 'Les voyelles ne révèlent rien.' },
  },
};
