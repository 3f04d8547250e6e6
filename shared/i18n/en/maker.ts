/** The screen where a player makes a game of their own. */
import { isLying, type Parts, type SpecProblem } from '../../rules/spec';
import type { Terms } from '../../rules/terms';
import { all, guesses } from './basics';

/** The whole game in one sentence. `length` is null for a list, whose words may differ. */
function summary(parts: Parts, length: number | null, { rows, seconds }: Terms): string {
  const { goal, boards, order, start, marks, clock } = parts;
  const kind = length === null ? '' : `${length}-letter `;
  const article = length === 8 ? 'an' : 'a';
  const one = clock === 'run' ? `one ${kind}word after another` : `${article} ${kind}word`;
  const aim =
    goal === 'survive'
      ? `Avoid ${one} for ${guesses(rows ?? 0)}`
      : `${marks === 'evasive' ? 'Corner' : 'Find'} ${boards > 1 ? `${boards} words${length === null ? '' : ` of ${length} letters`}` : one}${order === 'in-turn' ? ', one at a time,' : ''}${rows ? ` in ${guesses(rows)}` : ''}`;
  const twists = [
    start === 'head-start' && 'after a bad start',
    isLying(parts) && (marks === 'lying' ? 'while tiles lie' : 'while most guesses get a lie'),
    marks === 'evasive' && 'while it dodges',
    clock === 'countdown' && `within ${seconds} seconds`,
    clock === 'run' && 'until the clock runs out',
  ].filter((twist) => twist !== false);
  return twists.length > 0 ? `${aim}, ${all(twists)}.` : `${aim}.`;
}

const problems: Record<SpecProblem, string> = {
  'survive-boards': 'Surviving takes one board: no word could follow the clues of two.',
  'survive-marks': 'Surviving needs honest marks, because they decide what you may type.',
  'evasive-boards': 'A word that dodges needs the board to itself.',
  'lies-boards': 'Lies take at most four boards. With more, nobody could keep track.',
  'run-boards': 'A run of words takes one board.',
  'order-boards': 'One at a time needs at least two boards.',
  'option-not-offered': 'This game does not have that rule.',
};

export const maker = {
  title: 'Make your own game',
  summary,
  problems,
  parts: { goal: 'Goal', boards: 'Boards', order: 'Order', start: 'Start', marks: 'Marks', clock: 'Clock' },
  choices: {
    goal: { find: 'Find it', survive: 'Avoid it' },
    order: { together: 'Together', 'in-turn': 'One at a time' },
    start: { empty: 'Empty', 'head-start': 'Head start' },
    marks: { honest: 'Honest', lying: 'Lying', 'lying-hard': 'Lying a lot', evasive: 'Dodging' },
    clock: { none: 'None', countdown: 'Countdown', run: 'Run of words' },
  },
  length: 'Letters',
  extras: 'Extras',
  anyway: 'Pick it anyway',
  surprise: 'Surprise me',
  rules: 'Its rules',
  name: 'Name',
  namePrompt: 'Name your game',
  play: 'Play',
  keep: 'Keep on Home',
  kept: 'It is on Home',
  remove: 'Remove from Home',
  send: 'Copy code',
  sent: 'Code copied',
};
