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
  const merged = (Array.isArray(next) ? [] : {}) as Record<string, unknown>;
  let isSame = keys.length === Object.keys(previous).length;
  for (const key of keys) {
    merged[key] = reuse(previous[key], next[key]);
    isSame &&= key in previous && merged[key] === previous[key];
  }
  return (isSame ? previous : merged) as T;
}
