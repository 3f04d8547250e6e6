/** What the coach can be asked. Each question yields its answer, or fuller and fuller ones. */
import { explore } from '../../shared/coach/explore';
import { chooseHeadStart } from '../../shared/coach/head-start';
import { parOf } from '../../shared/coach/own-round';
import { review } from '../../shared/coach/review';
import { rivalMoves } from '../../shared/coach/rival';
import { tryWord } from '../../shared/coach/training/puzzle';
import { scoreRound } from '../../shared/coach/training/scoring';
import { serve } from '../../shared/coach/training/serving';
import type { Strength } from '../../shared/records/race';
import type { Puzzle } from '../../shared/records/training';
import type { FinishedRound } from '../../shared/round/stored';
import type { Setup } from '../../shared/rules/setup';
import type { Lexicon } from '../../shared/words/lexicon';
import type { WordSource } from '../../shared/words/words';

/** Gives the lexicon of the words in question, or the one to review a round of them with. */
export type LexiconFor = (reviewed?: FinishedRound) => Lexicon;

export const QUESTIONS = {
  review: (round: FinishedRound, lexicon: LexiconFor) => review(round, lexicon(round)),
  explore: (
    { round, index, key }: { round: FinishedRound; index: number; key: string },
    lexicon: LexiconFor,
  ) => [explore(round, lexicon(round), index, key)],
  par: (setup: Setup, lexicon: LexiconFor) => [parOf(setup, lexicon())],
  headStart: (setup: Setup, lexicon: LexiconFor) => [chooseHeadStart(setup, lexicon())],
  rival: ({ setup, strength }: { setup: Setup; strength: Strength }, lexicon: LexiconFor) => [
    rivalMoves(setup, lexicon(), strength),
  ],
  scores: (rounds: FinishedRound[], lexicon: LexiconFor) => [
    rounds.map((round) => scoreRound(round, lexicon())),
  ],
  serving: ({ line, today }: { line: Puzzle[]; today: number }, lexicon: LexiconFor) =>
    serve(line, lexicon(), today),
  try: ({ puzzle, key }: { puzzle: Puzzle; key: string }, lexicon: LexiconFor) => [
    tryWord(puzzle, lexicon(), key),
  ],
};

export type Topic = keyof typeof QUESTIONS;
export type Question<T extends Topic> = Parameters<(typeof QUESTIONS)[T]>[0];
export type Answer<T extends Topic> = ReturnType<(typeof QUESTIONS)[T]> extends Iterable<infer A> ? A : never;

/** A question as it is sent to a worker. */
export interface Letter {
  topic: Topic;
  question: unknown;
  source: WordSource;
  wantsParts: boolean;
}
