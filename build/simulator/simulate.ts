/** Plays many rounds of one kind through the game's own rules. */
import { hash, random, type Random } from '../../shared/basics/random';
import { Coach } from '../../shared/coach/coach';
import { chooseHeadStart } from '../../shared/coach/head-start';
import { firstWordOf, type Ending } from '../../shared/coach/own-round';
import type { Moment } from '../../shared/coach/position';
import type { Bind } from '../../shared/rules/obligations';
import { Play } from '../../shared/rules/play';
import { PRESETS, type PresetId } from '../../shared/rules/presets';
import { isWin, type Outcome, type Setup } from '../../shared/rules/setup';
import { defaultRules, specOf, type RuleId, type Spec } from '../../shared/rules/spec';
import { answersDealt, termsOf, type Terms } from '../../shared/rules/terms';
import { TWISTS, type TwistId } from '../../shared/rules/twists';
import { Lexicon } from '../../shared/words/lexicon';
import { isHit } from '../../shared/words/marking';
import { playReverse } from './quick-reverse';
import { SIMPLE_STRATEGIES, simpleStrategy, type Strategy, type Turn } from './strategies';

export const STRATEGIES = [...SIMPLE_STRATEGIES, 'coach'] as const;

export interface Cell {
  game: PresetId;
  /** Which one, when the game is the twist. */
  twist?: TwistId;
  strategy: (typeof STRATEGIES)[number];
  pool: 'full' | 'common';
  /** Besides those that the game has by default. */
  rules?: readonly RuleId[];
  /** Reverse: the player knows the answer, and never types it. */
  peek?: boolean;
  anyAmber?: boolean;
  opener?: string;
  /** Random answers. Without it, every answer is played once, on the first board. */
  games?: number;
  seed?: number;
  rows?: number;
}

export interface Tally {
  games: number;
  ms: number;
  endings: Partial<Record<Outcome, number>>;
  totalGuesses: number;
  guessesOfWins: number;
  worst: number;
}

function specFor({ game, twist, pool, anyAmber, rules = [] }: Cell): Spec {
  if (twist) return TWISTS[twist];
  const usual = anyAmber ? [] : defaultRules(PRESETS[game]);
  return specOf(PRESETS[game], {
    rules: [...usual, ...rules, ...(pool === 'common' ? ['common-only' as const] : [])],
  });
}

/** A game that has no rule for common words is played without the others. */
function lexiconFor(lists: Lexicon, { pool }: Cell, { rules }: Spec): Lexicon {
  if (pool === 'full' || rules.includes('common-only')) return lists;
  const { alphabet, length, spellings, answerCount } = lists;
  return new Lexicon({ id: 'common', alphabet, length, answers: spellings.slice(0, answerCount) });
}

function answersFrom(lexicon: Lexicon, first: number, count: number, next: Random): string[] {
  const ids = count === 0 ? [] : [first];
  while (ids.length < count) {
    const id = Math.floor(next() * lexicon.answerCount);
    if (!ids.includes(id)) ids.push(id);
  }
  return ids.map((id) => lexicon.spell(lexicon.keyOf(id)));
}

/** Plays one round, whose first answer is given. */
type Player = (answer: number, round: number) => Ending;

/** Outside Reverse, a simple player picks among the possible answers of the first open board. */
function turnAt({ observer, tools }: Coach, moment: Moment): Turn {
  const [{ rows, possible }] = observer.look(moment).boards;
  const found = rows.map(({ key, marks }) => [...key].filter((_, slot) => isHit(marks[slot])));
  return { words: tools.table.lexicon.setOf(possible), found, path: observer.keyOf(moment), shunned: -1 };
}

function playerFor(cell: Cell, lexicon: Lexicon, spec: Spec, terms: Terms, next: Random): Player {
  const { strategy, seed = 1 } = cell;
  const simple = strategy === 'coach' ? null : simpleStrategy(strategy, lexicon, random(seed, 'strategy'));
  const opener = cell.opener === undefined ? -1 : lexicon.idOf(cell.opener);
  if (simple && spec.goal === 'survive') {
    const known = strategy === 'random' ? undefined : new Map<string, Bind>();
    const game = { lexicon, rules: spec.rules, rows: terms.rows ?? Infinity, known };
    const opening: Strategy = (turn) =>
      turn.path === '' && opener >= 0 && opener !== turn.shunned ? opener : simple(turn);
    return (answer) => playReverse(game, opening, answer, cell.peek ? answer : -1);
  }

  // A head start and a twist are vouched for by the coach of reviews, so that is the one who plays them.
  const coach = new Coach(
    lexicon,
    spec,
    terms,
    spec.start === 'head-start' || cell.twist ? 'review' : 'thorough',
  );
  function choose(moment: Moment, shunned: number): number {
    if (simple) return simple(turnAt(coach, moment));
    const guess = coach.choose(moment);
    return guess === shunned ? (coach.think(coach.observer.look(moment))?.best('any', shunned) ?? -1) : guess;
  }
  return (answer, round) => {
    const answers = answersFrom(lexicon, answer, Math.min(spec.boards, answersDealt(spec)), next);
    const setup: Setup = { spec, deal: { seed: hash(seed, '', round), answers, terms }, streak: 0 };
    if (spec.start === 'head-start') setup.deal.opening = chooseHeadStart(setup, lexicon);
    const start = Play.start(setup, lexicon);
    const shunned = cell.peek ? answer : -1;
    return firstWordOf(coach, start, (moment) =>
      moment.play === start && opener >= 0 && opener !== shunned ? opener : choose(moment, shunned),
    );
  };
}

/** A run is played as far as its first word. */
export function simulate(lists: Lexicon, cell: Cell, onProgress?: (share: number) => void): Tally {
  const started = performance.now();
  const { strategy, seed = 1 } = cell;
  const spec = specFor(cell);
  const lexicon = lexiconFor(lists, cell, spec);
  const terms = termsOf(spec, lexicon.length);
  const limit = cell.rows ?? terms.rows;
  // A simple player plays a lost Classic round on, so that its total has every guess that it needs.
  terms.rows = cell.game === 'classic' && strategy !== 'coach' ? cell.rows : limit;

  const next = random(seed, 'answers');
  const play = playerFor(cell, lexicon, spec, terms, next);
  const games = cell.games ?? lexicon.answerCount;
  const tally: Tally = { games, ms: 0, endings: {}, totalGuesses: 0, guessesOfWins: 0, worst: 0 };
  for (let round = 0; round < games; round++) {
    const answer = cell.games === undefined ? round : Math.floor(next() * lexicon.answerCount);
    const { outcome, guesses } = play(answer, round);
    const ending = guesses > (limit ?? Infinity) ? 'lost' : outcome;
    tally.endings[ending] = (tally.endings[ending] ?? 0) + 1;
    tally.totalGuesses += guesses;
    if (isWin(ending)) tally.guessesOfWins += guesses;
    tally.worst = Math.max(tally.worst, guesses);
    onProgress?.((round + 1) / games);
  }
  return { ...tally, ms: performance.now() - started };
}
