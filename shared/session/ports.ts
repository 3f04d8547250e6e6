/** All that navigation may ask of the world outside. */
import type { HistoryQueries } from '../records/history';
import type { Strength } from '../records/race';
import type { Move, Setup } from '../rules/setup';
import type { Lexicon } from '../words/lexicon';
import type { OwnList, Words } from '../words/words';

type Query = 'standings' | 'answersMet' | 'finished';

export interface Ports {
  now(): number;
  /** Fresh randomness, for a new round. */
  chance(): { id: string; seed: number };
  history<Name extends Query>(
    name: Name,
    ...query: Parameters<HistoryQueries[Name]>
  ): Promise<ReturnType<HistoryQueries[Name]>>;
  /** A round's own list is among `lists` unless it is gone. */
  lexicon(words: Words, lists: readonly OwnList[]): Promise<Lexicon>;
  headStart(setup: Setup, words: Words, lists: readonly OwnList[]): Promise<string[]>;
  rivalMoves(setup: Setup, words: Words, lists: readonly OwnList[], strength: Strength): Promise<Move[]>;
}
