/** Liar: find the word against the clock while tiles lie. Its three games are rows of one table. */
import { MODIFIER_IDS, type Outcome } from '../ids';
import { range, sum } from '../lists';
import { unveiledSlots } from '../modifiers';
import { hash, random } from '../random';
import { MOST_ANSWERS } from '../round/daily';
import type { Lexicon } from '../words/lexicon';
import { markGuess, PLAIN_MARKS, type Mark } from '../words/marking';
import type { Game, Given, Play, Scene, SceneRow, Score, Terms } from './game';
import { falsify, type LieOdds } from './lies';
import { lossScore, runScore, winScore, type Solve } from './scoring';

export interface LiarLevel {
  seconds: number;
  rows: number | null;
  odds: LieOdds;
  correctsAfterSeconds: number;
  /** The seconds of play at which hint number `index` unlocks. */
  hintAt: (index: number) => number | undefined;
  /** Where set, a solve adds this much time and brings a new word. */
  bonusSeconds?: number;
}

const NORMAL = { seconds: 90, odds: [0.4, 0.44, 0.15, 0, 0, 0.01], correctsAfterSeconds: 45 };

export const LIAR_LEVELS = {
  normal: { ...NORMAL, rows: 7, hintAt: (index) => [20, 45, 70].at(index) },
  hard: {
    seconds: 45,
    rows: 6,
    odds: [0.2, 0.64, 0.15, 0, 0, 0.01],
    correctsAfterSeconds: 30,
    hintAt: (index) => [30].at(index),
  },
  endless: { ...NORMAL, rows: null, hintAt: (index) => 36 * (index + 1), bonusSeconds: 45 },
} satisfies Record<string, LiarLevel>;

interface Row {
  word: string;
  at: number;
  truth: readonly Mark[];
  shown: readonly Mark[];
}

/** The play for one word. */
interface Hunt {
  answer: string;
  rows: readonly Row[];
  hinted: readonly number[];
}

function isSolved({ answer, rows }: Hunt): boolean {
  return rows.at(-1)?.word === answer;
}

function liesIn({ truth, shown }: Row): (Mark | null)[] {
  return shown.map((mark, slot) => (mark === truth[slot] ? null : mark));
}

function solveOf({ rows, hinted }: Hunt, streak: number): Solve {
  return {
    guesses: rows.length,
    lies: rows.flatMap(liesIn).filter(Boolean).length,
    hints: hinted.length,
    streak,
  };
}

class LiarPlay implements Play {
  constructor(
    private readonly round: { level: LiarLevel; terms: Terms; lexicon: Lexicon },
    /** Earlier words of an Endless run. */
    private readonly done: readonly Hunt[],
    private readonly hunt: Hunt,
  ) {}

  private get hunts(): Hunt[] {
    return [...this.done, this.hunt];
  }

  get answers(): string[] {
    return this.hunts.map((hunt) => hunt.answer);
  }

  get sought(): string[] {
    return [this.hunt.answer];
  }

  get deadline(): number {
    const { seconds, bonusSeconds = 0 } = this.round.level;
    return (seconds + bonusSeconds * this.done.length) * 1000;
  }

  get outcome(): Outcome | null {
    if (isSolved(this.hunt)) return 'won';
    return this.hunt.rows.length === this.round.level.rows ? 'lost' : null;
  }

  guess(word: string, at: number): Play {
    const { level, terms } = this.round;
    const truth = markGuess(word, this.hunt.answer).marks;
    const next = random(terms.seed, 'lie', sum(this.hunts.map((hunt) => hunt.rows.length)));
    const shown =
      word === this.hunt.answer
        ? truth
        : falsify(truth, unveiledSlots(terms.modifiers, word), level.odds, next);
    const hunt = { ...this.hunt, rows: [...this.hunt.rows, { word, at, truth, shown }] };
    if (!isSolved(hunt) || level.bonusSeconds === undefined) return new LiarPlay(this.round, this.done, hunt);
    return new LiarPlay(this.round, [...this.done, hunt], {
      answer: this.nextAnswer(),
      rows: [],
      hinted: [],
    });
  }

  private nextAnswer(): string {
    const { terms, lexicon } = this.round;
    const met = this.answers;
    const unmet = (): string | undefined =>
      lexicon.shuffledAnswers(hash(terms.seed, 'more words')).find((word) => !met.includes(word));
    return terms.answers.at(met.length) ?? unmet() ?? met[0];
  }

  hint(slot: number): Play {
    return new LiarPlay(this.round, this.done, { ...this.hunt, hinted: [...this.hunt.hinted, slot] });
  }

  show(elapsed: number, outcome: Outcome | null): Scene {
    const { level } = this.round;
    const { answer, hinted } = this.hunt;
    const rows = this.hunts.flatMap((hunt) =>
      hunt.rows.map((row): SceneRow => {
        const past = hunt !== this.hunt;
        const isSettled = past || outcome !== null || elapsed - row.at >= level.correctsAfterSeconds * 1000;
        if (!isSettled) return { word: row.word, marks: row.shown, doubtful: true };
        return {
          word: row.word,
          marks: row.truth,
          lies: liesIn(row),
          past,
          solves: row.word === hunt.answer,
        };
      }),
    );
    return {
      boards: [rows],
      given: range(answer.length).map((slot): Given | null =>
        hinted.includes(slot) ? { letter: answer[slot], kind: 'hint' } : null,
      ),
      hints: this.hintsAt(elapsed),
      score: this.score(elapsed, outcome),
      wordsSolved: level.bonusSeconds === undefined ? undefined : this.done.length,
    };
  }

  private hintsAt(elapsed: number): Scene['hints'] {
    const unlockMs = (index: number): number => (this.round.level.hintAt(index) ?? Infinity) * 1000;
    let unlocked = 0;
    while (unlockMs(unlocked) <= elapsed) unlocked++;
    return {
      ready: unlocked - sum(this.hunts.map((hunt) => hunt.hinted.length)),
      nextInMs: unlockMs(unlocked) === Infinity ? null : unlockMs(unlocked) - elapsed,
    };
  }

  private score(elapsed: number, outcome: Outcome | null): Score | undefined {
    const { level, terms, lexicon } = this.round;
    if (level.bonusSeconds !== undefined) {
      return runScore(
        this.done.map((hunt, solved) => ({ ...solveOf(hunt, solved), word: lexicon.spell(hunt.answer) })),
      );
    }
    if (outcome === null) return undefined;
    if (outcome !== 'won') return lossScore(terms.streak);
    return winScore(solveOf(this.hunt, terms.streak), Math.floor((this.deadline - elapsed) / 1000));
  }
}

export function liar(level: LiarLevel): Game {
  const isRun = level.bonusSeconds !== undefined;
  return {
    mood: 'terminal',
    boards: 1,
    answerCount: isRun ? MOST_ANSWERS : 1,
    rows: level.rows,
    rowsInPlay: isRun ? 6 : undefined,
    rules: {},
    modifiers: MODIFIER_IDS,
    scoring: isRun ? 'best' : 'total',
    measure: isRun ? 'words' : 'win',
    coaching: { kind: 'doubt', odds: level.odds },
    legend: PLAIN_MARKS,
    start: (terms, lexicon) =>
      new LiarPlay({ level, terms, lexicon }, [], { answer: terms.answers[0], rows: [], hinted: [] }),
  };
}
