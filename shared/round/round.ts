/** A round is its spec, words, deal and moves. Everything else about it is replayed from those. */
import { Play } from '../rules/play';
import type { Refusal, Scene } from '../rules/scene';
import { isWin, type Move, type Outcome } from '../rules/setup';
import type { Lexicon } from '../words/lexicon';
import { draftOf, type Draft } from './draft';
import { guessesOf, isBegun, MOST_MOVES, type Result, type SavedRound } from './stored';

export interface Round extends Omit<SavedRound, 'draft'> {
  lexicon: Lexicon;
  play: Play;
  draft: Draft;
  /** The board that the player last picked, among several. */
  picked: number;
  /** The last unknown word, which ↑ brings back. */
  cleared: string | null;
  /** The last refusal. Its serial number tells two alike refusals apart. */
  refusal: { serial: number; reason: Refusal } | null;
}

/** Moves are not checked again, so a round still opens after its words have left the lists. */
export function restore(saved: SavedRound, lexicon: Lexicon): Round {
  const play = saved.moves.reduce((before, move) => before.move(move), Play.start(saved, lexicon));
  const draft = draftOf(saved.draft, lexicon.length);
  return { ...saved, lexicon, play, draft, picked: 0, cleared: null, refusal: null };
}

export function toSaved(round: Round): SavedRound {
  const { id, game, name, kind, day, spec, words, deal, moves, streak, elapsed, assisted, result, suspects } =
    round;
  const draft = round.draft.text.trimEnd();
  const named = name === undefined ? {} : { name };
  return {
    id,
    game,
    ...named,
    kind,
    day,
    spec,
    words,
    deal,
    moves,
    streak,
    elapsed,
    assisted,
    result,
    draft,
    suspects,
  };
}

/** Whether time is being counted against the player, pauses aside. */
export function isOnTheClock(round: Round): boolean {
  return round.play.deadline < Infinity && round.result === null && isBegun(round);
}

export function sceneOf({ play, elapsed, result }: Round): Scene {
  return play.show(elapsed, result?.outcome ?? null);
}

/** The board that keys, hints and the pool are about: the one picked, or once that is solved the next open one. */
export function boardInFocus(round: Round): number {
  const { boards } = sceneOf(round);
  if (round.result) return round.picked;
  const later = boards.findIndex(({ state }, board) => board >= round.picked && state === 'open');
  return later >= 0
    ? later
    : Math.max(
        0,
        boards.findIndex(({ state }) => state === 'open'),
      );
}

/** The time and the daily's number at which something happens. */
export interface Now {
  now: number;
  today: number;
}

function finish(round: Round, outcome: Outcome, { now, today }: Now): Round {
  const { score, figures } = round.play.show(round.elapsed, outcome);
  const result: Result = {
    outcome,
    won: isWin(outcome) || Boolean(figures.words),
    guesses: guessesOf(round).length,
    answers: round.play.answers.map(({ spelling }) => spelling),
    finished: Math.max(0, now),
  };
  // Taken-back guesses are not counted, and those of a head start are.
  result.guesses += (round.deal.opening?.length ?? 0) - round.play.state.takenBack;
  if (figures.words !== undefined) result.words = figures.words;
  if (score) result.score = score.points;
  if (round.kind === 'daily' && today > round.day + 1) result.late = true;
  return { ...round, result, draft: draftOf('', round.lexicon.length) };
}

/** Ends the round if its moves or its clock say so. */
export function settle(round: Round, when: Now): Round {
  if (round.result) return round;
  const { outcome, deadline } = round.play;
  const ending =
    outcome ?? (round.elapsed >= deadline ? 'timeout' : round.moves.length >= MOST_MOVES ? 'lost' : null);
  return ending ? finish(round, ending, when) : round;
}

/** Goes on to a play that is one move ahead. */
export function advance(round: Round, play: Play, when: Now): Round {
  const moves: Move[] = play.lastMove ? [...round.moves, play.lastMove] : round.moves;
  return settle({ ...round, moves, play }, when);
}
