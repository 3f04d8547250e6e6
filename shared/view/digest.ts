/** What a board's rows prove, in the space of one row. */
import { range } from '../basics/collections';
import type { Given } from '../rules/scene';
import { demandsOf, firstBroken, type Demand } from '../words/demands';
import type { Clue } from '../words/marking';

export interface DigestSlot {
  /** The letter proved to be here, or an empty string. */
  placed: string;
  /** The letters known to be in the word, and not placed yet, that could still go here. */
  open: string;
}

/** What the rows and hints demand of the word, each thing once. */
export class Knowledge {
  readonly #demands: Demand[];
  readonly slots: DigestSlot[];

  constructor(rows: readonly Clue[], given: readonly (Given | null)[]) {
    this.#demands = rows.flatMap(demandsOf);
    const placed = given.map((offer) => offer?.letter ?? '');
    const barred = given.map(() => '');
    const copies = new Map<string, number>();
    for (const demand of this.#demands) {
      const { letter } = demand;
      if (demand.code === 'in-slot') placed[demand.slot] = letter;
      else if (demand.code === 'not-in-slot') barred[demand.slot] += letter;
      else if (demand.code === 'at-least') copies.set(letter, Math.max(demand.count, copies.get(letter) ?? 0));
    }
    const loose = [...copies]
      .filter(([letter, count]) => count > placed.filter((other) => other === letter).length)
      .map(([letter]) => letter)
      .sort();
    this.slots = range(given.length).map((slot) => ({
      placed: placed[slot],
      open: placed[slot] ? '' : loose.filter((letter) => !barred[slot].includes(letter)).join(''),
    }));
  }

  /** Whether a word could be the board's. */
  admits(key: string): boolean {
    return firstBroken(key, this.#demands) === null;
  }
}
