/** The three score formulas. Each score is worked out from the lines that itemise it. */

export interface ScoreLine {
  item: 'base' | 'guesses' | 'time' | 'lies' | 'hints' | 'streak' | 'loss' | 'word';
  /** How many of the item there were, or which word. */
  detail: number | string;
  operation: 'add' | 'multiply';
  value: number;
}

export interface Score {
  points: number;
  lines: ScoreLine[];
}

/** Where a streak's multiplier stops growing, so that scores and their totals stay finite. */
const TOP_MULTIPLIER = 1_000_000;

export interface Solve {
  /** Guesses at this word, the winning one included. */
  guesses: number;
  /** False tiles shown for this word. */
  lies: number;
  hints: number;
  /** Wins in a row before it, or in a run the words solved earlier. */
  streak: number;
}

function plus(item: ScoreLine['item'], detail: number | string, value: number): ScoreLine {
  return { item, detail, operation: 'add', value };
}

function times(item: ScoreLine['item'], detail: number, value: number): ScoreLine {
  return { item, detail, operation: 'multiply', value };
}

function forStreak(base: number, streak: number): ScoreLine {
  return times('streak', streak, Math.min(base ** streak, TOP_MULTIPLIER));
}

function total(lines: ScoreLine[]): Score {
  const points = lines.reduce(
    (soFar, { operation, value }) => (operation === 'add' ? soFar + value : soFar * value),
    0,
  );
  return { points: Math.round(points), lines };
}

export function winScore({ guesses, lies, hints, streak }: Solve, secondsLeft: number, boards = 1): Score {
  return total([
    plus('base', 0, 750 + 250 * boards),
    plus('guesses', guesses, -100 * guesses),
    plus('time', secondsLeft, 5 * secondsLeft),
    plus('lies', lies, 50 * lies),
    times('hints', hints, 1 - 0.16 * hints),
    forStreak(1.4, streak),
  ]);
}

export function lossScore(streak: number): Score {
  return total([plus('loss', 0, -250), forStreak(1.8, streak)]);
}

export function runWordScore({ guesses, lies, hints, streak }: Solve): Score {
  return total([
    plus('base', 0, 500),
    plus('guesses', guesses, Math.max(0, 300 - 50 * guesses)),
    plus('lies', lies, 50 * lies),
    times('hints', hints, 1 - 0.08 * hints),
    forStreak(1.2, streak),
  ]);
}

export function runScore(solves: readonly (Solve & { word: string })[]): Score {
  return total(solves.map((solve) => plus('word', solve.word, runWordScore(solve).points)));
}
