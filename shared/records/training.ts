/** What training keeps: the coach's scores of past rounds, and the puzzles that wait or have been served. */
import { MODE_OF, type FinishedRound } from '../round/stored';
import type { Deal, Move } from '../rules/setup';
import type { Spec } from '../rules/spec';
import { wordsId } from '../words/words';
import { mergeById } from './merge';

export const LESSON_IDS = [
  'family',
  'known-letter',
  'board-order',
  'way-out',
  'lie',
  'finishing',
  'narrowing',
] as const;
export type LessonId = (typeof LESSON_IDS)[number];

/** Only this many of the latest rounds with each choice of words are ever scored. */
export const LATEST_SCORED = 200;

export interface RoundScore {
  /** The round's. */
  id: string;
  /** As `wordsId` gives it. */
  words: string;
  finished: number;
  /** Null where no guess could be weighed. */
  measures: { skill: number; luck: number } | null;
  /** One for each costly guess that has a lesson. */
  mistakes: LessonId[];
}

/** A round up to the moment before a guess. */
export interface Situation {
  spec: Spec;
  deal: Deal;
  moves: Move[];
  /** Milliseconds of play. */
  at: number;
  /** The costly guess that came next, as its tiles. */
  tempting: string;
}

export interface Puzzle extends Situation {
  id: string;
  words: string;
  /** When the player finished the round that it is from. Null for the coach's stock. */
  finished: number | null;
  /** The day that it was last served, or 0, and how the first try of that day went. */
  day: number;
  outcome: 'passed' | 'missed' | null;
  misses: number;
}

export interface Training {
  scores: RoundScore[];
  puzzles: Puzzle[];
}

export const NO_TRAINING: Training = { scores: [], puzzles: [] };

export function mergeTraining(base: Training | null, ours: Training, theirs: Training): Training {
  return {
    scores: mergeById(base && base.scores, ours.scores, theirs.scores),
    puzzles: mergeById(base && base.puzzles, ours.puzzles, theirs.puzzles),
  };
}

export interface UnscoredQuery {
  words: string;
  /** The ids of the rounds that have a score. */
  scored: string[];
  most: number;
}

/** The rounds to score next, the latest first. Custom rounds count in no statistics, and so in none of these. */
export function unscoredAmong(rounds: readonly FinishedRound[], query: UnscoredQuery): FinishedRound[] {
  const scored = new Set(query.scored);
  return rounds
    .filter(({ kind, words }) => MODE_OF[kind] !== 'custom' && wordsId(words) === query.words)
    .sort((a, b) => b.result.finished - a.result.finished)
    .slice(0, LATEST_SCORED)
    .filter(({ id }) => !scored.has(id))
    .slice(0, query.most);
}
