import { PatternTable } from '../../shared/coach/patterns';
import { range } from '../../shared/lists';
import type { Lexicon } from '../../shared/words/lexicon';

interface Best {
  words: string[];
  value: number;
}

/** The best first guess for Classic by each of three simple measures, with any that tie. */
export function bestOpeners(lexicon: Lexicon): Record<'bits' | 'expectedLeft' | 'worstGroup', Best> {
  const table = new PatternTable(lexicon, []);
  const [guesses, answers] = [range(lexicon.size), range(lexicon.answerCount)];
  const least = (values: ArrayLike<number>, among = guesses): Best => {
    const value = Array.from(values).reduce((a, b) => Math.min(a, b));
    return {
      value,
      words: among.filter((_, index) => values[index] - value < 1e-9).map((id) => lexicon.spellings[id]),
    };
  };
  const mean = (measure: (size: number) => number): Float64Array =>
    table.sumOverGroups(guesses, answers, (size) => (size * measure(size)) / answers.length);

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
