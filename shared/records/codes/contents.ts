/** What a code can carry. */
import type { GameId } from '../../rules/presets';
import type { Deal, Move } from '../../rules/setup';
import type { Spec } from '../../rules/spec';
import type { Language } from '../../words/languages';
import type { OwnList, Words } from '../../words/words';

/** A round to play again. Its answers and head start are keys, and its terms follow from its spec. */
export interface Challenge extends Pick<Deal, 'seed' | 'answers' | 'opening' | 'release'> {
  /** A preset, with which `spec` agrees in all but its options, or else null. */
  game: Exclude<GameId, `own-${string}`> | null;
  /** What the sender calls a game of their own. */
  name?: string;
  spec: Spec;
  words: Omit<Words, 'list'>;
}

/** A challenge with the sender's play of it. Its guesses are keys, and its times whole seconds. */
export interface Invitation {
  challenge: Challenge;
  /** The number of the daily that it was, or 0. */
  day: number;
  name: string;
  moves: Move[];
  assisted: boolean;
}

export type CodeContents =
  | { type: 'invitation'; invitation: Invitation }
  | { type: 'challenge'; challenge: Challenge }
  | { type: 'game'; name: string; spec: Spec; language: Language; length: number }
  | { type: 'list'; list: Omit<OwnList, 'id'> };

export type CodeProblem = 'no-code' | 'mistyped' | 'newer-code';
