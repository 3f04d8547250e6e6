/** The answers to the page's questions about the history. */
import { sortedBy } from '../../shared/basics/collections';
import { balanceFor, type Balance } from '../../shared/records/balance';
import { ROUNDS_PER_PAGE, tallyOf, type HistoryQueries, type Tally } from '../../shared/records/history';
import { milestonesOf } from '../../shared/records/milestones';
import { newsOf } from '../../shared/records/news';
import { overviewOf } from '../../shared/records/overview';
import { answersMet, statisticsOf, streaksOf } from '../../shared/records/statistics';
import type { FinishedRound } from '../../shared/round/stored';
import { isPreset, PRESET_IDS } from '../../shared/rules/presets';
import type { History } from './history';

type Answers = {
  [Name in keyof HistoryQueries]: (
    ...query: Parameters<HistoryQueries[Name]>
  ) => Promise<ReturnType<HistoryQueries[Name]>>;
};

/** Of two rounds of one daily, the first counts. */
function dailyOf(rounds: readonly FinishedRound[], day: number): FinishedRound | null {
  return rounds.find((round) => round.day === day) ?? null;
}

export function queriesOf(history: History, balances: () => Balance[]): Answers {
  const withBalance = <T extends Tally>(tally: T): T & { balance?: Balance } => ({
    ...tally,
    balance: tally.mode === 'daily' ? balanceFor(balances(), tally) : undefined,
  });
  return {
    standings: (tallies) =>
      Promise.all(
        tallies.map(async (tally) => {
          const rounds = await history.rounds(tally);
          const daily = tally.mode === 'daily' ? dailyOf(rounds, tally.day) : null;
          return { result: daily?.result ?? null, streak: streaksOf(rounds, withBalance(tally))[0] };
        }),
      ),
    answersMet: async (tally) =>
      answersMet([...(await history.dailies(tally.words)), ...(await history.rounds(tally))]),
    finished: (wanted) =>
      Promise.all(
        wanted.map(async (tally) => {
          const rounds = await history.rounds(tally);
          if (tally.mode === 'daily') return dailyOf(rounds, tally.day);
          return rounds.findLast(({ id, deal }) => id === tally.id || deal.seed === tally.seed) ?? null;
        }),
      ),
    statistics: async (query) => statisticsOf(await history.rounds(query), withBalance(query)),
    async dailiesOn(day) {
      const rounds = (await history.dailies()).filter((round) => round.day === day);
      const counted = new Map(rounds.reverse().map((round) => [JSON.stringify(tallyOf(round)), round]));
      return sortedBy([...counted.values()], ({ game }) =>
        isPreset(game) ? PRESET_IDS.indexOf(game) : PRESET_IDS.length,
      );
    },
    async news(query) {
      const rounds = await history.rounds(query);
      const index = rounds.findLastIndex(({ id }) => id === query.id);
      return index < 0 ? null : newsOf(rounds[index], rounds.slice(0, index), withBalance(query));
    },
    milestones: async () => milestonesOf(await history.logs()),
    overview: async (today) => overviewOf(await history.logs(), balances(), today),
    async rounds(query) {
      const rounds = await history.rounds(query);
      const end = Math.max(0, rounds.length - query.page * ROUNDS_PER_PAGE);
      return rounds.slice(Math.max(0, end - ROUNDS_PER_PAGE), end).reverse();
    },
  };
}
