/** All that the player may know of a round. */
import { remembered } from '../basics/collections';
import type { Aids, Settings } from '../records/saved';
import { canTakeBack, tileNumber } from '../round/actions';
import { boardInFocus, isOnTheClock, sceneOf, toSaved, type Round } from '../round/round';
import {
  guessesOf,
  isBegun,
  MODE_OF,
  toFinished,
  type FinishedRound,
  type Played,
  type Result,
} from '../round/stored';
import { rowsInSight } from '../rules/modifiers';
import type { Figures, Scene } from '../rules/scene';
import { lossScore, type Score } from '../rules/scores';
import { specKey } from '../rules/spec';
import type { Terms } from '../rules/terms';
import { traitsOf, type Traits } from '../rules/traits';
import { aidsFor, gameInView } from '../session/choices';
import { hasOwnOptions } from '../session/update';
import type { Alphabet } from '../words/alphabet';
import { boardOf, type BoardView } from './board';
import { feelingOf, type Feeling } from './feeling';
import { keyboardOf, type KeyboardView } from './keys';
import { countOf, PoolView, type CountView } from './pool';

export interface ClockView {
  seconds: number;
  stage: 'calm' | 'warning' | 'critical' | 'zero';
  started: boolean;
  /** Changes whenever the clock should tick aloud. */
  beat: number | null;
}

export interface ResultView extends Omit<Result, 'answers'> {
  /** One for each board: as its tiles, and as a dictionary prints it. */
  answers: { spelling: string; headword: string; found: boolean }[];
  feeling: Feeling;
  /** The game's own, except that a win is never red. */
  mood: Traits['mood'];
  sheet?: Score;
  /** The tiles that lied, and those of them that the player had flagged. */
  lies: { told: number; caught: number };
  /** The whole round, which has no secrets left. */
  record: FinishedRound;
}

export interface RoundLabel extends Pick<Played, 'id' | 'game' | 'name' | 'words' | 'kind' | 'day'> {
  /** Rows played. */
  guesses: number;
}

export interface RoundView extends RoundLabel, Pick<Round, 'spec' | 'assisted' | 'refusal'> {
  traits: Traits;
  terms: Terms;
  alphabet: Alphabet;
  /** Whether the menu's rules and modifiers leave it alone. */
  hasOwnOptions: boolean;
  /** The rules and modifiers that are waiting for the next round, as a key. */
  waiting: string | null;
  boards: BoardView[];
  /** The board that the keys, hints and pool are about, and whether the others are drawn as digests. */
  focus: number;
  hasDigests: boolean;
  /** From a player's own list, for the board in focus. */
  clue: string;
  keyboard: KeyboardView;
  aids: Aids;
  /** One for each open board, while words remaining or the pool is switched on. */
  counts: (CountView | null)[];
  pool: PoolView | null;
  covered: boolean;
  clock: ClockView | null;
  figures: Figures;
  canTakeBack: boolean;
  /** The points of a run so far, and the points that losing would cost. */
  points: number | null;
  stake: number | null;
  result: ResultView | null;
}

const WARNING_SECONDS = 25;
const CRITICAL_SECONDS = 10;
const FEWEST_DIGESTS = 8;

function clockOf(round: Round): ClockView | null {
  if (round.play.deadline === Infinity) return null;
  const left = Math.max(0, round.play.deadline - round.elapsed) / 1000;
  // A stopped clock shows the whole seconds that the score counts.
  const seconds = round.result ? Math.floor(left) : Math.ceil(left);
  const started = isBegun(round);
  if (!isOnTheClock(round) || left > WARNING_SECONDS)
    return { seconds, started, stage: left === 0 ? 'zero' : 'calm', beat: null };
  if (left > CRITICAL_SECONDS) return { seconds, started, stage: 'warning', beat: seconds };
  return { seconds, started, stage: 'critical', beat: Math.ceil(left * 2) / 2 };
}

