import { isLying } from '../../rules/spec';
import type * as en from '../en/maker';
import { guesses } from './basics';

export const maker: typeof en.maker = {
  title: 'Créez votre jeu',
  summary(parts, length, { rows, seconds }) {
    const { goal, boards, order, start, marks, clock } = parts;
    const size = length === null ? '' : ` de ${length} lettres`;
    const target = boards > 1 ? `${boards} mots` : clock === 'run' ? 'un maximum de mots' : 'un mot';
    return [
      goal === 'survive'
        ? `Évitez ${target}${size} pendant ${guesses(rows ?? 0)}.`
        : `${marks === 'evasive' ? 'Coincez' : 'Trouvez'} ${target}${size}${order === 'in-turn' ? ', l’un après l’autre,' : ''}${rows ? ` en ${guesses(rows)}` : ''}.`,
      start === 'head-start' && 'La partie est mal engagée.',
      isLying(parts) && (marks === 'lying' ? 'Les cases mentent.' : 'Les cases mentent souvent.'),
      marks === 'evasive' && 'Le mot se dérobe.',
      clock === 'countdown' && `Vous avez ${seconds} secondes.`,
      clock === 'run' && 'Vous jouez jusqu’à la fin du chrono.',
    ]
      .filter(Boolean)
      .join(' ');
  },
  problems: {
    'survive-boards': 'Éviter se joue sur une seule grille : aucun mot ne pourrait obéir à deux grilles.',
    'survive-marks': 'Éviter demande des couleurs sincères, car elles décident de ce que vous pouvez taper.',
    'evasive-boards': 'Un mot en cavale a besoin de la grille pour lui seul.',
    'lies-boards': 'Pas de mensonges au-delà de quatre grilles : personne ne s’y retrouverait.',
    'run-boards': 'Une course se joue sur une seule grille.',
    'order-boards': '« Une par une » demande au moins deux grilles.',
    'option-not-offered': 'Ce jeu n’a pas cette règle.',
  },
  parts: {
    goal: 'But',
    boards: 'Grilles',
    order: 'Ordre',
    start: 'Départ',
    marks: 'Couleurs',
    clock: 'Chrono',
  },
  choices: {
    goal: { find: 'Trouver', survive: 'Éviter' },
    order: { together: 'Ensemble', 'in-turn': 'Une par une' },
    start: { empty: 'Grille vide', 'head-start': 'Mal parti' },
    marks: { honest: 'Sincères', lying: 'Fausses', 'lying-hard': 'Très fausses', evasive: 'Fuyantes' },
    clock: { none: 'Aucun', countdown: 'Temps limité', run: 'Course' },
  },
  length: 'Lettres',
  extras: 'Options',
  anyway: 'Choisir quand même',
  surprise: 'Au hasard',
  rules: 'Ses règles',
  name: 'Nom',
  namePrompt: 'Nom de votre jeu',
  play: 'Jouer',
  keep: 'Ajouter à l’accueil',
  kept: 'Ajouté à l’accueil',
  remove: 'Retirer de l’accueil',
  send: 'Copier le code',
  sent: 'Code copié',
};
