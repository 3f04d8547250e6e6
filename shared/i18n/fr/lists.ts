import { LIST_LIMIT_MB } from '../../words/lists/bytes';
import { LONGEST_CLUE, MOST_WORDS } from '../../words/lists/entries';
import type * as en from '../en/lists';
import { counted, numbers, words } from './basics';
import { dictionaries } from './launch';

const { number } = numbers;

export const lists: typeof en.lists = {
  title: 'Vos listes',
  open: 'Ouvrir une liste de mots',
  export: 'Exporter la liste',
  add: 'Nouvelle liste',
  name: 'Nom de la liste',
  untitled: (count) => `Liste ${count}`,
  words: 'Mots',
  example:
    'Tapez ou collez des mots de 4 à 8 lettres.\nLes définitions sont facultatives :\n\nplanète : Mars ou Vénus\nécole\nlapin : aime les carottes',
  openFile: 'Ouvrir un fichier',
  tooLarge: `Cela dépasse ${LIST_LIMIT_MB} Mo : c’est trop pour une liste.`,
  count: words,
  lengths: (least, most) => `${least < most ? `${least} à ` : ''}${most} lettres`,
  clues: (count) => counted(count, 'définition', 'définitions'),
  script: 'Dictionnaire ou alphabet',
  dictionaries,
  alphabets: { pl: 'Alphabet polonais', tr: 'Alphabet turc', ru: 'Alphabet russe', el: 'Alphabet grec' },
  noDictionary: 'Sans dictionnaire',
  withDictionary: 'Les mots du dictionnaire et ceux de votre liste sont acceptés.',
  withoutDictionary: 'Sans dictionnaire, toute suite de lettres est acceptée.',
  heading: (line) => (line > 1 ? `Les lignes 1 à ${line} sont un en-tête.` : 'La ligne 1 est un en-tête.'),
  leftOut: 'Laissé de côté',
  line: (line) => `Ligne ${number(line)}`,
  causes: {
    'not-a-word': (value) => `« ${value} » n’est pas un mot simple, fait uniquement de lettres.`,
    'other-alphabet': (value) => `« ${value} » contient des lettres hors de l’alphabet de la liste.`,
    'too-short': (value) => `« ${value} » a moins de 4 lettres.`,
    'too-long': (value) => `« ${value} » a plus de 8 lettres.`,
    'open-quote': (value) => `« ${value} » est accompagné d’un guillemet en trop.`,
    'same-letters': (value) => `« ${value} » se tape comme un mot précédent.`,
    'long-clue': (value) => `« ${value} » est gardé, avec sa définition coupée à ${LONGEST_CLUE} caractères.`,
    'too-many': (value) => `« ${value} » et les suivants dépassent la limite de ${number(MOST_WORDS)} mots.`,
  },
  more: (count) => `Et ${number(count)} de plus.`,
  order: 'Ordre',
  inOrder: 'Dans l’ordre',
  shuffled: 'Au hasard',
  game: 'Jeu',
  play: 'Jouer',
  save: 'Enregistrer',
  cancel: 'Annuler',
  edit: 'Modifier',
  exportFile: 'Exporter',
  copyCode: 'Copier le code',
  copyLink: 'Copier le lien',
  copied: 'Copié. Il suffit de l’ouvrir pour recevoir cette liste.',
  tooLongForCode: 'Cette liste est trop longue pour un code. Exportez-la pour l’envoyer.',
  remove: 'Supprimer',
  removeQuestion: (name) => `Supprimer « ${name} » ? Les parties déjà jouées sont conservées.`,
};
