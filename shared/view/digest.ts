/** What a board's rows prove, in the space of one row. */
import { range } from '../basics/collections';
import { placedLetters, trustedRows, type SceneBoard } from '../rules/scene';
import { demandsOf, firstBroken, type Demand } from '../words/demands';

export interface DigestSlot {
  /** The letter proved to be here, or an empty string. */
  placed: string;
  /** The letters known to be in the word, and not placed yet, that could still go here. */
  open: string;
}

/** What the rows and hints demand of the word. */
export class Knowledge {
  readonly #demands: Demand[];
  readonly slots: DigestSlot[];

  constructor(board: Pick<SceneBoard, 'rows' | 'given'>) {
    this.#demands = trustedRows(board).flatMap(demandsOf);
    const placed = placedLetters(board);
    const barred = placed.map(() => '');
    const copies = new Map<string, number>();
    for (const demand of this.#demands) {
      const { letter } = demand;
      if (demand.code === 'not-in-slot') barred[demand.slot] += letter;
      else if (demand.code === 'at-least')
        copies.set(letter, Math.max(demand.count, copies.get(letter) ?? 0));
    }
    const loose = [...copies]
      .filter(([letter, count]) => count > placed.filter((other) => other === letter).length)
      .map(([letter]) => letter)
      .sort();
    this.slots = range(placed.length).map((slot) => ({
      placed: placed[slot],
      open: placed[slot] ? '' : loose.filter((letter) => !barred[slot].includes(letter)).join(''),
    }));
  }

  /** Whether a word could be the board's. */
  admits(key: string): boolean {
    return firstBroken(key, this.#demands) === null;
  }
}
