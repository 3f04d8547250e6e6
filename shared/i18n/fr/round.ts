import type * as en from '../en/round';
import { all, any, counted, guesses, nth, numbers, points, words } from './basics';

const { number } = numbers;
const copies = (count: number, letter: string): string =>
  `${['un', 'deux', 'trois', 'quatre'].at(count - 1) ?? count} ${letter}`;

export const round: typeof en.round = {
  close: 'Fermer',
  titled: (heading, subject) => `${heading} : ${subject}`,
  board: (index) => `Grille ${index}`,
  row: (index) => `Ligne ${index}`,
  keyboard: 'Clavier',
  keys: {
    enter: 'Entrée',
    backspace: 'Effacer',
    space: 'Espace',
    escape: 'Échap',
    ctrl: 'Ctrl',
    shift: 'Maj',
    pageUp: 'Pg préc',
    pageDown: 'Pg suiv',
  },
  marks: {
    clues: {
      correct: 'bien placée',
      present: 'mal placée',
      absent: 'absente',
      spent: 'épuisée',
      vowel: 'voyelle',
    },
    obligations: {
      correct: 'bloquée',
      present: 'à déplacer',
      absent: 'interdite',
      spent: 'épuisée',
      vowel: 'voyelle',
    },
  },
  tile: {
    empty: 'vide',
    suspect: 'suspecte',
    hint: 'indice',
    lied: { correct: 'se disait bien placée', present: 'se disait mal placée', absent: 'se disait absente' },
    lockedTo: (letter) => `bloquée sur ${letter}`,
    known: (letter) => `on sait que c’est un ${letter}`,
  },
  refusals: {
    short: () => 'Pas assez de lettres',
    unknown: () => 'Mot absent du dictionnaire',
    uncommon: () => 'Ce mot existe, mais seuls les mots courants comptent ici',
    repeated: () => 'Vous avez déjà joué ce mot',
    scrambled: () => 'Pêle-mêle : utilisez le clavier à l’écran, ou les flèches et Espace',
    foreign: ({ letter }) =>
      `Pas de ${letter} dans ces mots. Changez de clavier ou utilisez celui de l’écran`,
    'no-hint-slot': () => 'Pour un indice, il faut une case vide dont vous ignorez la lettre',
    locked: ({ letter, slot }) => `La ${nth(slot)} case est bloquée sur ${letter}`,
    dead: ({ letter, slot }) => `Le ${letter} est interdit : changez la ${nth(slot)} lettre`,
    'must-move': ({ letter, slots }) => `Le ${letter} doit aller en ${any(slots.map(nth))} case`,
    'move-one': ({ letters }) => `Placez ${any(letters)} dans une nouvelle case`,
    'in-slot': ({ letter, slot }) => `La ${nth(slot)} lettre doit être un ${letter}`,
    'not-in-slot': ({ letter, slot }) => `La ${nth(slot)} lettre ne peut pas être un ${letter}`,
    'at-least': ({ letter, count }) => `Le mot doit contenir ${copies(count, letter)}`,
    'at-most': ({ letter, count }) =>
      count === 0
        ? `Le mot ne contient aucun ${letter}`
        : `Le mot contient seulement ${copies(count, letter)}`,
  },
  waiting: 'Ce changement s’appliquera à la prochaine partie',
  assisted: 'Avec aide',
  clue: 'Définition',

  boards: {
    all: 'Toutes les grilles',
    solved: (count, of) => `${counted(count, 'résolue', 'résolues')} sur ${of}`,
    spare: (count) => (count < 0 ? `${guesses(-count)} de retard` : `${guesses(count)} de marge`),
    covered: 'Résolvez d’abord la grille précédente',
    headStart: 'Joué à votre place',
    solvedWith: (word, guess) => `${word}, trouvé à l’essai ${guess}`,
    missed: (word) => `${word}, non trouvé`,
    nothingKnown: 'aucune lettre trouvée',
    placed: (letter, slot) => `${letter} en ${nth(slot)} case`,
    loose: (letter, slots) => `${letter} en ${any(slots.map(nth))} case`,
    fits: 'votre mot convient',
  },
  chase: {
    hiding: (count) => `Caché parmi ${words(count)}`,
    cornered: 'Coincé ! Il ne reste qu’un mot',
    dodged: (from, to) => `Il esquive : de ${words(from)} à ${number(to)}`,
    caught: 'Attrapé !',
    unmoved: 'Il n’a même pas eu à bouger',
  },
  takeBacks: {
    button: (left) => `Annuler (${left})`,
    done: 'Essai annulé',
    cornered: 'Impasse ! Annulez cet essai ou abandonnez',
    giveIn: 'Abandonner',
  },
  giveUp: {
    title: 'Abandonner cette partie ?',
    loss: 'Elle compte comme une défaite, et la solution est dévoilée.',
    run: (count) => `La course s’arrête ici, avec ${counted(count, 'mot trouvé', 'mots trouvés')}.`,
    daily: 'Cette partie du jour ne pourra pas être rejouée.',
    streak: (count) => `Votre série s’arrête à ${number(count)}.`,
    points: (count) => `Cela vous coûte ${points(count)}.`,
    confirm: 'Abandonner',
    cancel: 'Continuer',
  },

  wordsLeft: (count) => `Il reste ${words(count)}`,
  pool: {
    left: (count) => (count < 2 ? 'mot restant' : 'mots restants'),
    filter: 'Filtre, ex. ent ou s_a',
    live: 'Encore en jeu',
    rare: 'Mots plus rares',
    struckBy: (guess, word) => `Écartés par ${word ?? `l’essai ${guess}`}`,
    matching: (count, of) => `${number(count)} sur ${number(of)}`,
    unlisted: (count) => counted(count, 'non affiché', 'non affichés'),
    noMatch: 'Aucun mot en jeu ne correspond.',
    onlyRare: 'Aucun mot courant.',
    trusts: 'Les lignes qui peuvent encore mentir ne comptent pas',
  },

  clock: 'Temps restant',
  clockWaits: 'Le chrono démarre à la première lettre',
  paused: 'Pause',
  resume: 'Reprendre',
  hintIn: (seconds) => `Indice dans ${seconds} s`,
  noHints: 'Indices épuisés',
  nextWord: 'Du temps en plus, et un nouveau mot',
  speech: {
    correction: (row, slot, tile) => `Correction ligne ${row}, ${nth(slot)} lettre : ${tile}.`,
    hint: (letter, slot) => `Indice : la ${nth(slot)} lettre est un ${letter}.`,
    hintReady: 'Un indice est disponible.',
    secondsLeft: (seconds) => `Il reste ${counted(seconds, 'seconde', 'secondes')}.`,
    solved: (boards) =>
      boards.length === 1 ? `Grille ${all(boards)} résolue.` : `Grilles ${all(boards)} résolues.`,
    gained: (boards) =>
      `Nouvelles lettres bien placées dans ${boards.length === 1 ? 'la grille' : 'les grilles'} ${all(boards)}.`,
    gainedMany: (count) => `Nouvelles lettres bien placées dans ${count} grilles.`,
  },
};