function resultOf(round: Round, { boards, score, figures }: Scene): ResultView | null {
  const record = round.result && toFinished(toSaved(round));
  if (!record) return null;
  const { lexicon } = round;
  const answers = record.result.answers.slice(-boards.length).map((spelling, board) => {
    const { key } = lexicon.read(spelling);
    const id = lexicon.idOf(key);
    const headword = id >= 0 && lexicon.spell(key) === spelling ? lexicon.spellingOf(id) : spelling;
    return { spelling, headword, found: boards[board].state === 'solved' };
  });
  const lied = boards.flatMap(({ rows }, board) =>
    rows.flatMap(({ lies = [] }, row) =>
      lies.flatMap((lie, slot) => (lie ? [tileNumber(round, board, row, slot)] : [])),
    ),
  );
  const lies = { told: lied.length, caught: lied.filter((tile) => round.suspects.includes(tile)).length };
  const feeling = feelingOf(round, record.result, figures);
  const own = traitsOf(round.spec).mood;
  const mood = own === 'trap' && record.result.won ? 'calm' : own;
  return { ...record.result, record, answers, feeling, mood, sheet: score, lies };
}

/** Pools change only with a move or a correction, so typing and ticking need not work them out. */
const counts = new WeakMap<Round['play'], Map<string, RoundView['counts']>>();
const pools = new WeakMap<Round['play'], Map<string, PoolView>>();

function cached<T>(
  cache: WeakMap<Round['play'], Map<string, T>>,
  round: Round,
  key: string,
  make: () => T,
): T {
  const doubtful = sceneOf(round).boards.flatMap(({ rows }) => rows.filter((row) => row.doubtful)).length;
  return remembered(
    remembered(cache, round.play, () => new Map<string, T>()),
    `${doubtful} ${round.result?.outcome} ${key}`,
    make,
  );
}

export function labelOf(round: Played): RoundLabel {
  const { id, game, name, words, kind, day } = round;
  return { id, game, name, words, kind, day, guesses: guessesOf(round).length };
}

export function roundViewOf(round: Round, settings: Settings, isCovered = false): RoundView {
  const { spec, deal, result, play } = round;
  const scene = sceneOf(round);
  const traits = traitsOf(spec);
  const guesses = Math.max(
    ...scene.boards.map(({ rows }) => rows.filter((row) => row.byGame !== 'forced').length),
  );
  const firstRow = result ? 0 : Math.max(0, guesses - rowsInSight(spec));
  const focus = boardInFocus(round);
  const hasDigests = settings.digests && spec.boards >= FEWEST_DIGESTS;
  const sight = {
    firstRow,
    isCovered,
    hasGhosts: settings.ghosts,
    hidesSolved: settings.hideSolved,
    only: hasDigests ? focus : null,
  };
  const aids = aidsFor(settings, round.game, spec);
  const wanted = specKey(gameInView(settings, round).spec);
  const countEach = (): RoundView['counts'] =>
    scene.boards.map((board) => (board.state === 'open' || spec.boards === 1 ? countOf(round, board) : null));
  return {
    ...labelOf(round),
    guesses,
    spec,
    traits,
    terms: deal.terms,
    alphabet: round.lexicon.alphabet,
    assisted: round.assisted,
    hasOwnOptions: hasOwnOptions(round),
    waiting: wanted === specKey(spec) ? null : wanted,
    boards: scene.boards.map((board, number) => boardOf(round, board, number, sight)),
    focus,
    hasDigests,
    clue: (!isCovered && deal.clues?.at(play.state.earlier.length + focus)) || '',
    keyboard: keyboardOf(round, scene, { layout: settings.layout, focus, guesses, isCovered }),
    aids,
    counts: (aids.count || aids.pool) && !isCovered ? cached(counts, round, '', countEach) : [],
    pool:
      aids.pool && !isCovered
        ? cached(pools, round, String(focus), () => new PoolView(round, scene.boards[focus], firstRow))
        : null,
    covered: isCovered,
    clock: clockOf(round),
    figures: scene.figures,
    canTakeBack: canTakeBack(round),
    points: scene.score?.points ?? null,
    stake:
      traits.scoring === 'total' && MODE_OF[round.kind] !== 'custom' ? -lossScore(round.streak).points : null,
    refusal: round.refusal,
    result: resultOf(round, scene),
  };
}
