/** The coach as a rival, at three strengths. Like any player, it goes by what the board shows. */
import { range, sortedBy } from '../basics/collections';
import { pick, random, shuffled, type Random } from '../basics/random';
import type { Strength } from '../records/race';
import { Play } from '../rules/play';
import type { SceneBoard } from '../rules/scene';
import type { Move, Setup } from '../rules/setup';
import { demandsOf, meeting } from '../words/demands';
import type { Lexicon } from '../words/lexicon';
import { has, idsOf } from '../words/word-set';
import { Coach } from './coach';
import { playOn } from './own-round';

/** Seconds for a guess, on average, against a clock and without one. */
const PACE = { beginner: [12, 30], regular: [9, 18], master: [6, 11] };
/** How often a beginner overlooks a clue other than a letter in its place, and how many legal words each weighs when surviving. */
const FORGETFULNESS = 0.4;
const WORDS_WEIGHED = { beginner: 1, regular: 40 };
const MOST_MOVES = 80;

type Amateur = Exclude<Strength, 'master'>;

/** The words that fit the marks as they are remembered. Where lies leave none, the oldest rows are let go. */
function candidates(lexicon: Lexicon, strength: Amateur, { rows }: SceneBoard, next: Random): number[] {
  const words = strength === 'beginner' ? lexicon.everyday : lexicon.answers;
  const isKept = (): boolean => strength !== 'beginner' || next() > FORGETFULNESS;
  const demands = rows
    .filter((row) => !row.past)
    .map((row) => demandsOf(row).filter((demand) => demand.code === 'in-slot' || isKept()));
  const fitting = (from: number): number[] => idsOf(meeting(lexicon, words, demands.slice(from).flat()));
  return fitting(range(demands.length).find((from) => fitting(from).length > 0) ?? demands.length);
}

function amateurGuess(
  lexicon: Lexicon,
  { spec }: Setup,
  strength: Amateur,
  play: Play,
  at: number,
  next: Random,
): string | undefined {
  const open = play.show(at).boards.filter(({ state }) => state === 'open');
  const isPlayable = (id: number): boolean =>
    !has(lexicon.unlisted, id) &&
    !play.state.rows.some(({ key }) => key === lexicon.keyOf(id)) &&
    !play.refuseWord(lexicon.keyOf(id));
  const anyWords = (): number[] =>
    [range(lexicon.everydayCount), range(lexicon.size)]
      .map((ids) => ids.filter(isPlayable))
      .find(({ length }) => length > 0) ?? [];
  if (spec.goal === 'survive') {
    const tried = play.state.rows.map(({ key }) => key).join('');
    const weighed = shuffled(anyWords(), next)
      .slice(0, WORDS_WEIGHED[strength])
      .map((id) => lexicon.keyOf(id));
    return sortedBy(
      weighed,
      (key) => [...new Set(key)].filter((letter) => !tried.includes(letter)).length,
    ).at(0);
  }
  const [fewest] = sortedBy(
    open.map((board) => candidates(lexicon, strength, board, next)),
    ({ length }) => length,
  );
  const ids = fewest.filter(isPlayable);
  const choices = ids.length > 0 ? ids : anyWords();
  return choices.length > 0 ? lexicon.keyOf(pick(choices, next)) : undefined;
}

/** The moves that the coach makes in a round, at its own pace. A long round is cut short. */
export function rivalMoves(setup: Setup, lexicon: Lexicon, strength: Strength): Move[] {
  const next = random(setup.deal.seed, strength);
  let play = Play.start(setup, lexicon);
  const isTimed = play.deadline < Infinity;
  let at = 0;
  const later = (): number =>
    (at += Math.round(PACE[strength][isTimed ? 0 : 1] * (0.6 + 0.8 * next())) * 1000);
  const moves: Move[] = [];
  if (strength === 'master') {
    for (const {
      play: { lastMove },
    } of playOn(new Coach(lexicon, setup.spec, setup.deal.terms), play)) {
      // Against a clock its timing is part of its play: it waits for lies to be corrected.
      if (lastMove) moves.push(isTimed ? lastMove : { ...lastMove, at: later() });
      if (moves.length === MOST_MOVES) break;
    }
    return moves;
  }
  while (play.outcome === null && later() < play.deadline && moves.length < MOST_MOVES) {
    const key = amateurGuess(lexicon, setup, strength, play, at, next);
    if (key === undefined) break;
    play = play.guess(key, at);
    if (play.lastMove) moves.push(play.lastMove);
  }
  return moves;
}
