/** The contract between a game and the frame that runs, draws, saves and reviews it. */
import type { ModifierId, Outcome, RuleId } from '../ids';
import type { Demand } from '../words/demands';
import type { Lexicon } from '../words/lexicon';
import type { Clue, Mark } from '../words/marking';
import type { WordSet } from '../words/word-set';

/** All that a game is told about a round. */
export interface Terms {
  seed: number;
  answers: string[];
  rules: RuleId[];
  modifiers: ModifierId[];
  /** Wins in a row before this round. */
  streak: number;
}

export type Refusal =
  | Demand
  | { code: 'short' | 'unknown' | 'uncommon' | 'repeated' | 'no-hint-slot' | 'scrambled' }
  | { code: 'locked' | 'dead'; letter: string; slot: number }
  /** `slots` are where the letter could go. */
  | { code: 'must-move'; letter: string; slots: number[] }
  | { code: 'move-one'; letters: string[] };

export interface SceneRow extends Clue {
  /** Its marks may be false, so the pool must not use it. */
  doubtful?: boolean;
  /** For each slot, the false mark it showed before the truth came out. */
  lies?: readonly (Mark | null)[];
  /** It belongs to a word that has been solved, and says nothing about the current one. */
  past?: boolean;
  /** It found the board's word. */
  solves?: boolean;
}

/** A letter that the game puts in the row being typed. */
export interface Given {
  letter: string;
  /** A lock must be typed. A hint counts as typed unless another letter takes its place. */
  kind: 'lock' | 'hint';
}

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

/** What a game puts on show. Nothing in it may depend on a fact that is hidden from the player. */
export interface Scene {
  boards: SceneRow[][];
  given?: readonly (Given | null)[];
  /** The live words before the first guess and after each, where they are not just the words that fit. */
  pools?: readonly WordSet[];
  hints?: { ready: number; nextInMs: number | null };
  score?: Score;
  wordsSolved?: number;
  /** Once over: a word that the game spells into the next row. */
  forced?: SceneRow;
  /** Once over: the fewest live words there were. */
  narrowest?: number;
}

/** A game in progress. It never changes: each move returns a new one. */
export interface Play {
  /** Null until the moves have decided the round. Giving up and running out of time are the frame's. */
  readonly outcome: Outcome | null;
  /** The milliseconds of play at which time is up. */
  readonly deadline?: number;
  /** The answers so far. Starting from these and making the same moves gives the same marks. */
  readonly answers: readonly string[];
  /** The answers to show when the round ends, if not all of them. */
  readonly sought?: readonly string[];
  refuseLetter?(letter: string, slot: number): Refusal | null;
  /** Asked only of dictionary words. */
  refuse?(word: string): Refusal | null;
  guess(word: string, at: number): Play;
  hint?(slot: number): Play;
  show(elapsed: number, outcome: Outcome | null): Scene;
}

export interface Game {
  mood: 'calm' | 'trap' | 'terminal' | 'mist';
  boards: number;
  /** How many answers a round is dealt. */
  answerCount: number;
  /** Guesses allowed, or null for no limit. */
  rows: number | null;
  /** How many of the latest guesses are on the board during play, if not all. */
  rowsInPlay?: number;
  /** The rules on offer, each with whether it is on by default. */
  rules: Partial<Record<RuleId, boolean>>;
  modifiers: readonly ModifierId[];
  /** The pool is part of the game: shown by default, and not counted as help. */
  poolIsPart?: boolean;
  /** Whether scores add up from round to round, or only the best one counts. */
  scoring?: 'total' | 'best';
  /** What tells a good round from a poor one: a quick win, a late loss or many words solved. */
  measure: 'win' | 'loss' | 'words';
  /** How the coach should think about it. */
  coaching: { kind: 'solve' | 'corner' | 'survive' } | { kind: 'doubt'; odds: readonly number[] };
  /** The marks that the rules screen explains. */
  legend: readonly Mark[];
  start(terms: Terms, lexicon: Lexicon): Play;
}
