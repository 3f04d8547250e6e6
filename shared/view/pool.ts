/** The word pool: which words are live, and which guess struck out each of the others. */
import { range, remembered } from '../basics/collections';
import type { Round } from '../round/round';
import type { Pool, SceneBoard } from '../rules/scene';
import { isWrittenIn, toKey } from '../words/alphabet';
import { fitting, meeting, type Demand } from '../words/demands';
import type { Lexicon } from '../words/lexicon';
import { has, idsOf, keepAny, keepOnly, removeAll, sizeOf, type WordSet } from '../words/word-set';

export interface CountView {
  count: number;
  /** From 1 for over 250 words to 5 for three or fewer. */
  band: number;
  /** What the last guess did to the count. */
  change: number;
}

export interface PoolSection {
  /** The live words, everyday and rare, or those that one guess struck out. */
  kind: 'live' | 'rare' | 'struck';
  /** That guess, counting from one, and its spelling while it is in sight. */
  guess: number;
  word: string | null;
  /** The words to list, everyday ones first and each kind in dictionary order. */
  ids: number[];
}

const BAND_FLOORS = [251, 61, 13, 4, 0];

/** The live words after a row. Each remembers where later rows led, so a guess costs one cut for each board. */
interface Step extends Pool {
  row: number;
  next?: Map<string, Step>;
}

const starts = new WeakMap<Round['deal'], Step>();

function stepsOf({ deal, lexicon }: Round, board: SceneBoard): Step[] {
  const firstRow = board.rows.findLastIndex((row) => row.past) + 1;
  if (board.pools) return board.pools.map((pool, index) => ({ ...pool, row: firstRow + index - 1 }));
  const steps = [
    remembered(starts, deal, (): Step => ({ words: lexicon.everyWord, count: lexicon.size, row: -1 })),
  ];
  board.rows.forEach((clue, row) => {
    if (clue.doubtful || clue.past) return;
    const last = steps[steps.length - 1];
    const cut = (): Step => {
      const words = clue.solves
        ? lexicon.setOf([lexicon.idOf(clue.key)])
        : fitting(lexicon, last.words, clue);
      return { words, count: sizeOf(words), row };
    };
    steps.push(
      remembered((last.next ??= new Map<string, Step>()), `${row} ${clue.key} ${clue.marks.join()}`, cut),
    );
  });
  return steps;
}

export function countOf(round: Round, board: SceneBoard): CountView {
  const [{ count }, before] = stepsOf(round, board).reverse() as [Step, Step?];
  return {
    count,
    band: BAND_FLOORS.findIndex((floor) => count >= floor) + 1,
    change: count - (before?.count ?? count),
  };
}

/** Letters match anywhere in a word. With `_`, `?` or `.` for any letter, they match from its start. */
function matching(lexicon: Lexicon, filter: string): WordSet {
  const pattern = [...toKey(lexicon.alphabet, filter.trim()).replace(/[_?]/g, '.')];
  const isPossible = isWrittenIn(lexicon.alphabet, pattern.filter((letter) => letter !== '.').join(''));
  const room = isPossible ? Math.max(0, lexicon.length - pattern.length + 1) : 0;
  const from = (offset: number): Demand[] =>
    pattern.flatMap((letter, slot) =>
      letter === '.' ? [] : [{ code: 'in-slot', letter, slot: offset + slot }],
    );
  const words = lexicon.everyWord.slice();
  const offsets = range(pattern.includes('.') || pattern.length === 0 ? Math.min(1, room) : room);
  keepAny(
    words,
    offsets.map((offset) => meeting(lexicon, lexicon.everyWord, from(offset))),
  );
  removeAll(words, lexicon.unlisted);
  return words;
}

/** One board's pool. It is listed only when someone looks. */
export class PoolView {
  readonly count: number;
  readonly #lexicon: Lexicon;
  readonly #groups: { guess: number; word: string | null; words: WordSet }[] = [];

  /** `firstInSight` is the first row whose word may be named. */
  constructor(round: Round, board: SceneBoard, firstInSight: number) {
    const steps = stepsOf(round, board);
    const live = steps[steps.length - 1];
    this.count = live.count;
    this.#lexicon = round.lexicon;
    this.#groups.push({ guess: 0, word: null, words: live.words });
    const unplaced = round.lexicon.everyWord.slice();
    for (let index = steps.length - 1; index > 0; index--) {
      // A word can come back to life, so it is filed under the last guess that removed it.
      removeAll(unplaced, steps[index].words);
      const words = steps[index - 1].words.slice();
      keepOnly(words, unplaced);
      const { row } = steps[index];
      const word = row < firstInSight ? null : board.rows[row].spelling;
      if (sizeOf(words, 1) > 0) this.#groups.push({ guess: row + 1, word, words });
    }
  }

  word(id: number): { key: string; spelling: string } {
    return { key: this.#lexicon.keyOf(id), spelling: this.#lexicon.spellingOf(id) };
  }

  /** The live words first, then the struck ones by the guess that removed them, latest first. */
  sections(filter: string): PoolSection[] {
    const lexicon = this.#lexicon;
    const listed = matching(lexicon, filter);
    const everyday = lexicon.everydayInOrder().filter((id) => has(listed, id));
    return this.#groups
      .flatMap(({ guess, word, words }): PoolSection[] => {
        const shown = words.slice();
        keepOnly(shown, listed);
        const common = everyday.filter((id) => has(shown, id));
        const rare = idsOf(shown).slice(common.length);
        if (guess > 0) return [{ kind: 'struck', guess, word, ids: common.concat(rare) }];
        return [
          { kind: 'live', guess, word, ids: common },
          { kind: 'rare', guess, word, ids: rare },
        ];
      })
      .filter(({ kind, ids }) => kind === 'live' || ids.length > 0);
  }
}
