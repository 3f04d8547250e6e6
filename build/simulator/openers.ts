/** The best first guesses for Classic by three simple measures. */
import { range } from '../../shared/basics/collections';
import { bySize, PatternTable } from '../../shared/coach/patterns';
import type { Lexicon } from '../../shared/words/lexicon';

interface Best {
  words: string[];
  value: number;
}

/** Each measure has every word that ties for it. */
export function bestOpeners(lexicon: Lexicon): Record<'bits' | 'expectedLeft' | 'worstGroup', Best> {
  const table = new PatternTable(lexicon);
  const [guesses, answers] = [range(lexicon.size), range(lexicon.answerCount)];
  const least = (values: readonly number[], among = guesses): Best => {
    const value = values.reduce((a, b) => Math.min(a, b));
    return {
      value,
      words: among.filter((_, index) => values[index] - value < 1e-9).map((id) => lexicon.spellingOf(id)),
    };
  };
  const mean = (measure: (size: number) => number): number[] => {
    const worth = bySize(answers.length, (size) => (size * measure(size)) / answers.length);
    return guesses.map(
      (guess) => table.sumOverGroups(guess, answers, worth) + (guess < answers.length ? worth[1] : 0),
    );
  };

  const doubtLeft = least(mean(Math.log2));
  const expected = mean((size) => size);
  const largestGroup = (guess: number): number =>
    Math.max(...[...table.split(guess, answers).values()].map(({ length }) => length));
  // A guess's largest group is never below its expected one, which rules most guesses out unseen.
  const bound = largestGroup(expected.indexOf(least(expected).value));
  const contenders = guesses.filter((guess) => expected[guess] <= bound);
  return {
    bits: { words: doubtLeft.words, value: Math.log2(answers.length) - doubtLeft.value },
    expectedLeft: least(expected),
    worstGroup: least(contenders.map(largestGroup), contenders),
  };
}
