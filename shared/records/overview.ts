/** The whole history at a glance: every game, the last year and last week. */
import { range, remembered, sortedBy, sum } from '../basics/collections';
import { mondayOf, startOfDay } from '../round/calendar';
import { MODE_OF, type FinishedRound } from '../round/stored';
import type { GameId } from '../rules/presets';
import { wordsId } from '../words/words';
import { balanceFor, type Balance } from './balance';
import { milestonesOf, type Earned } from './milestones';
import { countedRounds, isOnTime, streaksOf, type Log } from './statistics';

export interface Count {
  played: number;
  wins: number;
}

/** One game with one choice of words: its dailies, its practice and its opening balance. */
export interface GameTotals extends Count {
  game: GameId;
  words: string;
  name?: string;
  /** Of its dailies. */
  longestStreak: number;
  brought: number;
}

interface Week {
  /** Its Monday. */
  first: number;
  dailies: Count;
  practice: Count;
  /** The daily that was won with the most guesses to spare. */
  best: FinishedRound | null;
  /** Dailies in the week before it. */
  before: Count;
}

export interface Overview {
  /** The most played first. */
  games: GameTotals[];
  /** The dailies that were played on their date, by day. */
  days: Partial<Record<number, Count>>;
  lastWeek: Week;
  milestones: Earned[];
}

function countOf(rounds: Log): Count {
  return { played: rounds.length, wins: rounds.filter(({ result }) => result.won).length };
}

export function totalOf(counts: readonly (Count | undefined)[]): Count {
  return {
    played: sum(counts.map((count) => count?.played ?? 0)),
    wins: sum(counts.map((count) => count?.wins ?? 0)),
  };
}

function gamesOf(logs: readonly Log[], balances: readonly Balance[], day: number): GameTotals[] {
  const games = new Map<string, GameTotals>();
  const totalsOf = ({ game, words }: Pick<Balance, 'game' | 'words'>): GameTotals =>
    remembered(games, `${words}/${game}`, () => ({
      game,
      words,
      played: 0,
      wins: 0,
      longestStreak: 0,
      brought: 0,
    }));
  for (const balance of balances) {
    const { played, bars, longest } = balance;
    Object.assign(totalsOf(balance), { played, wins: sum(bars), longestStreak: longest, brought: played });
  }
  for (const log of logs) {
    const [{ game, words, kind }] = log;
    const tally = { game, words: wordsId(words) };
    const totals = totalsOf(tally);
    Object.assign(totals, totalOf([totals, countOf(log)]), { name: log[log.length - 1].name });
    if (MODE_OF[kind] === 'daily')
      totals.longestStreak = streaksOf(log, {
        mode: 'daily',
        day,
        begun: [],
        balance: balanceFor(balances, tally),
      })[1];
  }
  return sortedBy([...games.values()], ({ played }) => -played);
}

/** `dailies` are that week's. */
function weekOf(logs: readonly Log[], dailies: Log, days: Overview['days'], first: number): Week {
  const [start, end] = [first, first + 7].map((day) => startOfDay(day).getTime());
  const isInWeek = ({ result }: FinishedRound): boolean => result.finished >= start && result.finished < end;
  const wins = dailies.filter(({ result, deal }) => result.outcome === 'won' && deal.terms.rows);
  const from = (monday: number): Count => totalOf(range(7).map((index) => days[monday + index]));
  return {
    first,
    dailies: from(first),
    practice: countOf(logs.flatMap((log) => (log[0].kind === 'practice' ? log.filter(isInWeek) : []))),
    best: sortedBy(wins, ({ result, deal }) => result.guesses - (deal.terms.rows ?? 0)).at(0) ?? null,
    before: from(first - 7),
  };
}

/** Each log holds the rounds of one tally. */
export function overviewOf(all: readonly Log[], balances: readonly Balance[], today: number): Overview {
  const logs = all
    .filter((log) => log.length > 0 && MODE_OF[log[0].kind] !== 'custom')
    .map((log) => countedRounds(log, MODE_OF[log[0].kind]));
  const first = mondayOf(today) - 7;
  const days: Overview['days'] = {};
  const lastWeek = [];
  for (const log of logs)
    for (const round of log.filter(isOnTime)) {
      const count = (days[round.day] ??= { played: 0, wins: 0 });
      count.played++;
      count.wins += Number(round.result.won);
      if (round.day >= first && round.day < first + 7) lastWeek.push(round);
    }
  return {
    games: gamesOf(logs, balances, today),
    days,
    lastWeek: weekOf(logs, lastWeek, days, first),
    milestones: milestonesOf(logs),
  };
}
