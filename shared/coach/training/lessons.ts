/** Names what a costly guess overlooked, from the position alone. */
import { range, sum } from '../../basics/collections';
import { trustedRows } from '../../rules/scene';
import { demandsOf } from '../../words/demands';
import { toMarks } from '../../words/marking';
import type { Tools } from '../advisers/adviser';
import { chanceOf, type OpenBoard, type Position } from '../position';
import { reasonFor } from '../reasons';
import { lowest } from '../shortlist';

/** Boards, rows and slots are numbered from 0. */
export type Lesson =
  /** The words that `pattern`, such as `_ound`, makes with each of `letters` are most of the possible answers. */
  | { code: 'family'; pattern: string; letters: string[] }
  /** The guess put `letters` where the rows had ruled them out. */
  | { code: 'known-letter'; letters: string[] }
  /** No other board has as few possible answers. */
  | { code: 'board-order'; board: number; among: number }
  /** The guess leaves `words` legal, on average. */
  | { code: 'way-out'; words: number }
  /** The guess believes a tile that has this chance of being false. */
  | { code: 'lie'; board: number; row: number; slot: number; letter: string; chance: number }
  | { code: 'finishing'; among: number }
  | { code: 'narrowing'; among: number; largest: number };

/** A slip is the lesson only if the coach's word avoids it. */
interface Slip {
  lesson: Lesson;
  isAvoidedBy(word: number): boolean;
}

type Finder = (tools: Tools, position: Position, guess: number) => Slip | null;

const SMALLEST_FAMILY = 3;
/** A board with up to this many possible answers is nearly solved. */
const NEARLY_SOLVED = 2;
const SURELY_FALSE = 0.85;

const family: Finder = ({ table }, { boards }, guess) => {
  const [{ possible, chances }] = boards;
  if (boards.length > 1 || chances || !possible.includes(guess)) return null;
  const key = table.keyOf(guess);
  const blanked = (word: string, slot: number): string => `${word.slice(0, slot)}_${word.slice(slot + 1)}`;
  const kinAt = (slot: number): number[] =>
    possible.filter((id) => blanked(table.keyOf(id), slot) === blanked(key, slot));
  const slot = lowest(range(key.length), (at) => -kinAt(at).length);
  const kin = kinAt(slot);
  if (kin.length < SMALLEST_FAMILY || kin.length * 2 <= possible.length) return null;
  const letters = kin.map((id) => table.keyOf(id)[slot]).sort();
  return {
    lesson: { code: 'family', pattern: blanked(key, slot), letters },
    isAvoidedBy: (word) => table.split(word, kin).size > 2,
  };
};

function isRuledOut({ rows }: OpenBoard, letter: string, slot: number): boolean {
  return trustedRows({ rows: [...rows] })
    .flatMap(demandsOf)
    .filter((demand) => demand.letter === letter)
    .some((demand) =>
      'slot' in demand ? demand.code === 'not-in-slot' && demand.slot === slot : demand.count === 0,
    );
}

const knownLetter: Finder = ({ table }, { boards, waiting }, guess) => {
  const wastedBy = (word: number): string[] =>
    [...table.keyOf(word)].filter((letter, slot) => boards.every((board) => isRuledOut(board, letter, slot)));
  const wasted = wastedBy(guess);
  if (wasted.length === 0 || waiting.count > 0) return null;
  return {
    lesson: { code: 'known-letter', letters: [...new Set(wasted)] },
    isAvoidedBy: (word) => wastedBy(word).length === 0,
  };
};

const boardOrder: Finder = (_, { boards }, guess) => {
  const { index, possible } = lowest(boards, (board) => board.possible.length);
  const asNear = boards.filter((board) => board.possible.length === possible.length);
  if (boards.length === 1 || asNear.length > 1 || possible.length > NEARLY_SOLVED) return null;
  if (possible.includes(guess)) return null;
  return {
    lesson: { code: 'board-order', board: index, among: possible.length },
    isAvoidedBy: (word) => possible.includes(word),
  };
};

const wayOut: Finder = (tools, position, guess) => {
  const roomAfter = (word: number): number | null => {
    const reason = reasonFor(tools, position, word);
    return reason.code === 'keeps-room' ? reason.words : null;
  };
  const words = roomAfter(guess);
  if (words === null) return null;
  return { lesson: { code: 'way-out', words }, isAvoidedBy: (word) => (roomAfter(word) ?? 0) > words };
};

const lie: Finder = ({ table }, { boards }, guess) => {
  const slips = boards.flatMap(({ index: board, rows, possible, chances }) =>
    rows.flatMap(({ key, marks, doubtful }, row) => {
      if (!doubtful || !chances) return [];
      const truthsIf = (words: readonly number[]): string[][] =>
        Array.from(table.patternsOf(table.idOf(key), words).slice(0, words.length), (pattern) =>
          toMarks(pattern, key.length),
        );
      const truths = truthsIf(possible);
      return marks.flatMap((mark, slot) => {
        const believes = (word: number): boolean => truthsIf([word])[0][slot] === mark;
        const chance = Math.max(0, 1 - sum(chances.filter((_, at) => truths[at][slot] === mark)));
        if (chance < SURELY_FALSE || !believes(guess)) return [];
        const lesson = { code: 'lie', board, row, slot, letter: key[slot], chance } as const;
        return [{ lesson, isAvoidedBy: (word: number): boolean => !believes(word) }];
      });
    }),
  );
  return slips.length > 0 ? lowest(slips, ({ lesson }) => -lesson.chance) : null;
};

const finishing: Finder = (_, { boards, rowsLeft }, guess) => {
  const [board] = boards;
  const among = board.possible.length;
  const isTime = boards.length === 1 && (rowsLeft === 1 || among <= NEARLY_SOLVED);
  if (!isTime || chanceOf(board, guess) > 0) return null;
  return { lesson: { code: 'finishing', among }, isAvoidedBy: (word) => chanceOf(board, word) > 0 };
};

const narrowing: Finder = (tools, position, guess) => {
  const reason = reasonFor(tools, position, guess);
  if (reason.code !== 'splits' && reason.code !== 'corners') return null;
  const [{ possible }] = position.boards;
  const { largest } = reason;
  return {
    lesson: { code: 'narrowing', among: possible.length, largest },
    isAvoidedBy: (word) =>
      [...tools.table.split(word, possible).values()].every(({ length }) => length < largest),
  };
};

/** What a guess may have overlooked, the most telling first. It takes no search. */
export function slipsOf(tools: Tools, position: Position, guess: number): Slip[] {
  const finders =
    tools.spec.goal === 'survive' ? [wayOut] : [lie, family, boardOrder, finishing, knownLetter, narrowing];
  return finders.flatMap((find) => find(tools, position, guess) ?? []);
}

export function lessonOf(tools: Tools, position: Position, guess: number, choice: number): Lesson | null {
  return slipsOf(tools, position, guess).find((slip) => slip.isAvoidedBy(choice))?.lesson ?? null;
}
