/** A game in progress, assembled from the mechanics that its spec calls for. */
import type { Lexicon, Word } from '../words/lexicon';
import { attemptsOf, type Context, type Mechanic, type State } from './mechanic';
import { abjad } from './mechanics/abjad';
import { boards } from './mechanics/boards';
import { clueRules } from './mechanics/clue-rules';
import { evasive } from './mechanics/evasive';
import { find } from './mechanics/find';
import { hints } from './mechanics/hints';
import { inTurn } from './mechanics/in-turn';
import { lies } from './mechanics/lies';
import { noRepeats } from './mechanics/no-repeats';
import { run } from './mechanics/run';
import { scoring } from './mechanics/scoring';
import { survive } from './mechanics/survive';
import { takeBacks } from './mechanics/take-backs';
import type { Refusal, Scene } from './scene';
import type { Guess, Move, Outcome, Setup } from './setup';

/** In the order that they act, refuse and draw. */
const STACK = [
  noRepeats,
  evasive,
  boards,
  lies,
  inTurn,
  find,
  survive,
  clueRules,
  takeBacks,
  hints,
  run,
  scoring,
  abjad,
];

/** It never changes: each move returns a new one. */
export class Play {
  #shown: { elapsed: number; outcome: Outcome | null; scene: Scene } | undefined;

  private constructor(
    private readonly setup: Setup,
    private readonly lexicon: Lexicon,
    private readonly mechanics: readonly Mechanic[],
    readonly state: State,
    /** The move that led here, as it should be stored. */
    readonly lastMove: Move | null,
  ) {}

  static start(setup: Setup, lexicon: Lexicon): Play {
    const { spec, deal, streak } = setup;
    const mechanics: Mechanic[] = [];
    const begin = (state: State): void => mechanics.forEach((mechanic) => mechanic.begin?.(state));
    const context: Context = { spec, deal, streak, lexicon, begin };
    for (const mechanicFor of STACK) {
      const mechanic = mechanicFor(context);
      if (mechanic) mechanics.push(mechanic);
    }
    const state: State = {
      answers: deal.answers.slice(0, spec.boards).map((word) => lexicon.read(word)),
      rows: [],
      hints: [],
      earlier: [],
      outcome: null,
      hiding: null,
      trap: null,
      undo: null,
      takenBack: 0,
    };
    begin(state);
    return (deal.opening ?? []).reduce(
      (play, word) => play.#guess({ type: 'guess', word, at: 0 }, true),
      new Play(setup, lexicon, mechanics, state, null),
    );
  }

  get outcome(): Outcome | null {
    return this.state.outcome;
  }

  /** The milliseconds of play at which time is up. Infinite without a clock. */
  get deadline(): number {
    const { seconds = Infinity, bonus = 0 } = this.setup.deal.terms;
    return (seconds + bonus * this.state.earlier.length) * 1000;
  }

  /** Every answer so far, those being sought last. */
  get answers(): Word[] {
    return attemptsOf(this.state).flatMap((attempt) => attempt.answers);
  }

  refuseLetter(letter: string, slot: number): Refusal | null {
    return this.#firstRefusal((mechanic) => mechanic.refuseLetter?.(this.state, letter, slot));
  }

  /** An answer is a word even if it is in no list, or has left them since the round began. */
  refuseWord(key: string): Refusal | null {
    const { lexicon, state } = this;
    const isWord = lexicon.acceptsAnything || lexicon.idOf(key) >= 0 || this.#answer(key) !== undefined;
    return isWord ? this.#firstRefusal((mechanic) => mechanic.refuseWord?.(state, key)) : { code: 'unknown' };
  }

  /** Plays a word by its key, without asking whether it is legal. An answer keeps its own spelling. */
  guess(key: string, at = 0): Play {
    return this.#guess({ type: 'guess', word: this.#answer(key)?.spelling ?? this.lexicon.spell(key), at });
  }

  /** Makes a move, or makes a stored one again. */
  move(move: Move): Play {
    if (move.type === 'guess') return this.#guess({ ...move });
    const state = { ...this.state };
    if (move.type === 'give-up') state.outcome = 'lost';
    for (const mechanic of this.mechanics) mechanic.act?.(state, move);
    return new Play(this.setup, this.lexicon, this.mechanics, state, move);
  }

  /** With an outcome, the round is shown as it stands once over. */
  show(elapsed = 0, outcome: Outcome | null = null): Scene {
    const { deadline } = this;
    // Without a clock, time changes nothing, and the same scene serves every key.
    const moment = { elapsed: deadline === Infinity ? 0 : elapsed, outcome, deadline };
    if (this.#shown?.elapsed === moment.elapsed && this.#shown.outcome === outcome) return this.#shown.scene;
    const scene: Scene = { boards: [], figures: {} };
    for (const mechanic of this.mechanics) mechanic.show?.(scene, this.state, moment);
    this.#shown = { ...moment, scene };
    return scene;
  }

  #guess(guess: Guess, isHeadStart = false): Play {
    const { key, spelling } = this.lexicon.read(guess.word);
    const state = { ...this.state, rows: [...this.state.rows, { key, spelling, at: guess.at, isHeadStart }] };
    for (const mechanic of this.mechanics) mechanic.guess?.(state, guess, this.state);
    return new Play(this.setup, this.lexicon, this.mechanics, state, guess);
  }

  #answer(key: string): Word | undefined {
    return this.state.answers.find((answer) => answer.key === key);
  }

  #firstRefusal(ask: (mechanic: Mechanic) => Refusal | null | undefined): Refusal | null {
    for (const mechanic of this.mechanics) {
      const refusal = ask(mechanic);
      if (refusal) return refusal;
    }
    return null;
  }
}
