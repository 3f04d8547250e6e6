/** What a review says. Words are properly spelled. */
import type { TileView } from '../view/board';

/** Why the coach chose its word. */
export type Reason =
  | { code: 'only' | 'known' | 'doomed' }
  | { code: 'might-be' | 'last-row'; among: number }
  | { code: 'splits' | 'splits-and-might-be'; among: number; groups: number; largest: number }
  | { code: 'corners'; largest: number }
  | { code: 'all-boards'; left: number }
  | { code: 'safest' | 'likeliest'; chance: number }
  | { code: 'tests-lies'; bits: number };

export interface Verdict {
  /** Both from 0 to 99. */
  skill: number;
  luck: number;
  choice: string;
  reason: Reason;
  /** For the player's guess and for the coach's choice: guesses to finish, or the chance of surviving. */
  outlook: { unit: 'guesses' | 'survival'; played: number; best: number } | null;
}

export interface Step {
  /** The guess on each board that took it. */
  rows: TileView[][];
  word: string;
  /** Possible answers, over all unsolved boards. */
  before: number;
  after: number;
  /** The answers still possible on each board, where they are few. */
  left: string[][];
  /** Where tiles lie: how likely the real answer looked after this guess. */
  answerChance: number | null;
  /** Null until the coach has weighed it. */
  verdict: Verdict | null;
}

export interface Report {
  steps: Step[];
  /** The step at which a lost round of survival was lost. */
  trapClosed: number | null;
  /** The coach's own round on the same terms. Null until it has been played. */
  rematch: { steps: Pick<Step, 'rows' | 'word' | 'after'>[]; won: boolean } | null;
  /** From 0 to 1. */
  progress: number;
}
