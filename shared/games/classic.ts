/** Classic, and with more boards Duo and Quad. */
import { MODIFIER_IDS } from '../ids';
import { veil } from '../modifiers';
import type { Lexicon } from '../words/lexicon';
import { markGuess, PLAIN_MARKS } from '../words/marking';
import { refuseByClues } from './clue-rules';
import type { Game, Play, SceneRow, Terms } from './game';

/** The guesses marked against one answer, up to the one that finds it. */
export function boardFor(guesses: readonly string[], answer: string): SceneRow[] {
  const found = guesses.indexOf(answer);
  const played = found < 0 ? guesses : guesses.slice(0, found + 1);
  return played.map((word) => ({ ...markGuess(word, answer), solves: word === answer }));
}

export function classic(boards: number, rows: number, rules: Game['rules'] = {}): Game {
  function play(terms: Terms, lexicon: Lexicon, guesses: readonly string[]): Play {
    const { answers } = terms;
    const isSolved = answers.every((answer) => guesses.includes(answer));
    return {
      answers,
      outcome: isSolved ? 'won' : guesses.length >= rows ? 'lost' : null,
      refuse(word) {
        const onShow = boardFor(guesses, answers[0]).map((row) => veil(terms.modifiers, row));
        return refuseByClues(lexicon, terms.rules, onShow, word);
      },
      guess: (word) => play(terms, lexicon, [...guesses, word]),
      show: () => ({ boards: answers.map((answer) => boardFor(guesses, answer)) }),
    };
  }

  return {
    mood: 'calm',
    boards,
    answerCount: boards,
    rows,
    rules,
    modifiers: MODIFIER_IDS,
    measure: 'win',
    coaching: { kind: 'solve' },
    legend: PLAIN_MARKS,
    start: (terms, lexicon) => play(terms, lexicon, []),
  };
}
