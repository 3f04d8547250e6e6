/**
 * Format 2: the shape of everything that is written to disk. A change that an older file would fail needs
 * a new FORMAT, a migration and a sample profile; a new id or optional field needs none. Ids come first in
 * each object, because the first thing that does not fit decides whether a file is newer or damaged.
 */
import * as v from 'valibot';
import { MOST_MOVES, ROUND_KINDS, type FinishedRound, type SavedRound } from '../round/stored';
import { PRESET_IDS, type GameId } from '../rules/presets';
import { OUTCOMES } from '../rules/setup';
import { MODIFIER_IDS, PARTS, RULE_IDS } from '../rules/spec';
import { LAYOUT_IDS } from '../words/keyboards';
import { LANGUAGE_IDS, LENGTHS } from '../words/languages';
import { isAlphabet } from '../words/other-alphabets';
import type { OwnList } from '../words/words';
import { BALANCE_GAMES, MOST_BROUGHT, problemsWith, type Balance } from './balance';
import { STRENGTHS, type Race } from './race';
import { LOCALES, LONGEST_NAME, THEMES, type SavedSession } from './saved';
import { LESSON_IDS, type Training } from './training';

export const FORMAT = 2;

type Schema<T> = v.GenericSchema<unknown, T>;

const LATEST_DATE = 8.64e15;
const LONGEST_STORED_CLUE = 2000;
/** In UTF-16 units, of which one character on screen can take many. */
const LONGEST_STORED_NAME = LONGEST_NAME * 16;

function whole(least: number, most: number): Schema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

function between(least: number, most: number): Schema<number> {
  return v.pipe(v.number(), v.minValue(least), v.maxValue(most));
}

function text(longest: number): Schema<string> {
  return v.pipe(v.string(), v.maxLength(longest));
}

function atMost<T>(most: number, item: Schema<T>): Schema<T[]> {
  return v.pipe(v.array(item), v.maxLength(most));
}

/** Picks one of two shapes by a field, so that a fault is named inside the right one. */
function byField<A, B>(field: string, withIt: Schema<A>, without: Schema<B>): Schema<A | B> {
  return v.lazy((input) => (field in Object(input) ? withIt : without));
}

export const count = whole(0, Number.MAX_SAFE_INTEGER);
/** Ids become parts of file names. */
export const id = v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,64}$/));
export const language = v.picklist(LANGUAGE_IDS);
export const length = v.picklist(LENGTHS);

const presetId = v.picklist(PRESET_IDS);
export const gameId = v.lazy((input) =>
  typeof input === 'string' && input.startsWith('own-') ? id : presetId,
) as v.GenericSchema<GameId>;

/** Milliseconds since 1970. */
const moment = between(0, LATEST_DATE);
const day = whole(0, 3_000_000);
const name = text(LONGEST_STORED_NAME);
const rules = v.array(v.picklist(RULE_IDS));
const modifiers = v.array(v.picklist(MODIFIER_IDS));

export const parts = {
  goal: v.picklist(PARTS.goal),
  boards: v.picklist(PARTS.boards),
  order: v.picklist(PARTS.order),
  start: v.picklist(PARTS.start),
  marks: v.picklist(PARTS.marks),
  clock: v.picklist(PARTS.clock),
};
const spec = v.strictObject({ ...parts, rules, modifiers });

const script = byField(
  'letters',
  v.strictObject({ letters: v.pipe(v.string(), v.check(isAlphabet)) }),
  v.strictObject({ language }),
);

/** Words and times are judged against the rest of their round, in `sense.ts`. */
const word = v.string();
const at = v.number();

const move = v.variant('type', [
  v.strictObject({
    type: v.literal('guess'),
    word,
    at,
    left: v.optional(count),
    hides: v.optional(word),
    next: v.optional(word),
  }),
  v.strictObject({ type: v.literal('hint'), board: count, slot: count, at }),
  v.strictObject({ type: v.picklist(['take-back', 'give-up']), at }),
]);

const few = whole(0, 100);
const seconds = between(1, 86_400);
const terms = v.strictObject({
  rows: v.optional(whole(1, 100)),
  seconds: v.optional(seconds),
  bonus: v.optional(between(0, 3600)),
  odds: v.optional(atMost(Math.max(...LENGTHS) + 1, between(0, 1))),
  lasting: v.optional(seconds),
  paid: v.optional(few),
  hints: v.optional(v.strictObject({ free: few, at: atMost(100, seconds), every: v.optional(seconds) })),
  takebacks: v.optional(few),
});

