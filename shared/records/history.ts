/** The questions that the history answers. */
import { MODE_OF, type FinishedRound, type Mode, type Played, type Result } from '../round/stored';
import type { GameId } from '../rules/presets';
import type { Parts } from '../rules/spec';
import { wordsId } from '../words/words';
import type { Earned } from './milestones';
import type { News } from './news';
import type { Overview } from './overview';
import type { Statistics } from './statistics';

/** The rounds that count together: one game, with one choice of words, in one mode. */
export interface Tally {
  game: GameId;
  /** As `wordsId` gives it. */
  words: string;
  mode: Mode;
}

export function tallyOf({ game, words, kind }: Pick<Played, 'game' | 'words' | 'kind'>): Tally {
  return { game, words: wordsId(words), mode: MODE_OF[kind] };
}

/** A tally as it stands on a day. `begun` are the days whose dailies the player has begun and not finished. */
export interface TallyOnDay extends Tally {
  day: number;
  begun: number[];
}

export interface Standing {
  /** That day's daily, if it is finished. */
  result: Result | null;
  streak: number;
}

export const ROUNDS_PER_PAGE = 30;

export interface HistoryQueries {
  standings(tallies: TallyOnDay[]): Standing[];
  /** Answers met in any daily with these words, and then those met in this tally, each once and the longest ago first. */
  answersMet(tally: Tally): string[];
  /** For each, the finished round with that id or seed or, for a daily, the one that counts for that day. */
  finished(rounds: (Tally & { id?: string; seed?: number; day: number })[]): (FinishedRound | null)[];
  statistics(query: TallyOnDay & { parts: Parts; length: number }): Statistics;
  /** Every daily of that day that has been finished, in the order of the games, which is the same for everyone. */
  dailiesOn(day: number): FinishedRound[];
  /** Of the round with that id, whose day is the query's. Null for one that is not in the history. */
  news(query: TallyOnDay & { id: string }): News | null;
  milestones(): Earned[];
  overview(today: number): Overview;
  /** The latest first. */
  rounds(query: Tally & { page: number }): FinishedRound[];
}
