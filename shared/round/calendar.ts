/** Dailies are numbered by local calendar date: day 1 is 1 January 2026, wherever you are. */

const FIRST_YEAR = 2026;
const DAY_MS = 86_400_000;

function dayOf(moment: Date): number {
  const date = Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate());
  return (date - Date.UTC(FIRST_YEAR, 0, 1)) / DAY_MS + 1;
}

/** A clock set to before the first daily gets the first daily. */
export function todayAt(now: number): number {
  return Math.max(1, dayOf(new Date(now)));
}

/** The first local moment of a day. */
export function startOfDay(day: number): Date {
  return new Date(FIRST_YEAR, 0, day);
}

/** The Monday that begins a day's week. */
export function mondayOf(day: number): number {
  return day - ((startOfDay(day).getDay() + 6) % 7);
}

/** The days of the month that is `offset` months from the one holding `day`. */
export function monthOf(day: number, offset: number): { first: number; length: number } {
  const date = startOfDay(day);
  const firstOf = (months: number): number =>
    dayOf(new Date(date.getFullYear(), date.getMonth() + months, 1));
  return { first: firstOf(offset), length: firstOf(offset + 1) - firstOf(offset) };
}
