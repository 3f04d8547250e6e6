/** The on-screen keyboard: its letters, and the marks that they show. */
import type { Round } from '../round/round';
import { isScrambled, scrambledLetters, veiledLetters } from '../rules/modifiers';
import type { Scene } from '../rules/scene';
import type { Alphabet } from '../words/alphabet';
import { inRows, keyboardFor, type LayoutId } from '../words/keyboards';
import type { Mark } from '../words/marking';

export interface KeyboardView {
  rows: readonly string[];
  /** The boards that the keys speak of: all of a few, or the one in focus. */
  boards: number[];
  /** For each letter, its best mark on each of those. */
  marks: Record<string, (Mark | null)[]>;
}

/** Beyond this many boards, a key's parts could not be told apart. */
const MOST_PARTS = 4;
const RANKING: readonly Mark[] = ['correct', 'present', 'spent', 'absent'];

export function keyboardOf(
  { spec, deal, lexicon: { alphabet } }: Pick<Round, 'spec' | 'deal'> & { lexicon: { alphabet: Alphabet } },
  scene: Pick<Scene, 'boards'>,
  {
    layout,
    focus,
    guesses,
    isCovered,
  }: { layout: LayoutId; focus: number; guesses: number; isCovered: boolean },
): KeyboardView {
  const isSplit = spec.boards <= MOST_PARTS && spec.order === 'together';
  const boards = isSplit ? scene.boards.map((_, board) => board) : [focus];
  const veiled = veiledLetters(spec, alphabet);
  const marks: KeyboardView['marks'] = {};
  for (const letter of alphabet.letters)
    marks[letter] = boards.map(() => (veiled.includes(letter) ? 'vowel' : null));
  boards.forEach((board, part) => {
    for (const row of isCovered ? [] : scene.boards[board].rows.filter(({ past }) => !past)) {
      row.marks.forEach((mark, slot) => {
        const parts = marks[row.key[slot]];
        const best = parts[part];
        if (best === null || RANKING.indexOf(mark) < RANKING.indexOf(best)) parts[part] = mark;
      });
    }
  });
  const rows = isScrambled(spec)
    ? inRows(scrambledLetters(alphabet, deal.seed, guesses))
    : keyboardFor(alphabet, layout);
  return { rows, boards, marks };
}
