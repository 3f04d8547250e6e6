/** What follows from a spec for the screens and the statistics. */
import { isLying, type Parts } from './spec';

export interface Traits {
  mood: 'calm' | 'trap' | 'terminal' | 'mist' | 'rush' | 'mosaic';
  /** What its marks are, which decides their names. */
  marksAre: 'clues' | 'obligations';
  /** What tells a good round from a poor one: a quick win, a late loss or many words. */
  measure: 'win' | 'loss' | 'words';
  /** Whether scores add up from round to round, or only the best one counts. */
  scoring: 'total' | 'best' | null;
  /** Whether the count and the pool are help, rather than part of the game. */
  poolIsHelp: boolean;
}

function moodOf(parts: Parts): Traits['mood'] {
  if (parts.goal === 'survive') return 'trap';
  if (isLying(parts)) return 'terminal';
  if (parts.marks === 'evasive') return 'mist';
  if (parts.clock !== 'none') return 'rush';
  return parts.boards > 4 || parts.order === 'in-turn' || parts.start === 'head-start' ? 'mosaic' : 'calm';
}

export function traitsOf(parts: Parts): Traits {
  const { goal, clock } = parts;
  return {
    mood: moodOf(parts),
    marksAre: goal === 'survive' ? 'obligations' : 'clues',
    measure: clock === 'run' ? 'words' : goal === 'survive' ? 'loss' : 'win',
    scoring: clock === 'run' ? 'best' : clock === 'countdown' && isLying(parts) ? 'total' : null,
    poolIsHelp: goal !== 'survive',
  };
}
