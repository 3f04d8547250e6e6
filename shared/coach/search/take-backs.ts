/** The fewest possible answers that a round of survival is lost against, when guesses can be taken back. */
import { remembered } from '../../basics/collections';
import { afterGuess, type Bind } from '../../rules/obligations';
import type { Pattern } from '../../words/marking';
import type { Tools } from '../advisers/adviser';
import type { Ration } from './ration';
import { FEW_WORDS, type SurvivalSearch } from './survival';

/** The rows on the board. What was learned from a guess outlasts its row, so it is no part of this. */
export interface Rung {
  bind: Bind;
  /** Guesses still to survive. */
  left: number;
  /** Where taking back leads, if it can. */
  below?: Rung;
}

/** Marking this many pairs takes about as long as climbing a rung, besides the time for its words. */
const WORK_OF_A_RUNG = 150;

export class TakeBackSearch {
  readonly #above = new Map<Rung, Map<string, Rung>>();
  readonly #known = new Map<Rung, Map<string, number>>();

  constructor(
    private readonly tools: Tools,
    private readonly unaided: SurvivalSearch,
    private readonly ration: Ration,
  ) {}

  /** With the best of guessing and taking back. Where many words are legal, only the best unaided guess is tried. */
  losses(rung: Rung, possible: readonly number[], takeBacks: number): number {
    const known = remembered(this.#known, rung, () => new Map<string, number>());
    return remembered(known, `${takeBacks} ${possible.join()}`, () => {
      const corner = this.unaided.cornerOf(rung.bind, (id) => id, possible, rung.left);
      const escape = this.unaided.escapeFrom(corner);
      let fewest = escape.losses;
      if (takeBacks === 0 || fewest === 0) return fewest;
      if (rung.below) fewest = Math.min(fewest, this.losses(rung.below, possible, takeBacks - 1));
      for (const guess of corner.legal.length <= FEW_WORDS ? corner.legal : [escape.guess]) {
        if (fewest === 0 || this.ration.isSpent()) break;
        let losses = 0;
        for (const [pattern, group] of this.tools.table.split(guess, possible))
          if (losses < fewest) losses += this.lossesIn(rung, guess, pattern, group, takeBacks);
        fewest = Math.min(fewest, losses);
      }
      return fewest;
    });
  }

  lossesIn(
    below: Rung,
    guess: number,
    pattern: Pattern,
    group: readonly number[],
    takeBacks: number,
  ): number {
    const { table, spec } = this.tools;
    if (pattern === table.win) return 1;
    if (below.left === 1) return 0;
    const above = remembered(this.#above, below, () => new Map<string, Rung>());
    const rung = remembered(above, `${guess} ${pattern}`, () => {
      table.work += WORK_OF_A_RUNG + below.bind.playable.length;
      const bind = afterGuess(table.lexicon, spec.rules, below.bind, table.keyOf(guess), pattern);
      return { bind, left: below.left - 1, below };
    });
    return this.losses(rung, group, takeBacks);
  }
}
