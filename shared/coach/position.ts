/** All that the coach is ever told about a round: what the player had in front of them. */
import type { Scene, SceneRow } from '../games/game';
import { fitting, meeting, type Demand } from '../words/demands';
import type { Lexicon } from '../words/lexicon';
import { idsOf, remove, type WordSet } from '../words/word-set';

export interface OpenBoard {
  index: number;
  /** The rows of the word now being sought. */
  rows: readonly SceneRow[];
  /** The answers that fit every row that can be trusted. */
  possible: number[];
}

export interface Position {
  /** The boards that are not solved yet. */
  boards: OpenBoard[];
  rowsLeft: number;
  /** The words that could be played at the start, where the game shows them. */
  startingWords: WordSet | undefined;
  /** The same for two positions only if they look the same. Empty before anything is known. */
  key: string;
}

function possibleOn(lexicon: Lexicon, rows: readonly SceneRow[], hints: readonly Demand[]): number[] {
  const among = (words: WordSet): number[] => {
    const trusted = rows
      .filter((row) => !row.doubtful)
      .reduce((left, row) => fitting(lexicon, left, row), words);
    const left = meeting(lexicon, trusted, hints);
    for (const { word } of rows) remove(left, lexicon.idOf(word));
    return idsOf(left);
  };
  const answers = among(lexicon.answers);
  // The marks can rule out the whole answer list, when a friend has picked a rarer word.
  return answers.length > 0 ? answers : among(lexicon.everyWord);
}

export function positionOf(lexicon: Lexicon, scene: Scene, rowLimit: number | null): Position {
  const hints = (scene.given ?? []).flatMap((given, slot): Demand[] =>
    given?.kind === 'hint' ? [{ code: 'in-slot', letter: given.letter, slot }] : [],
  );
  const current = scene.boards.map((rows) => rows.filter((row) => !row.past));
  const played = Math.max(...current.map((rows) => rows.length));
  return {
    boards: current.flatMap((rows, index) =>
      rows.some((row) => row.solves) ? [] : [{ index, rows, possible: possibleOn(lexicon, rows, hints) }],
    ),
    rowsLeft: (rowLimit ?? Infinity) - played,
    startingWords: scene.pools?.[0],
    key: played + hints.length === 0 ? '' : JSON.stringify([current, hints]),
  };
}
