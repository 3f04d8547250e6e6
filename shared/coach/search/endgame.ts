/** Plays several honest boards out to the end, over every way that their answers could lie. */
import { remembered, sortedBy, sum } from '../../basics/collections';
import { costOf, LOSS, type Tools } from '../advisers/adviser';
import { shortlist } from '../shortlist';
import type { Suspects } from '../sieve';
import type { Reach } from '../vocabulary';
import { contenders, estimate } from './estimate';
import type { OneBoardSearch, Solution } from './one-board';
import type { Ration } from './ration';

/** One way that things could be: the answers of the boards that are not seen to be solved, in order. */
export type Case = readonly number[];

export interface Ending {
  /** All equally likely. */
  cases: readonly Case[];
  rows: number;
  /** The guesses that a covered board will show. */
  played: readonly number[];
  depth: number;
}

const SIFTED = 20;
const PLAYED = [6, 2];

/** The guesses that a case needs at the least. A covered board's answer may have been played already. */
function needOf(answers: Case, { played }: Ending): number {
  return answers.reduce((need, answer) => need + Number(!played.includes(answer)), 0);
}

function floorOf(ending: Ending): number {
  const { cases, rows } = ending;
  return sum(
    cases.map((answers) => needOf(answers, ending)).map((need) => (need > rows ? rows + LOSS : need)),
  );
}

export class EndgameSearch {
  readonly #known = new Map<string, Solution>();
  readonly #isInTurn: boolean;

  constructor(
    private readonly tools: Tools,
    private readonly lastBoard: OneBoardSearch,
    private readonly ration: Ration,
  ) {
    this.#isInTurn = tools.spec.order === 'in-turn';
  }

  solve(ending: Ending, reach: Reach = 'everyday'): Solution {
    const { cases, rows, played, depth } = ending;
    if (
      cases.length === 1 ||
      cases[0].length === 0 ||
      cases.every((answers) => needOf(answers, ending) > rows)
    )
      return { guess: cases[0][0], cost: floorOf(ending) };
    const firsts = [...new Set(cases.map(([answer]) => answer))];
    if (firsts.length === cases.length && cases.every(({ length }) => length === 1))
      return this.lastBoard.solve(this.lastBoard.start(firsts, rows, [], depth), reach);
    if (depth === 0) return this.#search(ending, reach);
    const key = `${rows} ${this.#isInTurn ? played.toSorted().join() : ''} ${cases.join(' ')}`;
    return remembered(this.#known, key, () => this.#search(ending, reach));
  }

  /** The possible answers of each board on show. */
  #boardsOf({ cases }: Ending): Suspects[] {
    const shown = this.#isInTurn ? cases[0].slice(0, 1) : cases[0];
    return shown.map((_, board) => ({ possible: [...new Set(cases.map((answers) => answers[board]))] }));
  }

  #search(ending: Ending, reach: Reach): Solution {
    const { tools, ration } = this;
    const { cases, rows, depth } = ending;
    const boards = this.#boardsOf(ending);
    const canProbe = cases.some((answers) => needOf(answers, ending) < rows);
    const likelyCost = (guess: number): number => costOf(estimate(tools, boards, rows, guess));
    const guesses = contenders(tools, boards, canProbe ? tools.vocabulary.within(reach) : [], SIFTED);
    const width = ration.isSpent() ? 1 : (PLAYED.at(depth) ?? 1);
    let best = { guess: guesses[0], cost: Infinity };
    const attempt = (guess: number, bound: number): void => {
      const cost = this.costWith(ending, guess, bound);
      if (cost < best.cost) best = { guess, cost };
    };
    for (const guess of shortlist(guesses, width, likelyCost)) attempt(guess, best.cost);

    const isSettled = (): boolean => best.cost - floorOf(ending) < LOSS || ration.isSpent();
    if (isSettled() || boards.some(({ possible }) => possible.length === 1)) return best;
    const others = canProbe ? tools.vocabulary.within(depth === 0 ? reach : 'any') : [];
    for (const guess of sortedBy(this.#distinct([...new Set(cases.flat())], others), likelyCost)) {
      attempt(guess, best.cost - (best.cost % LOSS));
      if (isSettled()) break;
    }
    return best;
  }

  /** The answers, and one of `words` for each different way of sorting them into groups. */
  #distinct(answers: readonly number[], words: readonly number[]): number[] {
    const seen = new Set([0]);
    const isNew = (word: number): boolean => {
      const patterns = this.tools.table.patternsOf(word, answers);
      let grouping = 0;
      for (let i = 1; i < answers.length; i++)
        grouping = (Math.imul(grouping, 0x01000193) + patterns.indexOf(patterns[i])) | 0;
      return !seen.has(grouping) && Boolean(seen.add(grouping));
    };
    this.tools.table.work += words.length * answers.length;
    return [...answers, ...words.filter((word) => !answers.includes(word) && isNew(word))];
  }

  /** Where a guess can lead: one ending for each sight that it could leave on the boards. */
  #split({ cases, rows, played: earlier, depth }: Ending, guess: number): Ending[] {
    const { table } = this.tools;
    const played = [...earlier, guess];
    const answers = [...new Set(cases.flat())];
    const marksOn = new Map(answers.map((answer) => [answer, '']));
    for (const word of this.#isInTurn ? played : [guess]) {
      const patterns = table.patternsOf(word, answers);
      answers.forEach((answer, index) => marksOn.set(answer, `${marksOn.get(answer)}${patterns[index]},`));
    }
    const groups = new Map<string, Case[]>();
    for (const answersNow of cases) {
      const isFound = (answer: number): boolean => played.includes(answer);
      const open = this.#isInTurn ? answersNow.findIndex((answer) => !isFound(answer)) : -1;
      const shown = open < 0 ? answersNow : answersNow.slice(0, open + 1);
      const sight = shown.map((answer) => marksOn.get(answer)).join(' ');
      const left = answersNow.filter((answer, board) => board >= shown.length || !isFound(answer));
      remembered(groups, sight, () => []).push(left);
    }
    table.work += 20 * cases.length * cases[0].length;
    return [...groups.values()].map((group) => ({ cases: group, rows: rows - 1, played, depth: depth + 1 }));
  }

  /** The cost when `guess` is played first. It is infinite if that cannot be under `bound`. */
  costWith(ending: Ending, guess: number, bound = Infinity): number {
    const endings = this.#split(ending, guess);
    let cost = ending.cases.length + sum(endings.map(floorOf));
    for (const next of endings) {
      if (cost >= bound) break;
      cost += this.solve(next).cost - floorOf(next);
    }
    return cost < bound ? cost : Infinity;
  }
}
