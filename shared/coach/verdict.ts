/** Judges one guess: its skill and luck, each from 0 to 99, and what it cost. */
import { sum } from '../basics/collections';
import type { Pattern } from '../words/marking';
import type { Outlook, Thought, Tools } from './advisers/adviser';
import { marginIn, type Coach } from './coach';
import type { Moment, OpenBoard, Position } from './position';
import { reasonFor } from './reasons';
import { TOP, type Cost, type Unscored, type Verdict } from './report';

const TIE = 1e-9;
/** A smaller difference in guesses is not worth a sentence. */
const NOTICEABLE = 0.05;

function toScore(share: number): number {
  return Math.round(TOP * Math.max(0, Math.min(1, share + TIE)));
}

/** The share of the chances that would have been worse than what happened, with ties counting half. */
function luckOn(
  { table }: Tools,
  board: OpenBoard,
  guess: number,
  actual: Pattern,
  merits?: Map<Pattern, number>,
): number {
  const { possible, chances } = board;
  const patterns = table.patternsOf(guess, possible);
  const shares = new Float64Array(table.win + 1);
  for (let i = 0; i < possible.length; i++) shares[patterns[i]] += chances?.[i] ?? 1 / possible.length;
  const meritOf = (pattern: Pattern): number =>
    merits?.get(pattern) ?? (pattern === table.win ? 1 : -shares[pattern]);
  return shares.reduce((luck, share, pattern) => {
    if (share === 0) return luck;
    const lead = meritOf(actual) - meritOf(pattern);
    return luck + share * (Math.abs(lead) < TIE ? 0.5 : Number(lead > 0));
  }, 0);
}

/** How a guess falls short of the coach's: the share of its chance of winning that is kept, and the guesses added. */
function shortfall(played: Outlook, best: Outlook, margin: number): { kept: number; added: number } {
  const gain = played.win - best.win;
  if (gain > margin * played.win) return { kept: 1, added: 0 };
  return {
    kept: gain < -margin * best.win ? played.win / best.win : 1,
    added: Math.max(0, played.guesses - best.guesses),
  };
}

function costOf(
  tools: Tools,
  position: Position,
  thought: Thought,
  guess: number,
  choice: number,
): Cost | null {
  const { table, spec, terms } = tools;
  const { boards, waiting, rowsLeft } = position;
  const [played, best] = [thought.rate(guess), thought.rate(choice)];
  const { kept, added } = shortfall(played, best, marginIn(position, thought));
  const isSurvival = spec.goal === 'survive';
  if (kept === 1 && added < NOTICEABLE) return null;
  if (kept === 1 && isSurvival)
    return { code: 'unaided', played: 1 - played.guesses, best: 1 - best.guesses };
  const isProbe = !isSurvival && boards.every(({ possible }) => !possible.includes(guess));
  if (kept === 1) {
    // Lies can be tested by any word, and a covered board will have something to say.
    const isMute =
      isProbe &&
      !terms.odds &&
      waiting.count === 0 &&
      boards.every(({ possible }) => table.split(guess, possible).size === 1);
    return isMute ? { code: 'no-news' } : { code: 'slower', guesses: added };
  }
  if (isProbe && rowsLeft === boards.length) return { code: 'no-row-to-spare' };
  if (!thought.isPlayedOut) return { code: 'riskier' };
  return { code: isSurvival ? 'surviving' : 'winning', played: played.win, best: best.win };
}

/**
 * `patterns` are the true marks that the guess got on each open board. They are used for luck alone, and
 * for `isDoomed`, which is whether they left no way to survive.
 */
export function judge(
  coach: Coach,
  moment: Moment,
  key: string,
  patterns: readonly Pattern[],
): { verdict: Verdict | Unscored; isDoomed: boolean } {
  const { tools } = coach;
  const { table } = tools;
  const position = coach.observer.look(moment);
  const { boards, rowsLeft } = position;
  const thought = coach.think(position);
  const isSurprise = ({ possible }: OpenBoard, board: number): boolean =>
    patterns[board] === table.win && !possible.includes(table.lexicon.idOf(key));
  if (!thought || boards.some(isSurprise)) return { verdict: 'unknown-answer', isDoomed: false };
  if (rowsLeft < boards.length) return { verdict: 'already-lost', isDoomed: false };

  // A word that has to be played some time loses nothing by being played now.
  const isDue =
    tools.spec.goal === 'find' &&
    boards.some(({ possible }) => possible.length === 1 && table.keyOf(possible[0]) === key);
  const own = isDue ? table.idOf(key) : coach.choose(moment);
  const guess = table.idOf(key);
  const [played, best] = [thought.rate(guess), thought.rate(own)];
  const retreat = thought.takingBack?.() ?? 0;
  if (thought.isPlayedOut && Math.max(played.win, best.win, retreat) === 0)
    return { verdict: 'already-lost', isDoomed: true };

  // The search is not exhaustive, so a player can match or beat it. Theirs is then the coach's choice.
  const { kept, added } = shortfall(played, best, marginIn(position, thought));
  const isAsGood = kept === 1 && added < TIE && (played.win > best.win - TIE || !thought.isPlayedOut);
  const choice = isAsGood ? guess : own;
  const merits = thought.merits?.(guess);
  const shouldTakeBack = retreat > Math.max(played.win, best.win) + TIE;
  const cost: Cost | null = shouldTakeBack
    ? { code: 'take-back', played: played.win, best: retreat }
    : costOf(tools, position, thought, guess, choice);
  const share =
    cost?.code === 'no-news' ? 0 : (shouldTakeBack ? played.win / retreat : kept) ** 2 * (1 - added);
  const verdict = {
    skill: isAsGood && !shouldTakeBack ? TOP : Math.min(TOP - 1, toScore(share)),
    luck: toScore(
      sum(boards.map((board, index) => luckOn(tools, board, guess, patterns[index], merits))) / boards.length,
    ),
    choice: table.lexicon.spell(table.keyOf(choice)),
    reason: reasonFor(tools, position, choice),
    cost,
  };
  return { verdict, isDoomed: thought.isPlayedOut && merits?.get(patterns[0]) === 0 };
}
