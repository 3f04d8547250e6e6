import type { en } from '../en';
import { guesses, letters, locale, numbers, points, words } from './basics';
import { bring } from './bring';
import { challenge } from './challenge';
import { data } from './data';
import { explore } from './explore';
import { games, names } from './games';
import { help } from './help';
import { home } from './home';
import { launchProblems } from './launch';
import { lists } from './lists';
import { maker } from './maker';
import { menu } from './menu';
import { race } from './race';
import { milestones } from './milestones';
import { result } from './result';
import { review } from './review';
import { round } from './round';
import { statistics } from './statistics';
import { today } from './today';
import { training } from './training';
import { twists } from './twists';

export const it: typeof en = {
  locale,
  ...numbers,
  guesses,
  words,
  points,
  letters,
  games,
  ...names,
  ...menu,
  ...round,
  ...result,
  ...data,
  home,
  today,
  twists,
  milestones,
  bring,
  help,
  maker,
  statistics,
  challenge,
  race,
  training,
  lists,
  launchProblems,
  review,
  explore,
};
