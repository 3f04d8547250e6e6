/** A round is its setup and its moves. Everything else about it is replayed from those. */
import type { FinishedRound, Move, Result, SavedRound, Setup } from '../formats';
import { GAMES } from '../games';
import type { Play, Refusal, Scene } from '../games/game';
import type { ModifierId, Outcome } from '../ids';
import { veil } from '../modifiers';
import type { Lexicon } from '../words/lexicon';
import { draftOf, type Draft } from './draft';

export interface Round extends Omit<SavedRound, 'draft'> {
  lexicon: Lexicon;
  play: Play;
  draft: Draft;
  /** The last unknown word, which ↑ brings back. */
  cleared: string | null;
  /** The last refusal. Its serial number tells two alike refusals apart. */
  refusal: { serial: number; reason: Refusal } | null;
}

export function unplayed(setup: Setup): SavedRound {
  return { setup, moves: [], elapsed: 0, assisted: false, result: null, draft: '', suspects: [] };
}

export function reopened(round: FinishedRound): SavedRound {
  return { ...round, draft: '', suspects: [] };
}

export function advance(play: Play, move: Move): Play {
  return 'word' in move ? play.guess(move.word, move.at) : (play.hint?.(move.hint) ?? play);
}

/** Moves are not checked again, so a round still opens after its words have left the lists. */
export function restore(saved: SavedRound, lexicon: Lexicon): Round {
  const play = saved.moves.reduce(advance, GAMES[saved.setup.game].start(saved.setup, lexicon));
  return {
    ...saved,
    lexicon,
    play,
    draft: draftOf(saved.draft, lexicon.length),
    cleared: null,
    refusal: null,
  };
}

export function toSaved({ setup, moves, elapsed, assisted, result, draft, suspects }: Round): SavedRound {
  return { setup, moves, elapsed, assisted, result, draft: draft.text.trimEnd(), suspects };
}

export function toFinished({
  setup,
  moves,
  elapsed,
  assisted,
  result,
}: Omit<SavedRound, 'draft'>): FinishedRound | null {
  return result && { setup, moves, elapsed, assisted, result };
}

export function guessesOf({ moves }: Pick<SavedRound, 'moves'>): string[] {
  return moves.flatMap((move) => ('word' in move ? [move.word] : []));
}

export function isBegun({ moves, elapsed }: Pick<SavedRound, 'moves' | 'elapsed'>): boolean {
  return moves.length > 0 || elapsed > 0;
}

/** Whether time is being counted against the player, pauses aside. */
export function isOnTheClock(round: Round): boolean {
  return round.play.deadline !== undefined && round.result === null && isBegun(round);
}

/** A game's scene with the modifiers' veil over its marks. */
export function veiledScene(
  play: Play,
  modifiers: readonly ModifierId[],
  elapsed: number,
  outcome: Outcome | null,
): Scene {
  const scene = play.show(elapsed, outcome);
  return { ...scene, boards: scene.boards.map((rows) => rows.map((row) => veil(modifiers, row))) };
}

export function sceneOf({ play, setup, elapsed, result }: Round): Scene {
  return veiledScene(play, setup.modifiers, elapsed, result?.outcome ?? null);
}

export function isWin(outcome: Outcome | null): boolean {
  return outcome === 'won' || outcome === 'survived';
}

export function finish(round: Round, outcome: Outcome, now: number): Round {
  const { score, wordsSolved } = round.play.show(round.elapsed, outcome);
  const result: Result = {
    outcome,
    won: isWin(outcome) || (outcome === 'timeout' && Boolean(wordsSolved)),
    guesses: guessesOf(round).length,
    words: wordsSolved,
    score: score?.points,
    finished: Math.max(0, now),
  };
  const setup = { ...round.setup, answers: [...round.play.answers] };
  return { ...round, setup, result, draft: draftOf('', round.lexicon.length) };
}

/** Ends the round if its moves or its clock say so. */
export function settle(round: Round, now: number): Round {
  if (round.result) return round;
  const { outcome, deadline = Infinity } = round.play;
  const ending = outcome ?? (round.elapsed >= deadline ? 'timeout' : null);
  return ending ? finish(round, ending, now) : round;
}

/** Makes a move that is known to be legal. */
export function withMove(round: Round, move: Move, now: number): Round {
  return settle({ ...round, moves: [...round.moves, move], play: advance(round.play, move) }, now);
}
