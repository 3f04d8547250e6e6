/** Small dictionaries and seeded rounds for the coach's tests. */
import { range, subsets } from '../basics/collections';
import { pick, random, shuffled, type Random } from '../basics/random';
import type { FinishedRound } from '../round/stored';
import { Play } from '../rules/play';
import { PRESETS, type PresetId } from '../rules/presets';
import { isWin, type Move, type Setup } from '../rules/setup';
import {
  offeredOptions,
  PARTS,
  problemWith,
  specOf,
  type Options,
  type Parts,
  type Spec,
} from '../rules/spec';
import { answersDealt, termsOf } from '../rules/terms';
import type { Alphabet } from '../words/alphabet';
import { LANGUAGES } from '../words/languages';
import { Lexicon, type WordLists } from '../words/lexicon';
import type { Report } from '../coach/report';
import { review } from '../coach/review';

export const LATIN = LANGUAGES.en.alphabet;

/** Each tier is given as words with spaces between. */
export function lexiconOf(
  answers: string,
  everyday = '',
  guesses = '',
  rest: Partial<WordLists> = {},
): Lexicon {
  const [first, ...others] = [answers, everyday, guesses].map((text) => text.split(' ').filter(Boolean));
  const lists = { answers: first, everyday: others[0], guesses: others[1] };
  return new Lexicon({ id: 'test', alphabet: LATIN, length: first[0].length, ...lists, ...rest });
}

/** Made-up words that come in families, as the hard ones do. `sizes` are those of the three tiers. */
export function madeUp(
  seed: number,
  sizes: number[],
  length: number,
  letters: string,
  alphabet: Alphabet = LATIN,
): Lexicon {
  const next = random(seed, 'words');
  const words = new Set<string>();
  let word = range(length).map(() => pick(letters, next));
  const tiers = sizes.map((size) => {
    const tier: string[] = [];
    while (tier.length < size) {
      const slot = next() < 0.7 ? 0 : Math.floor(next() * length);
      word = word.map((letter, at) =>
        at === slot || next() < (words.size < sizes[0] ? 0.1 : 0.6) ? pick(letters, next) : letter,
      );
      if (!words.has(word.join(''))) tier.push(word.join(''));
      words.add(word.join(''));
    }
    return tier.join(' ');
  });
  return lexiconOf(tiers[0], tiers[1], tiers[2], { alphabet });
}

export function setupOf(
  game: PresetId | Parts,
  answers: string[],
  length: number,
  options: Partial<Options> = {},
): Setup {
  const spec = specOf(typeof game === 'string' ? PRESETS[game] : game, options);
  return { spec, deal: { seed: 1, answers, terms: termsOf(spec, length, true) }, streak: 0 };
}

export function dealt(spec: Spec, lexicon: Lexicon, seed: number): Setup {
  const setup = setupOf(
    spec,
    lexicon.shuffledAnswers(seed).slice(0, answersDealt(spec)),
    lexicon.length,
    spec,
  );
  return { ...setup, deal: { ...setup.deal, seed } };
}

export function anySpec(next: Random): Spec {
  const parts = Object.fromEntries(
    Object.entries(PARTS).map(([part, choices]) => [part, pick<unknown>(choices, next)]),
  ) as Parts;
  const { rules, modifiers } = offeredOptions(parts);
  const spec = specOf(parts, {
    rules: pick(subsets(rules), next),
    modifiers: pick(subsets(modifiers), next),
  });
  return problemWith(spec) ? anySpec(next) : spec;
}

/** The round as it would be stored. A word is a guess, made three seconds after the move before. */
export function finished(setup: Setup, lexicon: Lexicon, script: readonly (string | Move)[]): FinishedRound {
  const moves: Move[] = [];
  const { outcome, answers } = script.reduce(
    (play, move) => {
      const next =
        typeof move === 'string' ? play.guess(move, (moves.at(-1)?.at ?? 0) + 3000) : play.move(move);
      if (next.lastMove) moves.push(next.lastMove);
      return next;
    },
    Play.start(setup, lexicon),
  );
  const result = { outcome: outcome ?? 'lost', won: isWin(outcome), guesses: moves.length, finished: 0 };
  return {
    ...setup,
    ...{
      id: 'round',
      game: 'classic',
      kind: 'custom',
      day: 0,
      elapsed: moves.at(-1)?.at ?? 0,
      assisted: false,
      moves,
    },
    words: { script: { letters: lexicon.alphabet.letters }, length: lexicon.length },
    result: { ...result, answers: answers.map(({ spelling }) => spelling) },
  };
}

/** Up to `most` legal moves of every kind, by a player who now and then knows the answer. */
export function randomMoves(setup: Setup, lexicon: Lexicon, most: number, next: Random): Move[] {
  const moves: Move[] = [];
  let play = Play.start(setup, lexicon);
  for (let at = 0; moves.length < most && !play.outcome;) {
    at += pick([2000, 2000, 20_000], next);
    if (at >= play.deadline) break;
    const { figures, boards } = play.show(at);
    const board = boards.findIndex(({ state }) => state === 'open');
    const known = next() < 0.2 ? [play.state.answers[board].key] : [];
    const word = [...known, ...shuffled(lexicon.keys, next)].find((key) => !play.refuseWord(key));
    if (figures.takeBacksLeft && play.state.undo && (figures.cornered || next() < 0.3))
      play = play.move({ type: 'take-back', at });
    else if (figures.hintsReady && next() < 0.15)
      play = play.move({ type: 'hint', board, slot: pick(range(lexicon.length), next), at });
    else if (word) play = play.guess(word, at);
    else break;
    if (play.lastMove) moves.push(play.lastMove);
  }
  return moves;
}

export function reportOf(round: FinishedRound, lexicon: Lexicon): Report {
  return [...review(round, lexicon)].reduce((_, report) => report);
}