const played = {
  id,
  game: gameId,
  name: v.optional(name),
  kind: v.picklist(ROUND_KINDS),
  day,
  spec,
  words: v.strictObject({ script, length, list: v.optional(v.strictObject({ id, name })) }),
  moves: v.array(move),
  deal: v.strictObject({
    seed: count,
    answers: v.array(word),
    terms,
    opening: v.optional(atMost(100, word)),
    clues: v.optional(atMost(MOST_MOVES, text(LONGEST_STORED_CLUE))),
    release: v.optional(v.literal(1)),
  }),
  streak: count,
  elapsed: at,
  assisted: v.boolean(),
};

const result = v.strictObject({
  outcome: v.picklist(OUTCOMES),
  won: v.boolean(),
  guesses: count,
  answers: v.array(word),
  words: v.optional(count),
  score: v.optional(v.pipe(v.number(), v.safeInteger())),
  finished: moment,
  late: v.optional(v.literal(true)),
});

export const finishedRound: Schema<FinishedRound> = v.strictObject({ ...played, result });

const savedRound: Schema<SavedRound> = v.strictObject({
  ...played,
  result: v.nullable(result),
  draft: v.string(),
  suspects: v.array(count),
});

const wordsChoice = byField('list', v.strictObject({ list: id }), v.strictObject({ language, length }));

export const savedSession: Schema<SavedSession> = v.strictObject({
  settings: v.strictObject({
    language: v.nullable(language),
    length,
    list: v.nullable(id),
    locale: v.nullable(v.picklist(LOCALES)),
    isLocaleFixed: v.boolean(),
    game: gameId,
    mode: v.picklist(['daily', 'practice']),
    rules: v.record(gameId, rules),
    aids: v.record(gameId, v.strictObject({ count: v.boolean(), pool: v.boolean() })),
    modifiers,
    learned: v.array(gameId),
    ownGames: v.array(v.strictObject({ id: gameId, name, spec, words: wordsChoice })),
    playerName: v.optional(name, ''),
    lineup: v.optional(v.nullable(v.array(v.strictObject({ game: gameId, language, length }))), null),
    ghosts: v.boolean(),
    hideSolved: v.boolean(),
    digests: v.boolean(),
    theme: v.picklist(THEMES),
    contrast: v.boolean(),
    sound: v.boolean(),
    volume: whole(0, 100),
    layout: v.picklist(LAYOUT_IDS),
  }),
  current: v.nullable(savedRound),
  parked: v.array(savedRound),
  left: v.record(v.string(), id),
  unfiled: v.array(finishedRound),
});

export const ownList: Schema<OwnList> = v.strictObject({
  id,
  name,
  script,
  entries: v.array(v.strictObject({ word: text(100), clue: v.optional(text(LONGEST_STORED_CLUE)) })),
  shuffled: v.boolean(),
});

export const race: Schema<Race> = v.strictObject({
  id,
  puzzle: text(100),
  rival: byField('coach', v.strictObject({ coach: v.picklist(STRENGTHS) }), v.strictObject({ name })),
  rules,
  modifiers,
  moves: atMost(MOST_MOVES, move),
  assisted: v.boolean(),
  verdict: v.nullable(v.picklist(['won', 'lost', 'tied'])),
  opened: moment,
});

export const training: Schema<Training> = v.strictObject({
  scores: v.array(
    v.strictObject({
      id,
      mistakes: v.array(v.picklist(LESSON_IDS)),
      words: id,
      finished: moment,
      measures: v.nullable(v.strictObject({ skill: few, luck: few })),
    }),
  ),
  puzzles: v.array(
    v.strictObject({
      id,
      spec,
      outcome: v.nullable(v.picklist(['passed', 'missed'])),
      moves: atMost(MOST_MOVES, move),
      deal: played.deal,
      at,
      tempting: word,
      words: id,
      finished: v.nullable(moment),
      day,
      misses: count,
    }),
  ),
});

const brought = whole(0, MOST_BROUGHT);
export const balance: Schema<Balance> = v.pipe(
  v.strictObject({
    game: v.picklist(BALANCE_GAMES),
    words: id,
    day,
    from: day,
    played: brought,
    bars: atMost(100, brought),
    streak: brought,
    longest: brought,
  }),
  v.check((figures) => problemsWith(figures).length === 0),
);

export const windowSize = v.strictObject({ width: count, height: count, maximized: v.boolean() });
export type WindowSize = v.InferOutput<typeof windowSize>;
