/** The seed and answers of each daily. */
import { range } from '../basics/collections';
import { hash, random, shuffled } from '../basics/random';
import {
  FIRST_PRESETS,
  hasFixedParts,
  isPreset,
  PRESET_IDS,
  PRESETS,
  type GameId,
  type PresetId,
} from '../rules/presets';
import type { Deal } from '../rules/setup';
import { answersDealt } from '../rules/terms';
import type { Lexicon } from '../words/lexicon';

/** The last daily that the first eight games take from release 1.0: 31 January 2027. */
export const LAST_FIRST_RELEASE_DAY = 396;

/** The schedule is read as a table of this many columns, which every number of answers divides. */
const COLUMNS = 32;
/** How many rows of that table can be in use on one date. A player's own games share the last. */
const BANDS = 8;

interface Seat {
  band: number;
  column: number;
}

function columnsOf({ column }: Seat, count: number): number[] {
  return range(count).map((board) => (column + (board * COLUMNS) / count) % COLUMNS);
}

/** Each preset takes the first seat whose cells no earlier one uses. */
function seatPresets(): Map<GameId, Seat> {
  const seats = new Map<GameId, Seat>();
  const taken = new Set<number>();
  const seatAt = (cell: number): Seat => ({ band: Math.floor(cell / COLUMNS), column: cell % COLUMNS });
  for (const id of PRESET_IDS) {
    const cellsOf = (seat: Seat): number[] =>
      columnsOf(seat, answersDealt(PRESETS[id])).map((column) => seat.band * COLUMNS + column);
    let first = 0;
    while (cellsOf(seatAt(first)).some((cell) => taken.has(cell))) first++;
    for (const cell of cellsOf(seatAt(first))) taken.add(cell);
    seats.set(id, seatAt(first));
  }
  return seats;
}

const SEATS = seatPresets();

/**
 * The places in a schedule of a game's answers for a day. A game reads its columns, a row a day in an
 * order that is new each time, and then every game moves one column on. So no two presets share an
 * answer on one date, and a game repeats nothing until it has been through the whole table.
 */
export function placesInSchedule(size: number, game: GameId, count: number, day: number): number[] {
  const height = Math.floor(size / COLUMNS);
  const { band, column } = SEATS.get(game) ?? { band: BANDS - 1, column: hash(0, game) };
  const pass = Math.floor((day - 1) / height);
  const row = (day - 1 + band * Math.floor(height / BANDS)) % height;
  return columnsOf({ band, column: column + pass }, count).map(
    (at) => at * height + shuffled(range(height), random(pass, 'rows', at))[row],
  );
}

/** Release 1.0 walks its schedule a step a day from a start for each game, shuffling each week. */
export function firstReleaseAnswers(
  schedule: readonly string[],
  game: PresetId,
  count: number,
  day: number,
): string[] {
  if (count === 0) return [];
  const cycle = schedule.length / count;
  const step = (day - 1) % cycle;
  const week = step - (step % 7);
  const order = shuffled(range(Math.min(7, cycle - week)), random(week, game));
  const stretch = schedule.length / 8;
  const start = PRESET_IDS.indexOf(game) * (3 * stretch + Math.floor(stretch / 16)) + week + order[step % 7];
  return range(count).map((board) => schedule[(start + board * cycle) % schedule.length]);
}

function isFromFirstRelease({ firstSchedule }: Lexicon, game: GameId, day: number): boolean {
  return firstSchedule.length > 0 && day <= LAST_FIRST_RELEASE_DAY && FIRST_PRESETS.some((id) => id === game);
}

function plannedAnswers(lexicon: Lexicon, game: GameId, count: number, day: number): string[] {
  const { schedule, firstSchedule } = lexicon;
  return isPreset(game) && isFromFirstRelease(lexicon, game, day)
    ? firstReleaseAnswers(firstSchedule, game, count, day)
    : placesInSchedule(schedule.length, game, count, day).map((place) => schedule[place]);
}

const FIXED_PRESETS: PresetId[] = PRESET_IDS.filter(hasFixedParts);

/**
 * A word that is no longer an answer, or that release 1.0 deals on that date, is replaced for that date alone.
 * The twist gives way to every other preset, so it moves none of their words.
 */
function scheduledAnswers(lexicon: Lexicon, game: GameId, count: number, day: number): string[] {
  const planOf = (id: PresetId): string[] =>
    plannedAnswers(lexicon, id, answersDealt(PRESETS[id]), day).map((word) => lexicon.read(word).key);
  const dealtTo = (id: PresetId): string[] =>
    dailyDeal(lexicon, id, answersDealt(PRESETS[id]), day).answers.map((word) => lexicon.read(word).key);
  const reserved = FIXED_PRESETS.filter(
    (id) => game === 'twist' || isFromFirstRelease(lexicon, id, day),
  ).flatMap(dealtTo);
  const isFree = (key: string): boolean => lexicon.isAnswer(key) && !reserved.includes(key);
  const planned = plannedAnswers(lexicon, game, count, day);
  if (planned.every(isFree)) return planned;

  const inUse = new Set([...planned, ...reserved, ...FIXED_PRESETS.flatMap(planOf)]);
  const spares = lexicon.shuffledAnswers(hash(day, 'spares')).filter((key) => !inUse.has(key));
  const earlier = hasFixedParts(game) ? FIXED_PRESETS.slice(0, FIXED_PRESETS.indexOf(game)) : FIXED_PRESETS;
  const first = earlier.flatMap(planOf).length;
  return planned.map((key, board) => (isFree(key) ? key : spares[first + board]));
}

/** `count` is how many answers the game is dealt. */
export function dailyDeal(lexicon: Lexicon, game: GameId, count: number, day: number): Omit<Deal, 'terms'> {
  if (isFromFirstRelease(lexicon, game, day)) {
    const answers = plannedAnswers(lexicon, game, count, day);
    return { seed: hash(day, `${lexicon.alphabet.locale}/${game}`), answers, release: 1 };
  }
  const answers = scheduledAnswers(lexicon, game, count, day).map((key) => lexicon.spell(key));
  return { seed: hash(day, `${lexicon.id}/${game}`), answers };
}
