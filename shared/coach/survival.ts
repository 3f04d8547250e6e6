/**
 * Finds the Reverse guess that loses against the fewest possible answers. It is a branch-and-bound
 * search: each position shortlists its guesses by a cheap estimate and plays out only the best.
 */
import {
  foundLetters,
  isPlayable,
  movesAmbers,
  noObligations,
  oblige,
  type Obligations,
} from '../games/obligations';
import type { RuleId } from '../ids';
import { patternOf, type Pattern } from '../words/marking';
import type { Packed } from '../words/spelling';
import { countBits } from '../words/word-set';
import { WIN, type PatternTable } from './patterns';
import { Shortlist } from './shortlist';

export interface Corner {
  obligations: Obligations;
  /** Legal but for the ambers. */
  playable: readonly number[];
  legal: readonly number[];
  /** The possible answers, all of them legal. */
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

/** For positions with more guesses left than the search was given a breadth for. */
const FAR_BREADTH: Breadth = [6, 1];
/** With two guesses left a guess is as cheap to play out as to estimate, so this many are. */
const EXACT_BREADTH = 200;

/** The two estimates' constants, fitted to the losses of the full search. They only order guesses. */
const GROUP_POWER = 0.6;
const COST_OF_NEW_LETTER = 0.3;
const RISK_POWER = 1.5;

/** Roughly the share of answers lost from a pool of this many legal words. */
function riskWith(legal: number, left: number): number {
  return (1 + (legal - 1) / (2 * 2.4 ** (left - 2))) ** -RISK_POWER;
}

export class SurvivalSearch {
  readonly #everyAmber: boolean;
  readonly #everyClue: boolean;

  constructor(
    private readonly table: PatternTable,
    rules: readonly RuleId[],
    /** The breadth of positions inside the search, by guesses left. */
    private readonly inner: Partial<Record<number, Breadth>>,
  ) {
    this.#everyAmber = rules.includes('ambers-move');
    this.#everyClue = rules.includes('every-clue');
  }

  start(legal: readonly number[], possible: readonly number[], left: number): Corner {
    return { obligations: noObligations(this.table.lexicon.length), playable: legal, legal, possible, left };
  }

  /** Where a guess leads if it gets `pattern`. It stops listing words once it has `enough` legal ones. */
  after(
    from: Corner,
    guess: Packed,
    pattern: Pattern,
    possible: readonly number[],
    enough = Infinity,
  ): Corner {
    const { packed, letters } = this.table.lexicon;
    const obligations = oblige(from.obligations, guess, pattern);
    const legal: number[] = [];
    const playable = this.#everyAmber ? legal : [];
    for (const id of from.playable) {
      const word = packed[id];
      if (!isPlayable(obligations, word, letters[id]) || word === guess) continue;
      if (this.#everyClue && patternOf(guess, word) !== pattern) continue;
      if (playable !== legal) playable.push(id);
      if (movesAmbers(obligations, word, this.#everyAmber) && legal.push(id) >= enough) break;
    }
    return { obligations, playable, legal, possible, left: from.left - 1 };
  }

  /** `choices` are the legal words that may be chosen. */
  escape(corner: Corner, choices: readonly number[], breadth: Breadth, bound = Infinity): Escape {
    const { possible, legal } = corner;
    // With no legal word to spare, some answer is lost whatever is played.
    const floor = legal.length > possible.length ? 0 : 1;
    let best = { guess: choices[0], losses: bound };
    for (const guess of this.#shortlist(corner, choices, breadth)) {
      if (best.losses <= floor) break;
      const losses = this.lossesWith(corner, guess, best.losses);
      if (losses < best.losses) best = { guess, losses };
    }
    return best;
  }

  /** The losses when `guess` is played. It gives up once they cannot be under `bound`. */
  lossesWith(corner: Corner, guess: number, bound = Infinity): number {
    let losses = 0;
    for (const [pattern, group] of this.table.split(guess, corner.possible)) {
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
    const { packed } = this.table.lexicon;
    if (pattern === WIN) return 1;
    if (corner.left === 1) return 0;
    // The last guess is safe exactly when there is one legal word that cannot be the answer.
    if (corner.left === 2)
      return this.after(corner, packed[guess], pattern, group, group.length + 1).legal.length > group.length
        ? 0
        : 1;
    const next = this.after(corner, packed[guess], pattern, group);
    return next.legal.length === 1
      ? 1
      : this.escape(next, next.legal, this.inner[next.left] ?? FAR_BREADTH, bound).losses;
  }

  #shortlist(corner: Corner, choices: readonly number[], [estimated, played]: Breadth): readonly number[] {
    const { obligations, possible, left } = corner;
    if (left === 1) return choices;
    const { letters, packed } = this.table.lexicon;
    // Few, large groups keep the pool wide, and so does using few new letters.
    const spreads = this.table.sumOverGroups(choices, possible, (size) => size ** GROUP_POWER);
    const known = foundLetters(obligations);
    const rough = new Shortlist<number>(left === 2 ? EXACT_BREADTH : estimated);
    choices.forEach((guess, index) =>
      rough.offer(guess, spreads[index] * (1 + COST_OF_NEW_LETTER * countBits(letters[guess] & ~known))),
    );
    if (left === 2 || rough.items.length === 1) return rough.items;

    const close = new Shortlist<number>(played);
    for (const guess of rough.items) {
      let risk = 0;
      for (const [pattern, group] of this.table.split(guess, possible)) {
        const room = pattern === WIN ? 1 : this.after(corner, packed[guess], pattern, group).legal.length;
        risk += group.length * riskWith(room, left - 1);
        if (risk >= close.bar) break;
      }
      close.offer(guess, risk);
    }
    return close.items;
  }
}
