/** The only thing that components, sounds and speech get to see. It holds no hidden fact. */
import type { FinishedRound, Result, Settings, Setup } from '../formats';
import { GAMES } from '../games';
import type { Game, Scene, Score } from '../games/game';
import { GAME_IDS, MODE_OF, type GameId } from '../ids';
import { remembered } from '../lists';
import { effectsOf } from '../modifiers';
import { guessesOf, isBegun, isOnTheClock, sceneOf, toFinished, type Round } from '../round/round';
import { isCovered, type DialogId, type Session } from '../session/session';
import { aidsFor, optionsFor, optionsKey } from '../session/settings';
import { boardOf, keysOf, type BoardView, type KeyMarks } from './board';
import { poolOf, type PoolView } from './pool';

export type GameFacts = Omit<Game, 'start'>;

export interface ClockView {
  seconds: number;
  stage: 'calm' | 'warning' | 'critical' | 'zero';
  started: boolean;
  /** Changes whenever the clock should tick aloud. */
  beat: number | null;
}

export interface ResultView extends Result {
  /** Properly spelled, each with its key. */
  answers: { word: string; key: string; found: boolean }[];
  sheet?: Score;
  narrowest?: number;
  /** The whole round, which has no secrets left. */
  record: FinishedRound;
}

export type RoundLabel = Pick<Setup, 'id' | 'game' | 'language' | 'kind' | 'day'> & { guesses: number };

export interface RoundView extends RoundLabel, Pick<Setup, 'rules' | 'modifiers'> {
  facts: GameFacts;
  assisted: boolean;
  /** The rules and modifiers that are waiting for the next round, as a key. */
  waiting: string | null;
  boards: BoardView[];
  keys: KeyMarks;
  /** Set when letters come only from a shuffled on-screen keyboard. */
  keyOrder: string[] | null;
  /** One for each board, while the count or the pool is switched on. */
  pools: PoolView[];
  aids: { count: boolean; pool: boolean };
  covered: boolean;
  clock: ClockView | null;
  hints: { ready: number; nextInSeconds: number | null; taken: number } | null;
  run: { words: number; points: number } | null;
  refusal: Round['refusal'];
  result: ResultView | null;
}

export interface View {
  settings: Settings;
  today: number;
  dialog: DialogId | null;
  round: RoundView | null;
  /** Rounds that were left unfinished, the latest first. */
  parked: RoundLabel[];
}

/** What the interface may know about each game. */
export const GAME_FACTS = Object.fromEntries(
  GAME_IDS.map((id) => [id, { ...GAMES[id], start: undefined } as GameFacts]),
) as Record<GameId, GameFacts>;

const WARNING_SECONDS = 25;
const CRITICAL_SECONDS = 10;

function clockOf(round: Round): ClockView | null {
  if (round.play.deadline === undefined) return null;
  const left = Math.max(0, round.play.deadline - round.elapsed) / 1000;
  // A stopped clock shows the whole seconds that the score counts.
  const seconds = round.result ? Math.floor(left) : Math.ceil(left);
  const started = isBegun(round);
  if (!isOnTheClock(round) || left > WARNING_SECONDS)
    return { seconds, started, stage: left === 0 ? 'zero' : 'calm', beat: null };
  if (left > CRITICAL_SECONDS) return { seconds, started, stage: 'warning', beat: seconds };
  return { seconds, started, stage: 'critical', beat: Math.ceil(left * 2) / 2 };
}

function resultOf(round: Round, scene: Scene): ResultView | null {
  const { play, lexicon } = round;
  const record = toFinished(round);
  if (!record) return null;
  const answers = (play.sought ?? play.answers).map((key, board) => ({
    key,
    word: lexicon.spell(key),
    found: scene.boards[board].some((row) => row.solves && !row.past),
  }));
  return { ...record.result, record, answers, sheet: scene.score, narrowest: scene.narrowest };
}

/** Pools change only with a move or a correction, so typing and ticking need not work them out. */
const poolCache = new WeakMap<Round['play'], Map<string, PoolView[]>>();

function poolsOf(round: Round, scene: Scene, firstInSight: number): PoolView[] {
  const doubtful = scene.boards.flat().filter((row) => row.doubtful).length;
  const cache = remembered(poolCache, round.play, () => new Map<string, PoolView[]>());
  return remembered(cache, `${doubtful}/${firstInSight}`, () =>
    scene.boards.map((_, board) => poolOf(round.lexicon, scene, board, firstInSight)),
  );
}

function labelOf(round: Pick<Round, 'setup' | 'moves'>): RoundLabel {
  const { id, game, language, kind, day } = round.setup;
  return { id, game, language, kind, day, guesses: guessesOf(round).length };
}

export function roundViewOf(round: Round, settings: Settings, covered: boolean): RoundView {
  const { setup, result } = round;
  const label = labelOf(round);
  const scene = sceneOf(round);
  const { rowsInSight = Infinity, keyOrder } = effectsOf(setup.modifiers);
  const firstInSight = result ? 0 : Math.max(0, label.guesses - rowsInSight);
  const aids = aidsFor(settings, setup.game);
  const wanted = optionsKey(optionsFor(settings, setup.game));
  const { hints, wordsSolved, score } = scene;
  return {
    ...label,
    rules: setup.rules,
    modifiers: setup.modifiers,
    facts: GAME_FACTS[setup.game],
    assisted: round.assisted,
    waiting: wanted === optionsKey(setup) ? null : wanted,
    boards: scene.boards.map((rows) => boardOf(round, scene, rows, firstInSight, covered)),
    keys: keysOf(round, covered ? scene.boards.map(() => []) : scene.boards),
    keyOrder: keyOrder?.(setup.seed, label.guesses) ?? null,
    pools: (aids.count || aids.pool) && !covered ? poolsOf(round, scene, firstInSight) : [],
    aids,
    covered,
    clock: clockOf(round),
    hints: hints
      ? {
          ready: hints.ready,
          nextInSeconds: hints.nextInMs && Math.ceil(hints.nextInMs / 1000),
          taken: round.moves.length - label.guesses,
        }
      : null,
    run: wordsSolved === undefined ? null : { words: wordsSolved, points: score?.points ?? 0 },
    refusal: round.refusal,
    result: resultOf(round, scene),
  };
}

export function viewOf(session: Session): View {
  const { settings, today, dialog, round, parked } = session;
  return {
    settings,
    today,
    dialog,
    round: round && roundViewOf(round, settings, isCovered(session)),
    parked: parked.filter((saved) => isBegun(saved) || MODE_OF[saved.setup.kind] === 'custom').map(labelOf),
  };
}
