/** Plays many rounds of one kind through the game's own rules. */
import { Coach } from '../../shared/coach/coach';
import { classic } from '../../shared/games/classic';
import type { Play, Terms } from '../../shared/games/game';
import { foundLetters } from '../../shared/games/obligations';
import { ReversePlay, REVERSE_ROWS } from '../../shared/games/reverse';
import type { Outcome, RuleId } from '../../shared/ids';
import { random } from '../../shared/random';
import { Lexicon } from '../../shared/words/lexicon';
import { isHit, patternOf } from '../../shared/words/marking';
import { lettersOf, pack } from '../../shared/words/spelling';
import { add, emptySet } from '../../shared/words/word-set';
import { SIMPLE_STRATEGIES, simpleStrategy, type Turn } from './strategies';

export const STRATEGIES = [...SIMPLE_STRATEGIES, 'coach'] as const;

export interface Cell {
  game: 'reverse' | 'classic';
  strategy: (typeof STRATEGIES)[number];
  pool: 'full' | 'common';
  /** Reverse: the player knows the answer, and never types it. */
  peek?: boolean;
  anyAmber?: boolean;
  opener?: string;
  /** Random answers. Without it, every answer is played once. */
  games?: number;
  seed?: number;
  /** Classic has no limit without it. */
  rows?: number;
}

export interface Tally {
  games: number;
  ms: number;
  endings: Partial<Record<Outcome, number>>;
  totalGuesses: number;
  worst: number;
}

/** In Classic the simple players choose among the answers that still fit. */
function classicTurn(coach: Coach, play: Play): Pick<Turn, 'words' | 'found'> {
  const [{ rows, possible }] = coach.look(play).boards;
  const words = emptySet(coach.lexicon.size);
  for (const id of possible) add(words, id);
  const hits = rows.flatMap(({ word, marks }) => [...word].filter((_, slot) => isHit(marks[slot])));
  return { words, found: hits.reduce((set, letter) => set | lettersOf(pack(letter)), 0) };
}

function reverseTurn({ legal, obligations }: ReversePlay): Pick<Turn, 'words' | 'found'> {
  return { words: legal, found: foundLetters(obligations) };
}

export function simulate(
  lists: Lexicon,
  cell: Cell,
  onProgress: (share: number) => void = () => undefined,
): Tally {
  const started = performance.now();
  const { game, strategy, seed = 1 } = cell;
  const isReverse = game === 'reverse';
  // Classic has no rule for common words, so there the other words are left out.
  const lexicon =
    cell.pool === 'common' && !isReverse
      ? new Lexicon({ answers: lists.keys.slice(0, lists.answerCount), guesses: [] })
      : lists;
  const rules = Object.entries({
    'common-only': cell.pool === 'common',
    'ambers-move': !cell.anyAmber,
  }).flatMap(([rule, isOn]) => (isOn && isReverse ? [rule as RuleId] : []));
  const rows = cell.rows ?? (isReverse ? REVERSE_ROWS : Infinity);
  const classicGame = classic(1, rows);
  const start = (terms: Terms): Play =>
    isReverse ? ReversePlay.start(terms, lexicon, rows) : classicGame.start(terms, lexicon);

  let madeCoach: Coach | undefined;
  const coach = (): Coach =>
    (madeCoach ??= new Coach(lexicon, game, { rules, modifiers: [] }, 'thorough', rows));
  const simple = strategy === 'coach' ? null : simpleStrategy(strategy, lexicon, random(seed, 'strategy'));
  function choose(play: Play, path: string, shunned: number): number {
    if (simple) {
      const { words, found } = play instanceof ReversePlay ? reverseTurn(play) : classicTurn(coach(), play);
      return simple({ words, found, path, shunned });
    }
    const position = coach().look(play);
    const { guess } = coach().choose(position);
    return guess === shunned ? coach().adviser.best(position, shunned).guess : guess;
  }

  const opener = cell.opener === undefined ? -1 : lexicon.idOf(cell.opener);
  const nextAnswer = random(seed, 'answers');
  const tally: Tally = {
    games: cell.games ?? lexicon.answerCount,
    ms: 0,
    endings: {},
    totalGuesses: 0,
    worst: 0,
  };
  for (let round = 0; round < tally.games; round++) {
    const answer = cell.games === undefined ? round : Math.floor(nextAnswer() * lexicon.answerCount);
    const shunned = cell.peek ? answer : -1;
    let play = start({ seed, answers: [lexicon.keys[answer]], rules, modifiers: [], streak: 0 });
    let [path, guesses] = ['', 0];
    for (; play.outcome === null; guesses++) {
      const guess = guesses === 0 && opener >= 0 && opener !== shunned ? opener : choose(play, path, shunned);
      path += String.fromCharCode(guess, patternOf(lexicon.packed[guess], lexicon.packed[answer]));
      play = play.guess(lexicon.keys[guess], 0);
    }
    tally.endings[play.outcome] = (tally.endings[play.outcome] ?? 0) + 1;
    tally.totalGuesses += guesses;
    tally.worst = Math.max(tally.worst, guesses);
    onProgress((round + 1) / tally.games);
  }
  return { ...tally, ms: performance.now() - started };
}
