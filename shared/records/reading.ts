/** Reads stored data of any format, and tells older, newer and damaged apart. */
import * as v from 'valibot';
import type { FinishedRound, SavedRound } from '../round/stored';
import {
  balance,
  finishedRound,
  FORMAT,
  ownList,
  race,
  savedSession,
  training,
  windowSize,
  type WindowSize,
} from './format';
import { migrateRound, migrateSession } from './format-1/migrate';
import * as format1 from './format-1/schemas';
import { parseJson } from './json';
import type { SavedSession } from './saved';
import { senselessField } from './sense';

export type Reading<T> =
  /** `isPartial` when something that made no sense has been left out. */
  { value: T; isPartial?: boolean } | { problem: 'newer' } | { problem: 'damaged'; field: string };

/** A stored object, and the format that it says it is in. */
export type Stamped = { format: unknown; fields: Record<string, unknown> };

const WELL_FORMED_ID = /^(?:[a-z][a-z0-9-]{0,39}|[1-9]\d{0,2})$/;

/** An id or a field that this release does not know, where a later one could have put it. */
function isFromLaterRelease({ type, expected, input }: v.BaseIssue<unknown>): boolean {
  if (type === 'strict_object') return expected === 'never';
  if (type !== 'picklist' && type !== 'variant') return false;
  const kind = expected?.includes('"') ? 'string' : 'number';
  return typeof input === kind && WELL_FORMED_ID.test(String(input));
}

function fit<T, U>(
  schema: v.GenericSchema<unknown, T>,
  data: unknown,
  then: (value: T) => Reading<U>,
): Reading<U> {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return then(parsed.output);
  const [issue] = parsed.issues;
  return isFromLaterRelease(issue)
    ? { problem: 'newer' }
    : { problem: 'damaged', field: v.getDotPath(issue) ?? 'id' };
}

export function isNewerFormat(format: unknown): boolean {
  return typeof format === 'number' && format > FORMAT;
}

function unknownFormat(format: unknown): Reading<never> {
  return isNewerFormat(format) ? { problem: 'newer' } : { problem: 'damaged', field: 'format' };
}

function sensible(round: FinishedRound): Reading<FinishedRound> {
  const field = senselessField(round);
  return field === null ? { value: round } : { problem: 'damaged', field };
}

/** One round that makes no sense does not cost the player their settings and their other rounds. */
function withSensibleRounds(session: SavedSession): Reading<SavedSession> {
  let isPartial = false;
  const isSensible = (round: SavedRound | FinishedRound): boolean => {
    const isKept = senselessField(round) === null;
    isPartial ||= !isKept;
    return isKept;
  };
  const value = {
    ...session,
    current: session.current && isSensible(session.current) ? session.current : null,
    parked: session.parked.filter(isSensible),
    unfiled: session.unfiled.filter(isSensible),
  };
  return { value, isPartial };
}

export function toStamped(data: unknown): Stamped {
  const { format, ...fields } = (typeof data === 'object' && data !== null ? data : {}) as Record<
    string,
    unknown
  >;
  return { format, fields };
}

/** Text that is not JSON has no format, and so reads as damaged. */
export function parseStamped(text: string): Stamped {
  const parsed = parseJson(text);
  return toStamped('data' in parsed ? parsed.data : null);
}

export function readRound(format: unknown, fields: unknown): Reading<FinishedRound> {
  if (format === 1) return fit(format1.finishedRound, fields, (old) => sensible(migrateRound(old)));
  return format === FORMAT ? fit(finishedRound, fields, sensible) : unknownFormat(format);
}

export function readSession({ format, fields }: Stamped): Reading<SavedSession> {
  if (format === 1) return fit(format1.sessionFile, fields, (old) => withSensibleRounds(migrateSession(old)));
  return format === FORMAT ? fit(savedSession, fields.session, withSensibleRounds) : unknownFormat(format);
}

/** The reader of a document that format 1 did not have, and whose value is in the field `name`. */
function readerOf<T>(name: string, schema: v.GenericSchema<unknown, T>): (stamped: Stamped) => Reading<T> {
  return ({ format, fields }) =>
    format === FORMAT ? fit(schema, fields[name], (value) => ({ value })) : unknownFormat(format);
}

export const readLists = readerOf('lists', v.array(ownList));
export const readRaces = readerOf('races', v.array(race));
export const readTraining = readerOf('training', training);
export const readBalances = readerOf('balances', v.array(balance));

export function readWindowSize({ format, fields }: Stamped): Reading<WindowSize> {
  if (format === 1) return fit(format1.windowFile, fields, (value) => ({ value }));
  return format === FORMAT ? fit(windowSize, fields.window, (value) => ({ value })) : unknownFormat(format);
}
