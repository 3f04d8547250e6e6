/** What a game puts on show. Nothing in it may depend on a fact that is hidden from the player. */
import type { Demand } from '../words/demands';
import type { Word } from '../words/lexicon';
import type { Clue, Mark } from '../words/marking';
import type { WordSet } from '../words/word-set';
import type { Score } from './scores';

export interface SceneRow extends Word, Clue {
  /** The game made it: as a head start, or by spelling out the only legal word. */
  byGame?: 'head-start' | 'forced';
  /** Its marks may be false, so nothing may be worked out from them. */
  doubtful?: boolean;
  /** For each slot, the false mark it showed before the truth came out. */
  lies?: readonly (Mark | null)[];
  /** It belongs to an earlier word of a run, and says nothing about the current one. */
  past?: boolean;
  /** It is the board's word. */
  solves?: boolean;
}

/** A letter that the game puts in the row being typed. A hint can be typed over, and a lock cannot. */
export interface Given {
  letter: string;
  kind: 'lock' | 'hint';
}

export interface SceneBoard {
  rows: SceneRow[];
  /** A board is `waiting` until its turn comes. */
  state: 'open' | 'solved' | 'waiting';
  given: (Given | null)[];
  /** The live words before the first guess and after each, where they are not just the words that fit. */
  pools?: readonly Pool[];
}

export interface Pool {
  words: WordSet;
  /** It counts a live word that is in no list on show. */
  count: number;
}

/** The numbers that mechanics report, each where it applies. */
export interface Figures {
  /** Boards solved, and guesses beyond those that the others need. */
  solved?: number;
  spare?: number;
  /** Words of a run. */
  words?: number;
  /** The words that an evasive answer still hides among, and the fewest that were ever legal. */
  hiding?: number;
  narrowest?: number;
  /** Take-backs. `cornered` is 1 while only a take-back can save the round. */
  takeBacksLeft?: number;
  takeBacksUsed?: number;
  cornered?: number;
  /** Hints that can be taken now, those taken, and the seconds until the next unlocks. */
  hintsReady?: number;
  hintsTaken?: number;
  nextHint?: number;
}

export interface Scene {
  boards: SceneBoard[];
  figures: Figures;
  score?: Score;
}

export type Refusal =
  | Demand
  | { code: 'short' | 'unknown' | 'uncommon' | 'repeated' | 'no-hint-slot' | 'scrambled' }
  /** A letter of another alphabet. */
  | { code: 'foreign'; letter: string }
  | { code: 'locked' | 'dead'; letter: string; slot: number }
  /** `slots` are where the letter could go. */
  | { code: 'must-move'; letter: string; slots: number[] }
  | { code: 'move-one'; letters: string[] };

/** The rows that say something certain about a board's word. */
export function trustedRows({ rows }: Pick<SceneBoard, 'rows'>): SceneRow[] {
  return rows.filter((row) => !row.doubtful && !row.past && row.byGame !== 'forced');
}

/** For each slot, the letter that is given or certain to be there, or an empty string. */
export function placedLetters(board: Pick<SceneBoard, 'rows' | 'given'>): string[] {
  const rows = trustedRows(board);
  return board.given.map(
    (given, slot) => given?.letter ?? rows.find(({ marks }) => marks[slot] === 'correct')?.key[slot] ?? '',
  );
}
