import type * as en from '../en/help';
import { all, guesses } from './basics';

export const help: typeof en.help = {
  parts: {
    find: (length, rows) =>
      `Trouvez le mot mystère de ${length} lettres${rows ? ` en ${guesses(rows)}` : ''}. Tapez un mot et appuyez sur Entrée : la couleur des cases vous dit si vous brûlez.`,
    findSeveral: (boards, length, rows) =>
      `Trouvez ${boards} mots de ${length} lettres en ${guesses(rows)}. Chaque essai s’inscrit dans toutes les grilles qui restent à résoudre.`,
    survive: (rows) =>
      `Jouez ${rows} mots sans tomber sur le mot mystère. Vous devez obéir aux couleurs, qui vous poussent vers lui. Vous perdez si vous le tapez, ou s’il devient le seul mot jouable.`,
    splitKeys:
      'Dès qu’une lettre est trouvée, sa touche montre une couleur par grille, dans l’ordre des grilles.',
    manyBoards:
      'Chaque petite grille résume ses lignes : les lettres bien placées et, sous chaque case, les mal placées qui pourraient y aller. Cliquez dessus, ou appuyez sur Page suivante, pour voir ses lignes et ses touches.',
    inTurn:
      'Une grille reste cachée tant que la précédente n’est pas résolue. Elle montre alors tous vos essais.',
    headStart: 'Le jeu a commencé à votre place, et plutôt mal. À vous de rattraper le coup.',
    lies: (inTen, length) =>
      `Sur 10 essais ratés, ${inTen} montrent au moins une case qui ment. Pour marquer une case suspecte, cliquez dessus (touches 1 à ${length} pour la dernière ligne).`,
    liesLast: (seconds) =>
      seconds
        ? `Un mensonge se corrige au bout de ${seconds} secondes.`
        : 'Les mensonges durent tant que le mot n’est pas trouvé.',
    evasive:
      'Aucun mot n’est choisi d’avance. Il se cache parmi d’autres et esquive chaque essai avec les couleurs qui l’arrangent, sans jamais mentir. Coincez-le en un minimum d’essais.',
    countdown: (seconds) => `Vous avez ${seconds} secondes. Le chrono démarre à la première lettre.`,
    run: (seconds, bonus) =>
      `Puis enchaînez autant de mots que possible. Vous partez avec ${seconds} secondes, et chaque mot en rapporte ${bonus}.`,
    hintsAt: (left) =>
      left.length === 1
        ? `Un indice se débloque à ${left[0]} secondes de la fin. Il coûte des points.`
        : `Des indices se débloquent à ${all(left.map(String))} secondes de la fin. Ils coûtent des points.`,
    hintsEvery: (seconds) => `Un indice se débloque toutes les ${seconds} secondes. Il coûte des points.`,
    freeHints:
      'Vous séchez ? En partie libre, vous avez droit à des indices. La partie est alors notée « avec aide ».',
    accents: 'Tapez sans les accents : ils s’ajoutent tout seuls.',
    anyLetters: 'Ces mots n’ont pas de dictionnaire : toute suite de lettres est acceptée.',
  },
  legend: {
    clues: {
      correct: (letter) => `La lettre ${letter} est dans le mot, bien placée.`,
      present: (letter) => `La lettre ${letter} est dans le mot, mais mal placée.`,
      absent: (letter) => `La lettre ${letter} n’est pas dans le mot.`,
    },
    obligations: {
      correct: (letter) => `Bloquée : les mots suivants gardent ${letter} dans cette case.`,
      present: (letter) => `À déplacer : les mots suivants ont ${letter} dans une nouvelle case.`,
      absent: (letter) => `Interdite : vous ne pouvez plus taper ${letter}.`,
      spent: (letter) => `Épuisée : le mot n’a pas d’autre ${letter}, mais la lettre reste permise.`,
    },
  },
  lieTold: (letter) => `La lettre ${letter} se dit bien placée…`,
  lieExposed: '…mais elle mentait. Le coin se déchire quand la vérité éclate.',
  dodge: (guess) => `${guess} était possible : le mot file donc vers d’autres qui vous en disent peu.`,
  options: 'Dans le menu Règles',
  start: 'Jouer',
  typing: 'Pendant la partie',
  menu: 'Partout',
  keys: {
    submit: 'Valider l’essai',
    erase: 'Effacer une lettre',
    step: 'Déplacer le curseur',
    skip: 'Laisser une case vide',
    recall: 'Rappeler le dernier mot refusé',
    pick: 'Grille précédente ou suivante',
    suspect: 'Menteur : marquer une case de la dernière ligne',
    scramble: 'Pêle-mêle : choisir et presser une touche',
    close: 'Fermer une fenêtre ou mettre en pause',
  },
};
