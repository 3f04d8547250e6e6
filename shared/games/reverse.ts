/** Reverse: survive without typing the answer, while every mark narrows what may be typed. */
import type { Outcome } from '../ids';
import { range } from '../lists';
import { fitting } from '../words/demands';
import type { Lexicon } from '../words/lexicon';
import { isHit, markGuess, patternOf, type Clue } from '../words/marking';
import { pack } from '../words/spelling';
import { add, has, remove, sizeOf, type WordSet } from '../words/word-set';
import { refuseByClues } from './clue-rules';
import type { Game, Given, Play, Refusal, Scene, Terms } from './game';
import {
  keepPlayable,
  lockedLetter,
  movingAmbers,
  noObligations,
  oblige,
  refuseLetter,
  refuseWord,
  type Obligations,
} from './obligations';

export const REVERSE_ROWS = 5;

/** An absent copy of a letter that the answer does have is spent, not dead. */
function markReverse(word: string, answer: string): Clue {
  const { marks } = markGuess(word, answer);
  const isFound = (letter: string): boolean =>
    marks.some((mark, slot) => isHit(mark) && word[slot] === letter);
  return {
    word,
    marks: marks.map((mark, slot) => (mark === 'absent' && isFound(word[slot]) ? 'spent' : mark)),
  };
}

/** The simulator reads `legal` and `obligations` directly: a scene for every move would be too slow. */
export class ReversePlay implements Play {
  readonly outcome: Outcome | null;
  readonly legal: WordSet;

  private constructor(
    private readonly round: { terms: Terms; lexicon: Lexicon; rows: number },
    private readonly previous: ReversePlay | null,
    private readonly guesses: readonly string[],
    readonly obligations: Obligations,
    /** Legal but for the ambers. Kept apart because a new amber can make more words legal. */
    private readonly playable: WordSet,
  ) {
    this.legal = movingAmbers(round.lexicon, playable, obligations, this.everyAmber);
    this.outcome = this.decide();
  }

  static start(terms: Terms, lexicon: Lexicon, rows: number): ReversePlay {
    const words = (terms.rules.includes('common-only') ? lexicon.answers : lexicon.everyWord).slice();
    add(words, lexicon.idOf(terms.answers[0]));
    return new ReversePlay({ terms, lexicon, rows }, null, [], noObligations(lexicon.length), words);
  }

  get answers(): readonly string[] {
    return this.round.terms.answers;
  }

  private get everyAmber(): boolean {
    return this.round.terms.rules.includes('ambers-move');
  }

  private get line(): ReversePlay[] {
    return [...(this.previous?.line ?? []), this];
  }

  private get clues(): Clue[] {
    return this.guesses.map((word) => markReverse(word, this.answers[0]));
  }

  private decide(): Outcome | null {
    if (this.guesses.length === 0) return null;
    if (this.guesses.at(-1) === this.answers[0]) return 'found';
    if (this.guesses.length >= this.round.rows) return 'survived';
    return sizeOf(this.legal, 2) === 1 ? 'cornered' : null;
  }

  refuseLetter(letter: string, slot: number): Refusal | null {
    return refuseLetter(this.obligations, letter, slot);
  }

  refuse(word: string): Refusal | null {
    const { terms, lexicon } = this.round;
    if (!has(this.line[0].legal, lexicon.idOf(word))) return { code: 'uncommon' };
    if (this.guesses.includes(word)) return { code: 'repeated' };
    return (
      refuseWord(this.obligations, word, this.everyAmber) ??
      refuseByClues(lexicon, terms.rules, this.clues, word)
    );
  }

  guess(word: string): ReversePlay {
    const { terms, lexicon } = this.round;
    const [answer] = terms.answers;
    const packed = pack(word);
    const obligations = oblige(this.obligations, packed, patternOf(packed, pack(answer)));
    const isBound = terms.rules.includes('every-clue');
    const playable = (
      isBound ? fitting(lexicon, this.playable, markGuess(word, answer)) : this.playable
    ).slice();
    keepPlayable(lexicon, playable, this.obligations, obligations);
    remove(playable, lexicon.idOf(word));
    return new ReversePlay(this.round, this, [...this.guesses, word], obligations, playable);
  }

  show(_elapsed: number, outcome: Outcome | null): Scene {
    const [answer] = this.answers;
    // A rare custom answer would stand out among common words, so it is on show only at the end.
    const { terms, lexicon } = this.round;
    const isSecret = outcome === null && terms.rules.includes('common-only');
    const pools = this.line.map(({ legal }) =>
      isSecret ? legal.map((bits, block) => bits & lexicon.answers[block]) : legal,
    );
    const given = range(answer.length).map((slot): Given | null => {
      const letter = lockedLetter(this.obligations, slot);
      return letter === undefined ? null : { letter, kind: 'lock' };
    });
    return {
      boards: [this.clues.map((clue) => ({ ...clue, solves: clue.word === answer }))],
      given,
      pools,
      forced: outcome === 'cornered' ? markGuess(answer, answer) : undefined,
      narrowest: outcome === 'survived' ? Math.min(...pools.map((pool) => sizeOf(pool))) : undefined,
    };
  }
}

export const reverse: Game = {
  mood: 'trap',
  boards: 1,
  answerCount: 1,
  rows: REVERSE_ROWS,
  rules: { 'common-only': false, 'ambers-move': true, 'every-clue': false },
  modifiers: ['flashlight', 'scramble'],
  poolIsPart: true,
  measure: 'loss',
  coaching: { kind: 'survive' },
  legend: ['spent', 'absent', 'present', 'correct'],
  start: (terms, lexicon) => ReversePlay.start(terms, lexicon, REVERSE_ROWS),
};
