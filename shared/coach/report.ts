/** What a review says. Words are spelled as their tiles, and boards are numbered from 0. */
import type { SceneRow } from '../rules/scene';

/** Why the coach chose its word. */
export type Reason =
  | { code: 'only' | 'safe' | 'makes-sure' }
  | { code: 'known'; board: number }
  | { code: 'last-row' | 'no-safe-word'; among: number }
  | { code: 'tells-apart'; among: number; mightBe: boolean }
  | { code: 'splits'; among: number; largest: number; mightBe: boolean }
  | { code: 'corners'; largest: number }
  | { code: 'might-solve'; board: number; among: number }
  | { code: 'narrows'; board: number; among: number; largest: number }
  /** `words` are legal after it, on average. */
  | { code: 'keeps-room'; words: number }
  | { code: 'likely'; chance: number }
  /** The likely answers disagree about `letters`. */
  | { code: 'checks'; letters: string[] };

/** What the player's guess gave away, beside the coach's. */
export type Cost =
  | { code: 'winning' | 'surviving'; played: number; best: number }
  /** The chances of surviving: of the two guesses without take-backs, or of the guess and of a take-back. */
  | { code: 'unaided' | 'take-back'; played: number; best: number }
  | { code: 'slower'; guesses: number }
  /** It was no board's answer, when every row left had to be one. */
  | { code: 'no-row-to-spare' | 'no-news' | 'riskier' };

/** The highest score. Only a move as good as the coach's has this skill. */
export const TOP = 99;

export interface Verdict {
  /** Both from 0 to `TOP`. */
  skill: number;
  luck: number;
  choice: string;
  reason: Reason;
  cost: Cost | null;
}

/** Why a guess has no verdict: nothing could win by then, or the answer is in none of the lists. */
export type Unscored = 'already-lost' | 'unknown-answer';

/** A guess on one board that was open for it. */
export interface Marked {
  board: number;
  /** With its true marks, and any lies that it showed. */
  row: SceneRow;
  /** Possible answers, or likely ones where tiles lie. */
  before: number;
  after: number;
  /** Those that were left, where they are few. */
  left: string[];
}

export interface Step {
  word: string;
  boards: Marked[];
  /** What changed the count since the guess before. */
  since: 'correction' | 'hint' | 'take-back' | null;
  /** It fitted the marks, but is not on the list of answers. */
  isOffList: boolean;
  /** Where tiles lie on a single board: how likely the real answer looked after this guess. */
  answerChance: number | null;
  /** Null until the coach has weighed it. */
  verdict: Verdict | Unscored | null;
}

/** A round in brief. */
export interface Side {
  steps: Pick<Step, 'word' | 'boards'>[];
  won: boolean;
  /** A head start included. */
  guesses: number;
  /** Words solved, in a run. */
  words?: number;
}

export interface Summary extends Pick<Verdict, 'skill' | 'luck'> {
  costliest: { step: number; cost: Cost } | null;
}

export interface Report {
  steps: Step[];
  /** Null until every guess is weighed, or if none could be. */
  summary: Summary | null;
  /** Guesses of a very long round that come after the steps. */
  unreviewed: number;
  /** An answer was not on the list of answers, so the coach counts more words. */
  isWidened: boolean;
  /** The step at which a lost round of survival was lost. */
  trapClosed: number | null;
  /** The coach's own round on the same terms. Null until it has been played, or if it cannot be. */
  rematch: Side | null;
  /** From 0 to 1. */
  progress: number;
}
