/** Small helpers for arrays, maps and plain data. */

/** The whole numbers from 0 up to but not including `length`. */
export function range(length: number): number[] {
  const numbers = [];
  while (numbers.length < length) numbers.push(numbers.length);
  return numbers;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Removes the item if it is there and adds it if not. */
export function toggled<T>(items: readonly T[], item: T): T[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

export function inGroups<T>(items: readonly T[], size: number): T[][] {
  return range(Math.ceil(items.length / size)).map((group) => items.slice(group * size, (group + 1) * size));
}

export function subsets<T>(items: readonly T[]): T[][] {
  return range(2 ** items.length).map((mask) => items.filter((_, bit) => mask & (1 << bit)));
}

/** The value kept under `key`, made on first use. */
export function remembered<K, V>(
  cache: { get(key: K): V | undefined; set(key: K, value: V): unknown },
  key: K,
  make: () => V,
): V {
  let value = cache.get(key);
  if (value === undefined) cache.set(key, (value = make()));
  return value;
}

export function isOneOf<T>(options: readonly T[], value: unknown): value is T {
  return (options as readonly unknown[]).includes(value);
}

/** Whether two pieces of plain data are equal, with their fields in the same order. */
export function isAlike(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** The keys of a table, typed as they are. */
export function keysOf<T extends object>(table: T): (keyof T)[] {
  return Object.keys(table) as (keyof T)[];
}

/** A copy in rising order of rank. Each rank is worked out once. */
export function sortedBy<T>(items: readonly T[], rank: (item: T) => number): T[] {
  const ranks = items.map(rank);
  return range(items.length)
    .sort((a, b) => ranks[a] - ranks[b])
    .map((index) => items[index]);
}
