import { LIST_LIMIT_MB } from '../../words/lists/bytes';
import type * as en from '../en/launch';
import { any, counted } from './basics';
import { games } from './games';

export const dictionaries: typeof en.dictionaries = {
  pt: 'dictionnaire portugais',
  en: 'dictionnaire anglais',
  es: 'dictionnaire espagnol',
  fr: 'dictionnaire français',
  it: 'dictionnaire italien',
  de: 'dictionnaire allemand',
};

export const launchProblems: typeof en.launchProblems = {
  'bad-language': ({ value, options }) =>
    `Letrap ne propose pas la langue « ${value} ». Choisissez ${any(options)}.`,
  'bad-game': ({ value, options }) => `« ${value} » n’est pas un jeu. Choisissez ${any(options)}.`,
  'bad-length': ({ value, options }) =>
    `« ${value} » n’est pas une longueur de mot. Choisissez ${any(options)}.`,
  'bad-link': ({ value }) => `Letrap ne reconnaît pas le lien « ${value} ».`,
  'not-understood': ({ value }) =>
    `Letrap ne comprend pas « ${value} ». Lancez-le avec --help pour voir ses options.`,
  'no-value': ({ value }) => `Il manque une valeur après « ${value} ».`,
  'bad-word': ({ value, language }) =>
    `« ${value} » n’est pas un mot de 4 à 8 lettres du ${dictionaries[language]}.`,
  'word-length': ({ value, length }) =>
    `Les mots de cette partie ont ${length} lettres, mais pas « ${value} ».`,
  'word-count': ({ game, least, most }) =>
    `${game ? `Le jeu « ${games[game].name} »` : 'Ce jeu'} demande ${least < most ? `de ${least} à ` : ''}${counted(most, 'mot', 'mots différents')}.`,
  'beside-code': ({ value }) => `Un code fournit déjà son jeu et ses mots. Retirez ${value}.`,
  'beside-list': ({ value }) => `Une liste fournit déjà ses mots. Retirez ${value}.`,
  'list-too-short': ({ needed }) => `Ce jeu demande ${needed} mots de même longueur, et la liste en a moins.`,
  'needs-dictionary': () => 'Ce jeu demande un dictionnaire, et la liste n’en a pas.',
  'list-gone': () => 'Cette liste a été supprimée.',
  'list-too-large': ({ file }) => `« ${file} » dépasse ${LIST_LIMIT_MB} Mo : c’est trop pour une liste.`,
  'list-not-utf8': ({ file }) =>
    `« ${file} » n’est pas du texte UTF-8. Enregistrez-le en « CSV UTF-8 », ou collez ses mots.`,
  'list-missing': ({ file }) => `Le fichier « ${file} » est introuvable.`,
  'list-unreadable': ({ file }) => `Impossible de lire le fichier « ${file} ».`,
  'no-code': () => 'Ce n’est pas un code Letrap. Les codes commencent par LT1.',
  mistyped: () => 'Ce code est erroné ou incomplet. Vérifiez-le et réessayez.',
  'newer-code': () =>
    'Ce code vient d’une version plus récente de Letrap. Mettez l’application à jour pour l’ouvrir.',
};
