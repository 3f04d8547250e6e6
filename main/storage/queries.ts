/** The answers to the page's questions about the history. */
import { ROUNDS_PER_PAGE, type HistoryQueries } from '../../shared/records/history';
import { answersMet, statisticsOf, streaksOf } from '../../shared/records/statistics';
import type { FinishedRound } from '../../shared/round/stored';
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

export function queriesOf(history: History): Answers {
  return {
    standings: (tallies) =>
      Promise.all(
        tallies.map(async (tally) => {
          const rounds = await history.rounds(tally);
          const daily = tally.mode === 'daily' ? dailyOf(rounds, tally.day) : null;
          return { result: daily?.result ?? null, streak: streaksOf(rounds, tally)[0] };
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
    statistics: async (query) => statisticsOf(await history.rounds(query), query),
    async rounds(query) {
      const rounds = await history.rounds(query);
      const end = Math.max(0, rounds.length - query.page * ROUNDS_PER_PAGE);
      return rounds.slice(Math.max(0, end - ROUNDS_PER_PAGE), end).reverse();
    },
  };
}
