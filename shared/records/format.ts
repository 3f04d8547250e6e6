/**
 * Everything that is written to disk, as schemas. Saved files outlive releases: a change here that
 * an older file would fail needs a new FORMAT, a migration and a sample profile.
 * Field names and values of a finished round are all lower case, so import can ignore letter case.
 */
import * as v from 'valibot';
import { GAMES } from './games';
import {
  GAME_IDS,
  LANGUAGES,
  LAYOUT_IDS,
  MODIFIER_IDS,
  OUTCOMES,
  ROUND_KINDS,
  RULE_IDS,
  THEMES,
} from './ids';

export const FORMAT = 1;

const LATEST_DATE = 8.64e15;

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const gameId = v.picklist(GAME_IDS);
export const language = v.picklist(LANGUAGES);
const roundId = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,40}$/));
const word = v.pipe(v.string(), v.regex(/^[a-z]{5}$/));
const slot = v.pipe(count, v.maxValue(4));
const rules = v.array(v.picklist(RULE_IDS));
const modifiers = v.array(v.picklist(MODIFIER_IDS));

const move = v.union([v.object({ word, at: count }), v.object({ hint: slot, at: count })]);

const result = v.object({
  outcome: v.picklist(OUTCOMES),
  won: v.boolean(),
  guesses: count,
  /** Words solved, in a game of many. */
  words: v.optional(count),
  score: v.optional(v.pipe(v.number(), v.safeInteger())),
  /** Milliseconds since 1970. */
  finished: v.pipe(count, v.maxValue(LATEST_DATE)),
});

const setup = v.pipe(
  v.object({
    id: roundId,
    game: gameId,
    language,
    kind: v.picklist(ROUND_KINDS),
    /** The daily's number, or 0. */
    day: v.pipe(count, v.maxValue(3_000_000)),
    seed: count,
    answers: v.array(word),
    rules,
    modifiers,
    streak: count,
  }),
  v.check(({ game, answers }) => {
    const { boards, answerCount } = GAMES[game];
    return (
      answers.length >= Math.min(boards, answerCount) && (answers.length <= boards || answerCount > boards)
    );
  }, 'wrong number of answers'),
);

const played = { setup, moves: v.array(move), elapsed: count, assisted: v.boolean() };

export const finishedRound = v.object({ ...played, result });

const savedRound = v.object({
  ...played,
  result: v.nullable(result),
  /** The row being typed, with a space for each empty slot. */
  draft: v.pipe(v.string(), v.regex(/^[a-z ]{0,5}$/)),
  /** Tiles flagged as suspect, numbered along the rows. */
  suspects: v.array(count),
});

const settings = v.object({
  language: v.nullable(language),
  game: gameId,
  mode: v.picklist(['daily', 'practice']),
  /** Only the games where the player has left the defaults. The same goes for `aids`. */
  rules: v.record(gameId, rules),
  aids: v.record(gameId, v.object({ count: v.boolean(), pool: v.boolean() })),
  modifiers,
  /** The games whose rules have been shown. */
  learned: v.array(gameId),
  theme: v.picklist(THEMES),
  contrast: v.boolean(),
  sound: v.boolean(),
  volume: v.pipe(count, v.maxValue(100)),
  layout: v.picklist(LAYOUT_IDS),
});

export const savedSession = v.object({
  settings,
  /** The round on screen, or null for the home screen. */
  current: v.nullable(savedRound),
  parked: v.array(savedRound),
  /** For each `language/game`, the id of the round that was left last. */
  left: v.record(v.string(), roundId),
});

/** `unfiled` are finished rounds that have not reached the history files yet. */
export const sessionFile = v.object({ session: savedSession, unfiled: v.array(finishedRound) });

export const windowFile = v.object({ width: count, height: count, maximized: v.boolean() });

export type Move = v.InferOutput<typeof move>;
export type Result = v.InferOutput<typeof result>;
export type Setup = v.InferOutput<typeof setup>;
export type FinishedRound = v.InferOutput<typeof finishedRound>;
export type SavedRound = v.InferOutput<typeof savedRound>;
export type Settings = v.InferOutput<typeof settings>;
export type SavedSession = v.InferOutput<typeof savedSession>;

export type Parsed<T> = { value: T } | { problem: 'damaged' | 'newer' };

/** Checks the `format` field of decoded JSON, and then the rest. */
export function parseVersioned<T>(schema: v.GenericSchema<unknown, T>, data: unknown): Parsed<T> {
  const format = (data as { format?: unknown } | null)?.format;
  if (typeof format === 'number' && format > FORMAT) return { problem: 'newer' };
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  return format === FORMAT && parsed.success ? { value: parsed.output } : { problem: 'damaged' };
}

export function parseStored<T>(schema: v.GenericSchema<unknown, T>, text: string): Parsed<T> {
  try {
    return parseVersioned(schema, JSON.parse(text));
  } catch {
    return { problem: 'damaged' };
  }
}
