/** What release 1.0 wrote. Frozen: it imports no live table, and is never edited. */
import * as v from 'valibot';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const game = v.picklist(['classic', 'duo', 'quad', 'reverse', 'liar', 'liar-hard', 'endless', 'evasive']);
const language = v.picklist(['pt', 'en']);
const roundId = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,40}$/));
const word = v.pipe(v.string(), v.regex(/^[a-z]{5}$/));
const rules = v.array(v.picklist(['keep-found', 'every-clue', 'common-only', 'ambers-move']));
const modifiers = v.array(v.picklist(['flashlight', 'scramble', 'abjad']));

const played = {
  setup: v.object({
    id: roundId,
    game,
    language,
    kind: v.picklist(['daily', 'archive', 'practice', 'custom', 'challenge']),
    day: v.pipe(count, v.maxValue(3_000_000)),
    seed: count,
    rules,
    modifiers,
    answers: v.array(word),
    streak: count,
  }),
  moves: v.array(
    v.union([v.object({ word, at: count }), v.object({ hint: v.pipe(count, v.maxValue(4)), at: count })]),
  ),
  elapsed: count,
  assisted: v.boolean(),
};

const result = v.object({
  outcome: v.picklist(['won', 'lost', 'survived', 'found', 'cornered', 'timeout']),
  won: v.boolean(),
  guesses: count,
  words: v.optional(count),
  score: v.optional(v.pipe(v.number(), v.safeInteger())),
  finished: v.pipe(count, v.maxValue(8.64e15)),
});

export const finishedRound = v.object({ ...played, result });

const savedRound = v.object({
  ...played,
  result: v.nullable(result),
  draft: v.pipe(v.string(), v.regex(/^[a-z ]{0,5}$/)),
  suspects: v.array(count),
});

export const sessionFile = v.object({
  session: v.object({
    settings: v.object({
      language: v.nullable(language),
      game,
      mode: v.picklist(['daily', 'practice']),
      rules: v.record(game, rules),
      aids: v.record(game, v.object({ count: v.boolean(), pool: v.boolean() })),
      modifiers,
      learned: v.array(game),
      theme: v.picklist(['system', 'light', 'dark']),
      contrast: v.boolean(),
      sound: v.boolean(),
      volume: v.pipe(count, v.maxValue(100)),
      layout: v.picklist(['qwerty', 'azerty', 'qwertz', 'dvorak', 'colemak', 'alphabetical']),
    }),
    current: v.nullable(savedRound),
    parked: v.array(savedRound),
    left: v.record(v.string(), roundId),
  }),
  unfiled: v.array(finishedRound),
});

export const windowFile = v.object({ width: count, height: count, maximized: v.boolean() });

export type OldRound = v.InferOutput<typeof finishedRound>;
export type OldSavedRound = v.InferOutput<typeof savedRound>;
export type OldSession = v.InferOutput<typeof sessionFile>;
