/** A run of words: each one won brings the next, and the round ends with the clock. */
import { hash } from '../../basics/random';
import { attemptsOf, type MechanicFor, type State } from '../mechanic';
import { firstAnswersShuffled } from '../release-1';
import { isWin } from '../setup';

export const run: MechanicFor = (context) => {
  const { spec, deal, lexicon } = context;
  if (spec.clock !== 'run') return null;

  /** A word that the run has not met, or once there is none, the one that it met longest ago. */
  function draw(state: State): string {
    const seed = hash(deal.seed, 'more words');
    const met = attemptsOf(state).map(({ answers }) => answers[0]);
    const keys = new Set(met.map(({ key }) => key));
    const order = deal.release
      ? firstAnswersShuffled(lexicon, seed)
      : lexicon.shuffledAnswers(seed).map((key) => ({ key, spelling: lexicon.spell(key) }));
    return (order.find(({ key }) => !keys.has(key)) ?? met[met.length - keys.size]).spelling;
  }

  return {
    guess(state, guess) {
      if (!isWin(state.outcome)) return;
      const { answers, rows, hints, earlier } = state;
      const next = lexicon.read(deal.answers.at(earlier.length + 1) ?? (guess.next ??= draw(state)));
      const fresh = { answers: [next], rows: [], hints: [], outcome: null, undo: null };
      Object.assign(state, fresh, { earlier: [...earlier, { answers, rows, hints }] });
      context.begin(state);
    },
    show({ figures }, { earlier }) {
      figures.words = earlier.length;
    },
  };
};
