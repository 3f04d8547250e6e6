/** The reverse goal: never type the answer, while every mark narrows what may be typed. */
import type { Lexicon } from '../../words/lexicon';
import { isHit, markGuess, patternOf } from '../../words/marking';
import { has, sizeOf, type WordSet } from '../../words/word-set';
import type { MechanicFor, State } from '../mechanic';
import { afterGuess, noObligations, refuseLetter, refuseWord } from '../obligations';
import type { Pool, SceneRow } from '../scene';
import type { RuleId } from '../spec';

/** An absent copy of a letter that the answer does have is spent, not dead. */
function withSpent(row: SceneRow): SceneRow {
  const { key, marks } = row;
  const isFound = (letter: string): boolean =>
    marks.some((mark, slot) => isHit(mark) && key[slot] === letter);
  return {
    ...row,
    marks: marks.map((mark, slot) => (mark === 'absent' && isFound(key[slot]) ? 'spent' : mark)),
  };
}

/** Longer answers are too unlike each other to leave a way out, so there everyday words count as common too. */
const LONGEST_AMONG_ANSWERS = 5;

export function allowedWords(lexicon: Lexicon, rules: readonly RuleId[]): WordSet {
  if (!rules.includes('common-only')) return lexicon.everyWord;
  return lexicon.length <= LONGEST_AMONG_ANSWERS ? lexicon.answers : lexicon.everyday;
}

export const survive: MechanicFor = ({ spec: { goal, rules }, deal: { terms }, lexicon }) => {
  if (goal !== 'survive') return null;
  const everyAmber = rules.includes('ambers-move');
  const allowed = allowedWords(lexicon, rules);

  /** The answer is legal even when it is not among the allowed words, as a friend's may not be. */
  function poolOf(words: WordSet, { answers: [answer] }: State): Pool {
    return { words, count: sizeOf(words) + (has(allowed, lexicon.idOf(answer.key)) ? 0 : 1) };
  }

  return {
    begin(state) {
      const pools = [poolOf(allowed, state)];
      state.trap = { obligations: noObligations(lexicon.length), playable: allowed, pools };
    },
    refuseLetter: ({ trap }, letter, slot) => trap && refuseLetter(trap.obligations, letter, slot),
    refuseWord({ trap, answers: [answer] }, key) {
      if (key !== answer.key && !has(allowed, lexicon.idOf(key))) return { code: 'uncommon' };
      return trap && refuseWord(trap.obligations, key, everyAmber);
    },
    guess(state, guess) {
      const { trap, rows } = state;
      if (!trap) return;
      const [{ key }, answer] = [rows[rows.length - 1], state.answers[0].key];
      const { obligations, playable, legal } = afterGuess(lexicon, rules, trap, key, patternOf(key, answer));
      const pool = poolOf(legal, state);
      pool.count = guess.left ??= key === answer ? 0 : pool.count;
      state.trap = { obligations, playable, pools: [...trap.pools, pool] };
      if (key === answer) state.outcome = 'found';
      else if (rows.length === terms.rows) state.outcome = 'survived';
      else if (pool.count === 1) state.outcome = 'cornered';
    },
    show({ boards: [board], figures }, { trap, answers: [answer] }, { outcome }) {
      if (!trap) return;
      board.rows = board.rows.map(withSpent);
      board.given = trap.obligations.locks.map((letter) => (letter ? { letter, kind: 'lock' } : null));
      board.pools = trap.pools;
      if (outcome === 'survived') figures.narrowest = Math.min(...trap.pools.map(({ count }) => count));
      if (outcome === 'cornered')
        board.rows.push({ ...answer, ...markGuess(answer.key, answer.key), byGame: 'forced' });
    },
  };
};
