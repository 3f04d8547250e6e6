import type { Cost, Reason, Step, Unscored } from '../../coach/report';
import type { Sentences } from '../format';
import { all, counted, numbers } from './basics';

const { number, percent } = numbers;
const answers = (count: number): string => counted(count, 'answer', 'answers');
/** Rounding never turns a small chance into none, or a large one into a certainty. */
const chance = (share: number): string =>
  share > 0 && share < 0.001
    ? `under ${percent(0.001)}`
    : share > 0.999 && share < 1
      ? `over ${percent(0.999)}`
      : percent(share);
const often = (share: number): string =>
  share === 1 ? 'every time' : share === 0 ? 'never' : `${chance(share)} of the time`;

const reasons: Sentences<Reason> = {
  only: () => 'It was the only answer left.',
  known: ({ board }) => `It was the only answer left on board ${board + 1}.`,
  'last-row': ({ among }) => `Only the answer itself could win now, and this was one of ${number(among)}.`,
  'tells-apart': ({ among, mightBe }) =>
    mightBe
      ? `It could be the answer, and if not, its marks show which of the ${number(among)} is.`
      : `Its marks show which of the ${answers(among)} is right.`,
  splits: ({ among, largest, mightBe }) =>
    `${mightBe ? 'It could be the answer, and whatever' : 'Whatever'} marks it gets, at most ${number(largest)} of the ${answers(among)} are left.`,
  corners: ({ largest }) => `However the word dodges, it leaves at most ${answers(largest)}.`,
  'might-solve': ({ board, among }) => `It was one of just ${answers(among)} left on board ${board + 1}.`,
  narrows: ({ board, among, largest }) =>
    `On board ${board + 1} it cuts ${answers(among)} down to ${number(largest)} at most.`,
  safe: () => 'It could not be the answer, so it was safe.',
  'no-safe-word': ({ among }) => `It was a gamble: one of the ${number(among)} that could be the answer.`,
  'keeps-room': ({ words }) =>
    `On average it leaves ${counted(words, 'word', 'words')} that you may still play.`,
  likely: (reason) => `Allowing for lies, its chance of being right was ${chance(reason.chance)}.`,
  'makes-sure': () => 'It makes sure of the answer first, in case a tile has lied.',
  checks: ({ letters }) => `It checks ${all(letters)}, where the likely answers differ.`,
};

const survival = (share: number): string => (share === 0 ? 'could not survive' : `survives ${often(share)}`);

const costs: Sentences<Cost> = {
  winning: ({ played, best }) =>
    `${played === 0 ? 'Your guess could not win' : `Your guess wins ${often(played)}`}. The coach’s wins ${often(best)}.`,
  surviving: ({ played, best }) => `Your guess ${survival(played)}. The coach’s ${survival(best)}.`,
  unaided: ({ played, best }) =>
    `Without take-backs, your guess ${survival(played)}. The coach’s ${survival(best)}.`,
  'take-back': ({ played, best }) =>
    `Your guess ${survival(played)}. Taking a guess back instead ${survival(best)}.`,
  slower: ({ guesses }) =>
    `Your guess makes the round about ${number(Math.round(guesses * 10) / 10)} ${Math.round(guesses * 10) === 10 ? 'guess' : 'guesses'} longer, on average.`,
  'no-row-to-spare': () => 'There was no guess to spare, and yours was not a possible answer.',
  'no-news': () => 'Your guess could not rule out any answer.',
  riskier: () => 'Your guess made losing more likely.',
};

const unscored: Record<Unscored, string> = {
  'already-lost': 'Not scored: no word could save the round by then.',
  'unknown-answer': 'Not scored: the coach did not know this answer.',
};

const since: Record<NonNullable<Step['since']>, string> = {
  correction: 'Old tiles had told the truth by now, which changed the count.',
  hint: 'You took a hint before this guess.',
  'take-back': 'You took a guess back, but its marks still count as known.',
};

export const review = {
  working: 'The coach is thinking',
  failed: 'The coach could not review this round.',
  skill: 'Skill',
  luck: 'Luck',
  flawless: 'No guess gave anything away.',
  costliest: (guess: number): string => `Guess ${number(guess)} cost the most:`,
  answers: (before: number, after: number): string =>
    `${number(before)} → ${counted(after, 'possible answer', 'possible answers')}`,
  likelyAnswers: (before: number, after: number): string =>
    `${number(before)} → ${counted(after, 'likely answer', 'likely answers')}`,
  solved: (before: number): string => `${number(before)} → found`,
  byBoard: 'Answers left on each board',
  board: (board: number): string => `Board ${board + 1}`,
  agreed: 'The coach agrees.',
  choice: 'Coach:',
  reasons,
  costs,
  unscored,
  since,
  offList: 'Your word fitted the marks, but it is not on the list that answers come from.',
  widened: 'This round’s answer is not on the coach’s list, so it counts other words as possible too.',
  unreviewed: (count: number): string =>
    `The review stops here, with ${counted(count, 'guess', 'guesses')} still to go.`,
  left: 'Left:',
  lies: (count: number): string =>
    count === 0 ? 'No tile lied.' : `${counted(count, 'tile', 'tiles')} lied.`,
  murkier: 'The marks on show made things less clear, so more words looked likely.',
  answerChance: (share: number): string => `The real answer then looked ${chance(share)} likely.`,
  trapClosed: 'The trap closed here',
  chart: 'Answers left after each guess',
  chartOfBoards: 'Answers left on the average open board',
  you: 'You',
  coach: 'Coach',
  method:
    'Skill compares your guess with the coach’s, from what you could see. Luck is how often the marks would have been worse. The coach counts only words that can be the answer, so its counts are lower than those during play, which take in the whole dictionary.',
};
