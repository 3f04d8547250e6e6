/** An instance of a class is not plain data, and is kept or replaced whole. */
function isObject(value: unknown): value is Record<string, unknown> {
  return (
    typeof value === 'object' && value !== null && (Array.isArray(value) || value.constructor === Object)
  );
}

function countKeys(value: object): number {
  let count = 0;
  for (const key in value) if (Object.hasOwn(value, key)) count++;
  return count;
}

/** It runs over the whole view for every key, so it allocates nothing. */
function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isObject(a) || !isObject(b)) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
    for (let at = 0; at < a.length; at++) if (!isEqual(a[at], b[at])) return false;
    return true;
  }
  for (const key in a) if (!(key in b) || !isEqual(a[key], b[key])) return false;
  return countKeys(a) === countKeys(b);
}

/**
 * Plain data equal to `next`, made of the parts of `previous` wherever those are equal.
 * Svelte skips whatever keeps its identity, so a key redraws one tile and not the whole board.
 */
export function reuse<T>(previous: unknown, next: T): T {
  if (isEqual(previous, next)) return previous as T;
  if (!isObject(previous) || !isObject(next)) return next;
  if (Array.isArray(next)) return next.map((item: unknown, at) => reuse(previous[at], item)) as T;
  const merged: Record<string, unknown> = { ...next };
  for (const key in next) merged[key] = reuse(previous[key], next[key]);
  return merged as T;
}
