/** No answer is fixed: each guess gets marks that keep many words alive. */
import { remembered, sortedBy, sum } from '../../basics/collections';
import { hash, pick, random, type Random } from '../../basics/random';
import type { Lexicon, Word } from '../../words/lexicon';
import { patternOf, toMarks, type Pattern } from '../../words/marking';
import type { MechanicFor, State } from '../mechanic';
import { firstAnswersShuffled } from '../release-1';

/** The share of the answers that the word starts among, unless that would be too few to hide in. */
const HIDING_SHARE = 0.12;
const FEWEST_HIDING = 100;
/** The word takes any group that is at least this share of the largest. */
const NEARLY = 0.6;

/** Each seed favours some letters, so the same guesses fare differently from one day to the next. */
function hidingPlaces(lexicon: Lexicon, seed: number): Word[] {
  const liking = (letter: string): number => hash(seed, letter) / 2 ** 32;
  const words = sortedBy(lexicon.shuffledAnswers(seed), (key) => -sum([...new Set(key)].map(liking)));
  const count = Math.max(FEWEST_HIDING, Math.ceil(words.length * HIDING_SHARE));
  return words.slice(0, count).map((key) => ({ key, spelling: lexicon.spell(key) }));
}

/** The words by the marks that a guess would get: the largest group first, and among equals the least telling. */
function groupsOf(words: readonly Word[], guess: string): Word[][] {
  const groups = new Map<Pattern, Word[]>();
  for (const word of words) remembered(groups, patternOf(guess, word.key), () => []).push(word);
  const count = (pattern: Pattern, mark: string): number =>
    toMarks(pattern, guess.length).filter((other) => other === mark).length;
  return [...groups]
    .sort(
      ([a, aWords], [b, bWords]) =>
        bWords.length - aWords.length ||
        count(a, 'correct') - count(b, 'correct') ||
        count(a, 'present') - count(b, 'present') ||
        a - b,
    )
    .map(([, group]) => group);
}

/** The words left alive by a guess. Without `next`, always the first of the groups. */
export function evade(words: readonly Word[], guess: string, next?: Random): Word[] {
  const groups = groupsOf(words, guess);
  const escapes = groups.filter(
    (group) => group.length >= groups[0].length * NEARLY && group[0].key !== guess,
  );
  return next && escapes.length > 0 ? pick(escapes, next) : groups[0];
}

export const evasive: MechanicFor = ({ spec, deal, lexicon }) => {
  if (spec.marks !== 'evasive') return null;

  /** Every word alive gives every guess so far the same marks, so any one stands for them all. */
  function hideAmong(state: State, words: readonly Word[], count = words.length): void {
    state.hiding = { words, count };
    state.answers = [words[0]];
  }

  return {
    begin(state) {
      const attempt = state.earlier.length;
      // A custom round names its answer, which leaves nowhere to run.
      if (attempt < deal.answers.length) return hideAmong(state, state.answers);
      if (!deal.release) return hideAmong(state, hidingPlaces(lexicon, hash(deal.seed, 'hiding', attempt)));
      const words = firstAnswersShuffled(lexicon, deal.seed);
      hideAmong(state, words.slice(0, Math.ceil(words.length / 2)));
    },
    guess(state, guess) {
      const { rows } = state;
      const { key } = rows[rows.length - 1];
      const alive = state.hiding?.words ?? [];
      if (guess.hides === undefined) {
        hideAmong(
          state,
          evade(alive, key, deal.release ? undefined : random(deal.seed, 'dodge', rows.length)),
        );
      } else {
        const stored = lexicon.read(guess.hides);
        const isAlike = (word: Word): boolean =>
          word.key !== stored.key && patternOf(key, word.key) === patternOf(key, stored.key);
        hideAmong(state, [stored, ...alive.filter(isAlike)], guess.left);
      }
      guess.hides = state.answers[0].spelling;
      guess.left = state.hiding?.count;
    },
    show({ figures }, { hiding }) {
      figures.hiding = hiding?.count;
    },
  };
};
