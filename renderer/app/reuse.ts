/** An instance of a class is not plain data, and is kept or replaced whole. */
function isObject(value: unknown): value is Record<string, unknown> {
  return (
    typeof value === 'object' && value !== null && (Array.isArray(value) || value.constructor === Object)
  );
}

/**
 * Plain data equal to `next`, made of the parts of `previous` wherever those are equal.
 * Svelte skips whatever keeps its identity, so a key redraws one tile and not the whole board.
 */
export function reuse<T>(previous: unknown, next: T): T {
  if (
    previous === next ||
    !isObject(previous) ||
    !isObject(next) ||
    Array.isArray(previous) !== Array.isArray(next)
  )
    return next;
  // Lists of plain values, such as bit sets, are compared without being copied.
  if (Array.isArray(next) && Array.isArray(previous) && !next.some(isObject)) {
    return (
      next.length === previous.length && next.every((item, index) => item === previous[index])
        ? previous
        : next
    ) as T;
  }
  const keys = Object.keys(next);
  const parts = keys.map((key) => reuse(previous[key], next[key]));
  const isSame =
    keys.length === Object.keys(previous).length &&
    keys.every((key, at) => key in previous && parts[at] === previous[key]);
  if (isSame) return previous as T;
  return (Array.isArray(next) ? parts : Object.fromEntries(keys.map((key, at) => [key, parts[at]]))) as T;
}
