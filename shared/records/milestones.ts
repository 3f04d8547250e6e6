/** Milestones are worked out from the history, so imports and old profiles earn them too. */
import { keysOf, remembered, sortedBy } from '../basics/collections';
import { MODE_OF, narrowestOf, type FinishedRound } from '../round/stored';
import { isLying, specKey, type Parts } from '../rules/spec';
import { languageOf } from '../words/words';
import { countedRounds, isOnTime, type Log } from './statistics';

/** Finds the round that earned it, among the wins of each tally in the order they were played. */
type Milestone = (logs: readonly Log[]) => FinishedRound | undefined;
type Test = (round: FinishedRound) => boolean;

const QUICK_MS = 30_000;

function inOrder(rounds: readonly (FinishedRound | undefined)[]): FinishedRound[] {
  return sortedBy(
    rounds.filter((round) => round !== undefined),
    ({ result }) => result.finished,
  );
}

function inAnyTally(find: (wins: Log) => FinishedRound | undefined): Milestone {
  return (logs) => inOrder(logs.map(find)).at(0);
}

/** A feat of one round, without the pool or a free hint. Only the twist's rounds differ in their parts. */
function feat(isFor: (parts: Parts) => boolean, test: Test = () => true): Milestone {
  return inAnyTally((wins) =>
    wins[0].game === 'twist' || isFor(wins[0].spec)
      ? wins.find((round) => test(round) && !round.assisted && isFor(round.spec))
      : undefined,
  );
}

/** As many different things as `needed`, among the rounds that `pick` takes from each tally. */
function different(
  needed: number,
  pick: (wins: Log) => Log,
  thingOf: (round: FinishedRound) => unknown,
): Milestone {
  return (logs) => {
    const seen = new Set();
    return inOrder(logs.flatMap(pick)).find((round) => seen.add(thingOf(round)).size === needed);
  };
}

function streak(needed: number): Milestone {
  return inAnyTally((wins) => {
    const dailies = wins.filter(isOnTime).sort((a, b) => a.day - b.day);
    return dailies.find(
      ({ day }, index) => index >= needed - 1 && dailies[index - needed + 1].day === day - needed + 1,
    );
  });
}

function inOneDay(needed: number): Milestone {
  return (logs) => {
    const days = new Map<number, FinishedRound[]>();
    for (const wins of logs)
      for (const round of wins) if (isOnTime(round)) remembered(days, round.day, () => []).push(round);
    const first = sortedBy(
      [...days.values()].filter(({ length }) => length >= needed),
      ([{ day }]) => day,
    ).at(0);
    return first && inOrder(first)[needed - 1];
  };
}

const isSingle = ({ goal, boards, clock, start }: Parts): boolean =>
  goal === 'find' && boards === 1 && clock !== 'run' && start === 'empty';
const isSurvival = ({ goal, clock }: Parts): boolean => goal === 'survive' && clock !== 'run';
const isRun = ({ clock }: Parts): boolean => clock === 'run';
const hasBoards =
  (count: number) =>
  ({ boards }: Parts): boolean =>
    boards === count;
const within =
  (most: number): Test =>
  ({ result }) =>
    result.guesses <= most;
const wordsWon =
  (least: number): Test =>
  ({ result }) =>
    (result.words ?? 0) >= least;
const isUnaided: Test = ({ moves }) => moves.every(({ type }) => type === 'guess');

const MILESTONES = {
  'first-win': inAnyTally((wins) => wins[0]),
  'in-two': feat(isSingle, within(2)),
  'last-guess': feat(
    ({ goal }) => goal === 'find',
    ({ result, deal }) => result.guesses === deal.terms.rows,
  ),
  // Release 1.0 timed only the rounds that had a clock.
  quick: feat(isSingle, ({ elapsed }) => elapsed > 0 && elapsed <= QUICK_MS),
  strict: feat(isSingle, ({ spec, result }) => result.guesses <= 3 && spec.rules.includes('every-clue')),
  'long-word': feat(isSingle, ({ words, result }) => words.length === 8 && result.guesses <= 4),
  duo: feat(hasBoards(2), within(4)),
  quad: feat(hasBoards(4), within(7)),
  octo: feat(hasBoards(8), within(11)),
  'thirty-two': feat(hasBoards(32)),
  rescue: feat(
    ({ start, boards }) => start === 'head-start' && boards > 1,
    ({ result, deal }) => result.guesses < (deal.terms.rows ?? 0),
  ),
  survivor: feat(isSurvival),
  'close-call': feat(isSurvival, (round) => narrowestOf(round) <= 3),
  'common-words': feat(isSurvival, (round) => round.spec.rules.includes('common-only') && isUnaided(round)),
  'lie-detector': feat(({ marks }) => marks === 'lying-hard', isUnaided),
  'long-con': feat((parts) => isRun(parts) && isLying(parts), wordsWon(5)),
  marathon: feat(isRun, wordsWon(10)),
  trapper: feat((parts) => isSingle(parts) && parts.marks === 'evasive', within(4)),
  'no-vowels': feat(isSingle, ({ spec, result }) => result.guesses <= 4 && spec.modifiers.includes('abjad')),
  'in-the-dark': feat(
    ({ boards }) => boards >= 4,
    ({ spec }) => spec.modifiers.includes('flashlight'),
  ),
  'full-day': inOneDay(5),
  twists: different(
    10,
    (wins) => (wins[0].game === 'twist' ? wins : []),
    ({ spec }) => specKey(spec),
  ),
  polyglot: different(
    3,
    (wins) => wins.slice(0, 1),
    ({ words }) => languageOf(words),
  ),
  week: streak(7),
  month: streak(30),
  hundred: streak(100),
} satisfies Record<string, Milestone>;

export type MilestoneId = keyof typeof MILESTONES;
export const MILESTONE_IDS = keysOf(MILESTONES);

export interface Earned {
  id: MilestoneId;
  /** The id of the round that earned it, and when that ended. */
  round: string;
  at: number;
}

/** A player who has chosen the words earns nothing with them, so custom rounds and own lists are left out. */
export function milestonesOf(logs: readonly Log[]): Earned[] {
  const wins = logs
    .filter((log) => log.length > 0 && MODE_OF[log[0].kind] !== 'custom' && !log[0].words.list)
    .map((log) => countedRounds(log, MODE_OF[log[0].kind]).filter(({ result }) => result.won))
    .filter(({ length }) => length > 0);
  return MILESTONE_IDS.flatMap((id) => {
    const round = MILESTONES[id](wins);
    return round ? [{ id, round: round.id, at: round.result.finished }] : [];
  });
}
