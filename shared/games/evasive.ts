/** Evasive: the answer is whatever keeps the most words alive. */
import { remembered } from '../lists';
import { CORRECT, patternOf, PLAIN_MARKS, PRESENT, type Pattern } from '../words/marking';
import { pack } from '../words/spelling';
import { boardFor } from './classic';
import type { Game, Play } from './game';

function countDigit(pattern: Pattern, digit: number): number {
  let count = 0;
  for (let rest = pattern; rest > 0; rest = Math.floor(rest / 3)) if (rest % 3 === digit) count++;
  return count;
}

/** The largest group of words that share marks for a guess. Ties go to the least telling marks. */
export function evade(alive: readonly string[], guess: string): string[] {
  const groups = new Map<Pattern, string[]>();
  const packed = pack(guess);
  for (const word of alive) remembered(groups, patternOf(packed, pack(word)), () => []).push(word);
  const [[, largest]] = [...groups].sort(
    ([a, aWords], [b, bWords]) =>
      bWords.length - aWords.length ||
      countDigit(a, CORRECT) - countDigit(b, CORRECT) ||
      countDigit(a, PRESENT) - countDigit(b, PRESENT) ||
      a - b,
  );
  return largest;
}

function play(alive: readonly string[], guesses: readonly string[]): Play {
  // Every word still alive gives every guess so far the same marks, so any one stands for them all.
  const [answer] = alive;
  return {
    answers: [answer],
    outcome: guesses.at(-1) === answer ? 'won' : null,
    guess: (word) => play(evade(alive, word), [...guesses, word]),
    show: () => ({ boards: [boardFor(guesses, answer)] }),
  };
}

export const evasive: Game = {
  mood: 'mist',
  boards: 1,
  answerCount: 0,
  rows: null,
  rules: {},
  modifiers: ['flashlight', 'scramble'],
  measure: 'win',
  coaching: { kind: 'corner' },
  legend: PLAIN_MARKS,
  // A custom or finished round names its answer, which leaves nowhere to run.
  start: ({ answers, seed }, lexicon) =>
    play(
      answers.length > 0
        ? answers
        : lexicon.shuffledAnswers(seed).slice(0, Math.ceil(lexicon.answerCount / 2)),
      [],
    ),
};
