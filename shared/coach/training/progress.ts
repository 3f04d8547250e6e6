/** Skill and luck over time, and the commonest kind of mistake. */
import { range, sortedBy, sum } from '../../basics/collections';
import { LESSON_IDS, type LessonId, type RoundScore } from '../../records/training';

const MOST_POINTS = 20;
/** Habits are judged on this many of the latest rounds, so that one that has been dropped fades. */
const RECENT = 50;

export interface Stretch {
  skill: number;
  luck: number;
  rounds: number;
  /** When its last round was finished. */
  until: number;
}

export interface Progress {
  /** Runs of rounds of nearly equal length, the oldest first. */
  stretches: Stretch[];
  recent: Stretch;
  commonest: { lesson: LessonId; times: number } | null;
}

type Measured = RoundScore & { measures: object };

function stretchOf(scores: readonly Measured[]): Stretch {
  const mean = (measure: 'skill' | 'luck'): number =>
    Math.round(sum(scores.map(({ measures }) => measures[measure])) / scores.length);
  const until = scores[scores.length - 1].finished;
  return { skill: mean('skill'), luck: mean('luck'), rounds: scores.length, until };
}

/** Null until a round with these words has been scored. */
export function progressOf(all: readonly RoundScore[], words: string): Progress | null {
  const scores = sortedBy(
    all.filter((score): score is Measured => score.words === words && score.measures !== null),
    ({ finished }) => finished,
  );
  if (scores.length === 0) return null;
  const points = Math.min(MOST_POINTS, scores.length);
  const startOf = (point: number): number => Math.floor((point * scores.length) / points);
  const recent = scores.slice(-RECENT);
  const mistakes = recent.flatMap((score) => score.mistakes);
  const [commonest] = sortedBy(
    LESSON_IDS.map((lesson) => ({ lesson, times: mistakes.filter((id) => id === lesson).length })),
    ({ times }) => -times,
  );
  return {
    stretches: range(points).map((point) => stretchOf(scores.slice(startOf(point), startOf(point + 1)))),
    recent: stretchOf(recent),
    commonest: commonest.times > 0 ? commonest : null,
  };
}
