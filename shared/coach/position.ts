/** All that the coach is ever told about a round: what the player had seen. */
import { remembered } from '../basics/collections';
import type { Play } from '../rules/play';
import type { SceneBoard, SceneRow } from '../rules/scene';
import type { Terms } from '../rules/terms';
import { toPattern, type Clue, type Pattern } from '../words/marking';
import { Doubts } from './doubts';
import type { PatternTable } from './patterns';
import type { Suspects } from './sieve';

/** The time that a guess is taken to need, where there is a clock. */
export const PACE_MS = 6000;

/** A moment of a round. */
export interface Moment {
  play: Play;
  /** Milliseconds of play. */
  at: number;
  /** Guesses at this word that were taken back. Their marks are off the board, but known. */
  undone?: readonly Clue[];
}

export interface OpenBoard extends Suspects {
  index: number;
  /** The rows of the word now being sought. */
  rows: readonly SceneRow[];
}

export interface Position {
  /** The boards on show that are not solved yet. */
  boards: OpenBoard[];
  /** Boards still covered, and the words that each could hold. */
  waiting: { count: number; possible: readonly number[] };
  /** Guesses that the rows and the clock still allow, this one included. */
  rowsLeft: number;
  /** How many rows from the top, this guess's included, will be rid of their lies before time is up. */
  clearing: number;
  /** In milliseconds of play: now, when time is up, and when each earlier one of those rows is corrected. */
  clock: { at: number; deadline: number; corrections: number[] };
  takeBacks: number;
}

function currentRows({ rows }: SceneBoard): SceneRow[] {
  return rows.filter((row) => !row.past);
}

/** Makes positions. `tiers` are the words that an answer may be: a later one is used once no earlier word fits. */
export class Observer {
  /** How the latest first guess splits the suspects. It is the same on every board, and for the whole round. */
  #opening: { key: string; groups: Map<Pattern, number[]> } | undefined;
  readonly #doubts: Doubts;
  readonly #seen = new WeakMap<Play, Map<number, Position>>();

  constructor(
    private readonly table: PatternTable,
    private readonly terms: Terms,
    private readonly tiers: readonly (readonly number[])[],
    /** Whether the clock can take rows away. It cannot where every row has to be played. */
    private readonly isRace: boolean,
  ) {
    this.#doubts = new Doubts(table, terms.odds ?? []);
  }

  /** The words that an answer is first taken to be among. */
  get suspects(): readonly number[] {
    return this.tiers[0];
  }

  #fitting(words: readonly number[], { key, marks }: Clue): readonly number[] {
    const { table } = this;
    if (words !== this.suspects) return table.split(table.idOf(key), words).get(toPattern(marks)) ?? [];
    if (this.#opening?.key !== key) this.#opening = { key, groups: table.split(table.idOf(key), words) };
    return this.#opening.groups.get(toPattern(marks)) ?? [];
  }

  #suspectsOn(board: SceneBoard, undone: readonly Clue[], tier = 0): Suspects {
    const { table } = this;
    const rows = currentRows(board);
    const hinted = board.given.reduce(
      (words, given, slot) =>
        given?.kind === 'hint' ? words.filter((id) => table.keyOf(id)[slot] === given.letter) : words,
      this.tiers[tier],
    );
    const trusted = [...rows.filter((row) => !row.doubtful), ...undone];
    const possible = trusted.reduce((words, clue) => this.#fitting(words, clue), hinted);
    const doubtful = rows.filter((row) => row.doubtful);
    const suspects = doubtful.length > 0 ? this.#doubts.weigh(possible, doubtful) : { possible };
    const isLast = tier === this.tiers.length - 1;
    return suspects.possible.length > 0 || isLast ? suspects : this.#suspectsOn(board, undone, tier + 1);
  }

  #limits({ play, at }: Moment): Pick<Position, 'rowsLeft' | 'clearing' | 'clock' | 'takeBacks'> {
    const { rows = Infinity, lasting = Infinity } = this.terms;
    const times = play.state.rows.map((row) => row.at);
    // A quick typist can always find the time for one guess a board.
    const needed = play.show(at).boards.filter(({ state }) => state !== 'solved').length;
    const inTime = this.isRace ? Math.max(needed, Math.ceil((play.deadline - at) / PACE_MS)) : Infinity;
    const corrections = [...times, at]
      .map((time) => time + lasting * 1000)
      .filter((time) => time < play.deadline);
    return {
      rowsLeft: Math.min(rows - times.length, inTime),
      clearing: corrections.length,
      clock: { at, deadline: play.deadline, corrections: corrections.slice(0, times.length) },
      takeBacks: play.show(at).figures.takeBacksLeft ?? 0,
    };
  }

  /** The same for two moments only if their positions are the same. It is far cheaper than the position. */
  keyOf(moment: Moment): string {
    const { rowsLeft, clearing, clock, takeBacks } = this.#limits(moment);
    let key = `${rowsLeft} ${clearing} ${takeBacks}`;
    // Only where the rows are limited is it worked out how long to wait for a correction.
    if (this.terms.lasting && this.terms.rows) key += ` ${clock.at} ${clock.corrections.join()}`;
    for (const board of moment.play.show(moment.at).boards) {
      key += board.state;
      for (const row of currentRows(board))
        key += row.key + toPattern(row.marks) + (row.doubtful ? '?' : '.');
      for (const given of board.given) key += given?.letter ?? ' ';
    }
    for (const clue of moment.undone ?? []) key += clue.key + toPattern(clue.marks);
    return key;
  }

  look(moment: Moment): Position {
    // Without a clock, the position after one guess is the position before the next.
    const time = moment.play.deadline === Infinity ? 0 : moment.at;
    const seen = remembered(this.#seen, moment.play, () => new Map<number, Position>());
    return remembered(seen, time, () => this.#positionAt(moment));
  }

  #positionAt(moment: Moment): Position {
    const { boards } = moment.play.show(moment.at);
    const covered = boards.filter(({ state }) => state === 'waiting').length;
    const found = boards.flatMap(currentRows).filter((row) => row.solves);
    const taken = found.map(({ key }) => this.table.lexicon.idOf(key));
    return {
      boards: boards.flatMap((board, index) =>
        board.state === 'open'
          ? [{ index, rows: currentRows(board), ...this.#suspectsOn(board, moment.undone ?? []) }]
          : [],
      ),
      waiting: {
        count: covered,
        possible: covered > 0 ? this.suspects.filter((id) => !taken.includes(id)) : [],
      },
      ...this.#limits(moment),
    };
  }
}

/** The chance that a word is a board's answer. */
export function chanceOf({ possible, chances }: Suspects, word: number): number {
  const index = possible.indexOf(word);
  return index < 0 ? 0 : (chances?.[index] ?? 1 / possible.length);
}

/** The possible answers, likeliest first, up to those that make `share` of all the chance between them. */
export function likeliest({ possible, chances }: Suspects, share: number): readonly number[] {
  if (!chances) return possible;
  const sorted = Float64Array.from(chances).sort();
  let cut = sorted.length - 1;
  for (let total = sorted[cut]; cut > 0 && total < share;) total += sorted[--cut];
  return [...possible.keys()]
    .filter((index) => chances[index] >= sorted[cut])
    .sort((a, b) => chances[b] - chances[a])
    .map((index) => possible[index]);
}
