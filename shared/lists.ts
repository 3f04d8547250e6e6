/** The whole numbers from 0 up to but not including `length`. */
export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Removes the item if it is there and adds it if not. */
export function toggled<T>(items: readonly T[], item: T): T[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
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
