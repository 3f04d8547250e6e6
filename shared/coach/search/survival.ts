/**
 * Finds the guess that loses against the fewest possible answers, where the goal is to survive. It is a
 * branch-and-bound search: each position shortlists its guesses by cheap estimates and plays out only the best.
 */
import { afterGuess, type Bind } from '../../rules/obligations';
import type { Pattern } from '../../words/marking';
import { idsOf, sizeOf } from '../../words/word-set';
import { MOST_SUSPECTS, type Tools } from '../advisers/adviser';
import { bySize } from '../patterns';
import { shortlist } from '../shortlist';
import { Excerpt } from './excerpt';
import type { Ration } from './ration';

export interface Corner {
  /** The playable words, which `bind` numbers as it does. */
  words: Excerpt;
  bind: Omit<Bind, 'legal'>;
  /** By their ids in the lexicon, as are the possible answers, which are all among them. */
  legal: readonly number[];
  possible: readonly number[];
  /** Guesses still to survive. */
  left: number;
}

export interface Escape {
  guess: number;
  /** Possible answers against which the round is lost. */
  losses: number;
}

/** How many guesses are estimated closely, and how many of those are played out. */
export type Breadth = readonly [estimated: number, played: number];

/** For positions with more guesses left than the search was given a breadth for, and once its ration is spent. */
const NARROWEST: Breadth = [4, 1];
/** With two guesses left a guess is as cheap to play out as to estimate, so this many are. */
const LAST_BREADTH = 200;
/** With no more legal words than this, all are played out. */
export const FEW_WORDS = 16;
/** Once the ration is spent, a position with this many legal words is estimated. */
const ROOMY = 200;
/** The sieve passes this many words for each one that is then estimated closely. */
const SIFTED_FOR_EACH = 10;
/** Marking this many pairs takes about as long as applying the rules once. */
const WORK_OF_A_STEP = 150;
/** And this many, as long as putting a word in an excerpt. */
const WORK_OF_A_WORD = 20;

/** The estimates' constants, fitted to the losses of the full search. They only order guesses. */
const SPREADS = bySize(MOST_SUSPECTS, (size) => size ** 0.6);
const COST_OF_NEW_LETTER = 0.3;
const RISK_POWER = 1.5;

/** Roughly the share of answers lost from a pool of this many legal words. */
function riskWith(legal: number, left: number): number {
  return (1 + (legal - 1) / (2 * 2.4 ** (left - 2))) ** -RISK_POWER;
}

export class SurvivalSearch {
  constructor(
    private readonly tools: Tools,
    /** The breadth of positions inside the search, by guesses left. */
    private readonly inner: Partial<Record<number, Breadth>>,
    private readonly ration: Ration,
  ) {}

  /** `idOf` gives the lexicon's id for each word that `bind` numbers. */
  cornerOf(bind: Bind, idOf: (word: number) => number, possible: readonly number[], left: number): Corner {
    const { table } = this.tools;
    const words = new Excerpt(table.lexicon, idsOf(bind.playable).map(idOf));
    table.work += WORK_OF_A_WORD * words.ids.length;
    const legal = idsOf(bind.legal).map(idOf);
    return {
      words,
      bind: { obligations: bind.obligations, playable: words.everyWord },
      legal,
      possible,
      left,
    };
  }

  #after({ words, bind }: Corner, guess: number, pattern: Pattern): Bind {
    const { table, spec } = this.tools;
    table.work += WORK_OF_A_STEP + bind.playable.length;
    return afterGuess(words, spec.rules, bind, table.keyOf(guess), pattern);
  }

  /** `choices` are the legal words that may be chosen. */
  escape(corner: Corner, choices: readonly number[], breadth: Breadth, bound = Infinity): Escape {
    const { possible, legal } = corner;
    // With no legal word to spare, some answer is lost whatever is played.
    const floor = legal.length > possible.length ? 0 : 1;
    let best = { guess: choices[0], losses: bound };
    if (bound <= floor) return best;
    for (const guess of this.#shortlist(corner, choices, this.ration.isSpent() ? NARROWEST : breadth)) {
      const losses = this.#lossesWith(corner, guess, best.losses);
      if (losses < best.losses) best = { guess, losses };
      if (best.losses <= floor || (corner.left > 2 && this.ration.isSpent())) break;
    }
    return best;
  }

  /** The losses when `guess` is played. It gives up once they cannot be under `bound`. */
  #lossesWith(corner: Corner, guess: number, bound: number): number {
    let losses = 0;
    for (const [pattern, group] of this.tools.table.split(guess, corner.possible)) {
      losses += this.lossesIn(corner, guess, pattern, group, bound - losses);
      if (losses >= bound) break;
    }
    return losses;
  }

  lossesIn(
    corner: Corner,
    guess: number,
    pattern: Pattern,
    group: readonly number[],
    bound = Infinity,
  ): number {
    if (pattern === this.tools.table.win) return 1;
    if (corner.left === 1) return 0;
    const bind = this.#after(corner, guess, pattern);
    const room = sizeOf(bind.legal, group.length + 1);
    // The last guess is safe exactly when there is one legal word that cannot be the answer.
    if (corner.left === 2 || room <= 1) return room > group.length ? 0 : 1;
    if (this.ration.isSpent() && sizeOf(bind.legal, ROOMY) >= ROOMY)
      return group.length * riskWith(sizeOf(bind.legal), corner.left - 1);
    const next = this.cornerOf(bind, (word) => corner.words.ids[word], group, corner.left - 1);
    return this.escapeFrom(next, bound).losses;
  }

  /** From a position inside the search. */
  escapeFrom(corner: Corner, bound = Infinity): Escape {
    return this.escape(corner, corner.legal, this.inner[corner.left] ?? NARROWEST, bound);
  }

  #shortlist(corner: Corner, choices: readonly number[], [estimated, played]: Breadth): readonly number[] {
    const { possible, left } = corner;
    const { table } = this.tools;
    if (left === 1 || choices.length <= FEW_WORDS) return choices;
    const rough = this.#quietest(corner, choices, left === 2 ? LAST_BREADTH : estimated);
    if (left === 2) return rough;
    return shortlist(rough, played, (guess, bar) => {
      let risk = 0;
      for (const [pattern, group] of table.split(guess, possible)) {
        const room = pattern === table.win ? 1 : sizeOf(this.#after(corner, guess, pattern).legal);
        risk += group.length * riskWith(room, left - 1);
        if (risk >= bar) break;
      }
      return risk;
    });
  }

  /** Few, large groups keep the pool wide, and so does using few new letters. */
  #quietest({ bind, possible }: Corner, choices: readonly number[], count: number): number[] {
    const { table, sieve } = this.tools;
    const { parts, partsOf, lexicon } = table;
    const { locks, moving } = bind.obligations;
    const isNew = [...lexicon.alphabet.letters].map(
      (letter) => !locks.includes(letter) && !moving.includes(letter),
    );
    const costOf = (part: number): number => (part > 0 && isNew[parts[part].letter] ? COST_OF_NEW_LETTER : 0);
    const sifted = SIFTED_FOR_EACH * count;
    const quiet =
      choices.length <= sifted
        ? choices
        : sieve.highest(
            choices,
            sieve.information([{ possible }]).map((told, part) => -told - 2 * costOf(part)),
            sifted,
          );
    return shortlist(quiet, count, (guess) => {
      let cost = 1;
      for (let at = guess * lexicon.length, end = at + lexicon.length; at < end; at++)
        cost += costOf(partsOf[at]);
      return cost * (table.sumOverGroups(guess, possible, SPREADS) + (possible.includes(guess) ? 1 : 0));
    });
  }
}
