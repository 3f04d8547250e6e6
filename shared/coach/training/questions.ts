/** What training asks of the coach's worker. */
import type { Puzzle } from '../../records/training';
import type { FinishedRound } from '../../round/stored';
import type { Refusal } from '../../rules/scene';
import type { Lexicon } from '../../words/lexicon';
import { tryWord, type Judgement } from './puzzle';
import { scoreRound, type Scored } from './scoring';
import { serve, type Serving } from './serving';

export type TrainingQuestion =
  | { about: 'scores'; rounds: FinishedRound[] }
  | { about: 'serving'; line: Puzzle[]; today: number }
  | { about: 'try'; puzzle: Puzzle; key: string };

export interface TrainingAnswers {
  scores: Scored[];
  serving: Serving;
  try: Judgement | Refusal;
}

export function answerTraining(
  question: TrainingQuestion,
  lexicon: Lexicon,
): TrainingAnswers[keyof TrainingAnswers] {
  if (question.about === 'scores') return question.rounds.map((round) => scoreRound(round, lexicon));
  if (question.about === 'serving') return serve(question.line, lexicon, question.today);
  return tryWord(question.puzzle, lexicon, question.key);
}
