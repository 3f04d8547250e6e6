/**
 * Randomness as a pure function of (seed, purpose, index), so that one use never shifts another.
 * Saved rounds, challenge codes and the dailies depend on these exact values.
 */

function mix(state: number, value: number): number {
  let x = Math.imul(state ^ value, 0x9e3779b1) + 0x7f4a7c15;
  x = Math.imul(x ^ (x >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return (x ^ (x >>> 16)) >>> 0;
}

/** An unsigned 32-bit hash. */
export function hash(seed: number, purpose: string, index = 0): number {
  let state = mix(0, seed);
  for (let i = 0; i < purpose.length; i++) state = mix(state, purpose.charCodeAt(i));
  return mix(state, index);
}

/** A short id that the same text always gets. */
export function fingerprint(text: string): string {
  return [1, 2].map((seed) => hash(seed, text).toString(36)).join('');
}

/** Returns the next number of its sequence, from 0 up to but not including 1. */
export type Random = () => number;

export function random(seed: number, purpose: string, index = 0): Random {
  const start = hash(seed, purpose, index);
  let drawn = 0;
  return () => mix(start, drawn++) / 2 ** 32;
}

export function pick<T>(items: ArrayLike<T>, next: Random): T {
  return items[Math.floor(next() * items.length)];
}

export function shuffled<T>(items: Iterable<T>, next: Random): T[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = Math.floor(next() * (i + 1));
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}
