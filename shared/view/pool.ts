/** The word pool: which words are live, and which guess struck out each of the others. */
import type { Scene, SceneRow } from '../games/game';
import { fitting } from '../words/demands';
import type { Lexicon } from '../words/lexicon';
import { toKey } from '../words/spelling';
import { add, emptySet, has, removeAll, sizeOf, type WordSet } from '../words/word-set';

interface PoolGroup {
  /** The guess that removed these words, counting from one. Null for the live words. */
  guess: number | null;
  /** That guess as spelled, while it is in sight. */
  word: string | null;
  words: WordSet;
  size: number;
}

export interface PoolView {
  count: number;
  /** From 1 for over 250 words to 5 for three or fewer. */
  band: number;
  /** What the last guess did to the count. */
  change: number;
  /** The live words, then the struck ones by the guess that removed them, latest first. */
  groups: PoolGroup[];
}

const BAND_FLOORS = [251, 61, 13, 4, 0];

interface Step {
  row: number;
  words: WordSet;
}

function stepsFromMarks(lexicon: Lexicon, rows: readonly SceneRow[]): Step[] {
  const steps = [{ row: -1, words: lexicon.everyWord }];
  rows.forEach((clue, row) => {
    if (clue.doubtful || clue.past) return;
    const solution = emptySet(lexicon.size);
    add(solution, lexicon.idOf(clue.word));
    steps.push({
      row,
      words: clue.solves ? solution : fitting(lexicon, steps[steps.length - 1].words, clue),
    });
  });
  return steps;
}

/** `firstInSight` is the first row whose word may be named. */
export function poolOf(lexicon: Lexicon, scene: Scene, board: number, firstInSight: number): PoolView {
  const rows = scene.boards[board];
  const steps =
    scene.pools?.map((words, index) => ({ row: index - 1, words })) ?? stepsFromMarks(lexicon, rows);
  const live = steps[steps.length - 1].words;
  const count = sizeOf(live);
  const groups: PoolGroup[] = [{ guess: null, word: null, words: live, size: count }];
  const unplaced = lexicon.everyWord.slice();
  for (let index = steps.length - 1; index > 0; index--) {
    // A word can come back to life, so it is filed under the last guess that removed it.
    removeAll(unplaced, steps[index].words);
    const words = steps[index - 1].words.map((bits, i) => bits & unplaced[i]);
    const { row } = steps[index];
    groups.push({
      guess: row + 1,
      word: row < firstInSight ? null : lexicon.spell(rows[row].word),
      words,
      size: sizeOf(words),
    });
  }
  return {
    count,
    band: BAND_FLOORS.findIndex((floor) => count >= floor) + 1,
    change: count - sizeOf(steps.at(-2)?.words ?? live),
    groups,
  };
}

export interface PoolSection extends PoolGroup {
  /** The ids to list, in dictionary order. */
  ids: number[];
  /** Words that are counted but never listed. */
  unlisted: number;
}

/** Letters match anywhere in a word. With `_`, `?` or `.` for any letter, they match from its start. */
function matcher(filter: string): (key: string) => boolean {
  const pattern = toKey(filter.trim()).replace(/[_?]/g, '.');
  if (!/^[a-z.]*$/.test(pattern)) return () => false;
  const expression = new RegExp(pattern.includes('.') ? `^${pattern}` : pattern);
  return (key) => expression.test(key);
}

export function listPool(lexicon: Lexicon, { groups }: PoolView, filter: string): PoolSection[] {
  const matches = matcher(filter);
  const listed = lexicon
    .alphabetical()
    .filter((id) => !has(lexicon.unlisted, id) && (filter === '' || matches(lexicon.keys[id])));
  return groups
    .map((group) => {
      const ids = listed.filter((id) => has(group.words, id));
      return { ...group, ids, unlisted: filter === '' ? group.size - ids.length : 0 };
    })
    .filter((section) => section.guess === null || section.ids.length > 0);
}
