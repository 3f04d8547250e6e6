/** Which puzzles a day gets, when a missed one comes back, and how much is kept. */
import { sortedBy } from '../../basics/collections';
import { uniqueById } from '../../records/merge';
import {
  LATEST_SCORED,
  type Puzzle,
  type RoundScore,
  type Situation,
  type Training,
} from '../../records/training';

export const PUZZLES_A_DAY = 3;
/** Days until a puzzle comes back after its first miss, its second, and any later one. */
const WAITS = [2, 4, 7];
/** For each choice of words. Scores outlast the rounds that are looked at, so that none is scored twice. */
const KEPT = { scores: 2 * LATEST_SCORED, puzzles: 40 };

export function unserved(situation: Situation, origin: Pick<Puzzle, 'id' | 'words' | 'finished'>): Puzzle {
  return { ...situation, ...origin, day: 0, outcome: null, misses: 0 };
}

export function daysUntilBack({ misses }: Puzzle): number {
  return WAITS[Math.min(misses, WAITS.length) - 1];
}

function latestFirst<T extends { finished: number | null }>(items: readonly T[]): T[] {
  return sortedBy(items, ({ finished }) => -(finished ?? 0));
}

/** In the order to serve them: today's, then missed ones that are due, leaving room for a new one, then the player's own. */
export function lineFor(puzzles: readonly Puzzle[], words: string, today: number): Puzzle[] {
  const ours = puzzles.filter((puzzle) => puzzle.words === words);
  const others = ours.filter(({ day, outcome }) => day !== today && outcome !== 'passed');
  const due = others.filter(
    (puzzle) => puzzle.misses > 0 && (!puzzle.outcome || today >= puzzle.day + daysUntilBack(puzzle)),
  );
  const fresh = others.filter(({ misses, finished }) => misses === 0 && finished !== null);
  return [
    ...ours.filter(({ day }) => day === today),
    ...[...sortedBy(due, ({ day }) => day).slice(0, PUZZLES_A_DAY - 1), ...latestFirst(fresh)].map(
      (puzzle) => ({ ...puzzle, day: today, outcome: null }),
    ),
  ];
}

/** `stale` are the ids of puzzles that no longer hold. Passed ones go too, and stock that was never missed. */
export function withServed(
  training: Training,
  served: readonly Puzzle[],
  stale: readonly string[],
): Training {
  const isOwed = ({ outcome, misses, finished }: Puzzle): boolean =>
    outcome !== 'passed' && (misses > 0 || finished !== null);
  const kept = training.puzzles.filter(
    (puzzle) => !stale.includes(puzzle.id) && (puzzle.words !== served.at(0)?.words || isOwed(puzzle)),
  );
  // One that was served earlier in the day may have been tried since.
  const latest = served.map(
    (puzzle) => training.puzzles.find(({ id, day }) => id === puzzle.id && day === puzzle.day) ?? puzzle,
  );
  return { ...training, puzzles: uniqueById([...latest, ...kept]) };
}

/** Only the first try of a day counts. */
export function withTry(training: Training, id: string, passes: boolean): Training {
  const tried = (puzzle: Puzzle): Puzzle =>
    passes ? { ...puzzle, outcome: 'passed' } : { ...puzzle, outcome: 'missed', misses: puzzle.misses + 1 };
  return {
    ...training,
    puzzles: training.puzzles.map((puzzle) => (puzzle.id === id && !puzzle.outcome ? tried(puzzle) : puzzle)),
  };
}

/** Where there are too many, the oldest scores go, and the oldest puzzles that were never served. */
export function withScore(training: Training, score: RoundScore, puzzle: Puzzle | null): Training {
  const trimmed = <T extends RoundScore | Puzzle>(
    items: T[],
    most: number,
    mayGo: (item: T) => boolean,
  ): T[] => {
    const surplus = latestFirst(items.filter((item) => item.words === score.words && mayGo(item))).slice(
      most,
    );
    return items.filter((item) => !surplus.includes(item));
  };
  const puzzles = uniqueById([...training.puzzles, ...(puzzle ? [puzzle] : [])]);
  return {
    scores: trimmed(uniqueById([...training.scores, score]), KEPT.scores, () => true),
    puzzles: trimmed(puzzles, KEPT.puzzles, ({ day }) => day === 0),
  };
}
