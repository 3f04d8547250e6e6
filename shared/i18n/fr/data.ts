import type * as en from '../en/data';
import { counted, numbers } from './basics';

const { number } = numbers;

export const data: typeof en.data = {
  historyFile: 'Historique Letrap',
  transfers: {
    exported: ({ rounds }) => `${counted(rounds, 'partie exportée', 'parties exportées')}.`,
    'list-exported': () => 'La liste a été exportée.',
    imported: ({ added, known, balances }) =>
      `${counted(added, 'partie ajoutée', 'parties ajoutées')}.${known > 0 ? ` Vous en aviez déjà ${number(known)}.` : ''}${balances ? ` Séries reprises d’autres jeux : ${number(balances)}.` : ''}`,
    unwritable: () =>
      'Impossible d’écrire le fichier : rien n’a changé. Le disque est peut-être plein, ou le dossier utilisé ou en lecture seule.',
    unreadable: () => 'Rien n’a été importé : impossible de lire le fichier.',
    'too-large': ({ limit }) => `Rien n’a changé : le fichier dépasse la limite de ${number(limit)} Mo.`,
    'too-deep': () => 'Rien n’a été importé : le fichier a bien plus de niveaux qu’un export de Letrap.',
    'not-utf8': () =>
      'Rien n’a été importé : le fichier n’est pas du texte UTF-8. Si vous l’avez modifié, enregistrez-le en UTF-8.',
    'not-json': () => 'Rien n’a été importé : le fichier est incomplet, endommagé ou n’est pas du JSON.',
    'not-letrap': () => 'Rien n’a été importé : ce n’est pas un export de Letrap.',
    'newer-file': () =>
      'Rien n’a été importé : le fichier vient d’une version plus récente de Letrap. Mettez d’abord l’application à jour.',
    'bad-balance': () =>
      'Rien n’a été importé : dans ce fichier, les chiffres repris d’un autre jeu sont endommagés.',
    'bad-round': ({ round, field }) =>
      `Rien n’a été importé : la partie ${number(round)} du fichier est endommagée (${field}).`,
  },
  storage: {
    recovered: 'Un fichier de sauvegarde était endommagé. Il a été restauré à partir de sa copie.',
    damaged:
      'Certaines données étaient irrécupérables. Tout ce qui restait lisible a été conservé, et les fichiers endommagés ont été mis de côté.',
    newer:
      'Votre historique vient d’une version plus récente de Letrap et reste intact. Aucune partie ne sera enregistrée avant la mise à jour.',
    unreadable:
      'Certains fichiers sont illisibles pour le moment, peut-être parce qu’un autre programme les utilise. Ils restent intacts, et Letrap continue d’essayer.',
    'cannot-save':
      'Letrap ne peut pas enregistrer : le disque est peut-être plein, ou le dossier en lecture seule. Vous pouvez continuer à jouer.',
  },
  cannotOpen: 'Impossible d’ouvrir cette partie. Elle reste enregistrée, et rien d’autre n’est touché.',
  about: {
    licences: 'Licences',
    credits: [
      'Un jeu de lettres hors ligne. Le code est sous licence MIT.',
      [
        'Mots français : Grammalecte et Lefff.',
        'Anglais : les listes du jeu du New York Times, via le paquet wordles ; word-list ; SCOWL ; WordNet.',
        'Portugais : VERO et le dictionnaire des synonymes de LibreOffice.',
        'Espagnol : RLA-ES. Allemand : Morphy et LanguageTool.',
        'Italien : Morph-it!',
        'Fréquences : wordfreq et OpenSubtitles, via OPUS.',
      ].join('\n'),
      'Les définitions et cette traduction ont été rédigées par un modèle d’IA.',
      'Polices : Outfit et JetBrains Mono (OFL 1.1). Réalisé avec Electron et Svelte (MIT).',
    ].join('\n\n'),
  },
};
