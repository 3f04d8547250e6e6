import { MOST_BROUGHT } from '../../records/balance';
import type * as en from '../en/bring';
import { counted, numbers, rounds } from './basics';

const { number } = numbers;
const wins = (count: number): string => counted(count, 'victoire', 'victoires');

export const bring: typeof en.bring = {
  title: 'Reprendre votre série',
  offer: 'Vous venez d’un autre jeu ? Gardez votre série',
  line: 'Recopiez vos statistiques de Wordle, Sutom, Le Mot ou d’un jeu du même genre. Votre série continue ici dès la prochaine partie du jour.',
  json: 'Importer depuis un JSON',
  paste: 'Collez le JSON ici',
  open: 'Ouvrir un fichier…',
  total: (won, lost) => `${wins(won)} et ${counted(lost, 'défaite', 'défaites')}`,
  keep: 'Reprendre',
  replace: 'Remplacer',
  change: 'Modifier ou retirer',
  remove: 'Retirer',
  brought: (played, streak) =>
    `Dont ${rounds(played)} et une série de ${number(streak)} venant d’un autre jeu.`,
  count: (played) => `${number(played)} d’un autre jeu`,
  problems: {
    'not-a-count': ({ value }) =>
      `« ${value} » n’est pas un nombre entier entre 0 et ${number(MOST_BROUGHT)}.`,
    'nothing-played': () => 'Indiquez le nombre de parties jouées.',
    'wins-over-played': (all) =>
      `La répartition donne ${wins(all.wins)}, pour seulement ${rounds(all.played)}.`,
    'longest-over-wins': (all) =>
      `Une série de ${number(all.longest)} est impossible avec ${wins(all.wins)}.`,
    'streak-over-longest': ({ streak, longest }) =>
      `Votre série actuelle (${number(streak)}) dépasse votre meilleure série (${number(longest)}).`,
    'not-json': () => 'Ce n’est pas du JSON, ou il est incomplet. Vous pouvez aussi saisir les chiffres.',
    'no-figures': () => 'Letrap n’y reconnaît aucune statistique. Vous pouvez aussi saisir les chiffres.',
    several: () => 'Ce sont les statistiques de plusieurs jeux. Collez-les un jeu à la fois.',
    'wins-differ': (all) =>
      `Le JSON annonce ${wins(all.stated)}, mais sa répartition en donne ${number(all.wins)}. Vérifiez les chiffres ci-dessous.`,
    'other-rows': ({ found, wanted }) =>
      `Sa répartition compte ${counted(found, 'ligne', 'lignes')}, et ce jeu en a ${wanted}. Est-ce le bon jeu ?`,
  },
};
