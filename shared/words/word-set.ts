/**
 * A set of a lexicon's words, one bit for each word id. Plain arrays of 32-bit integers are used
 * because copying one is several times cheaper than allocating a typed array.
 */
export type WordSet = readonly number[];

/** A set still being built. The functions that take one change it in place. */
export type MutableWordSet = number[];

export function emptySet(wordCount: number): MutableWordSet {
  // Pushed one by one, because an array made at full length counts as sparse and is slower to read.
  const set = [];
  while (set.length * 32 < wordCount) set.push(0);
  return set;
}

/** The words with the `count` lowest ids. */
export function firstWords(wordCount: number, count: number): MutableWordSet {
  const set = emptySet(wordCount).fill(-1, 0, count >>> 5);
  for (let id = count & ~31; id < count; id++) add(set, id);
  return set;
}

export function has(set: WordSet, id: number): boolean {
  return id >= 0 && (set[id >>> 5] & (1 << id)) !== 0;
}

export function add(set: MutableWordSet, id: number): void {
  if (id >= 0) set[id >>> 5] |= 1 << id;
}

export function remove(set: MutableWordSet, id: number): void {
  if (id >= 0) set[id >>> 5] &= ~(1 << id);
}

export function keepOnly(set: MutableWordSet, other: WordSet): void {
  for (let i = 0; i < set.length; i++) set[i] &= other[i];
}

export function removeAll(set: MutableWordSet, other: WordSet): void {
  for (let i = 0; i < set.length; i++) set[i] &= ~other[i];
}

/** The words that are in all of `kept` and none of `dropped`. */
export function narrowed(
  set: WordSet,
  kept: readonly WordSet[],
  dropped: readonly WordSet[],
): MutableWordSet {
  const result = set.slice();
  for (let i = 0; i < result.length; i++) {
    let bits = result[i];
    if (bits === 0) continue;
    for (let j = 0; j < kept.length; j++) bits &= kept[j][i];
    for (let j = 0; j < dropped.length; j++) bits &= ~dropped[j][i];
    result[i] = bits;
  }
  return result;
}

/** Keeps the words that are in at least one of the others. */
export function keepAny(set: MutableWordSet, others: readonly WordSet[]): void {
  for (let i = 0; i < set.length; i++) {
    if (set[i] === 0) continue;
    let any = 0;
    for (let j = 0; j < others.length; j++) any |= others[j][i];
    set[i] &= any;
  }
}

function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** It stops counting once it has `enough`. */
export function sizeOf(set: WordSet, enough = Infinity): number {
  let size = 0;
  for (let i = 0; i < set.length && size < enough; i++) if (set[i] !== 0) size += countBits(set[i]);
  return size;
}

export function idsOf(set: WordSet): number[] {
  const ids: number[] = [];
  for (let i = 0; i < set.length; i++) {
    for (let bits = set[i]; bits !== 0; bits &= bits - 1) ids.push(i * 32 + lowestBit(bits));
  }
  return ids;
}

/** The id of the set's member number `rank`, counting from zero. */
export function nthId(set: WordSet, rank: number): number {
  let left = rank;
  let i = 0;
  for (let count = countBits(set[0]); left >= count; count = countBits(set[++i])) left -= count;
  let bits = set[i];
  while (left-- > 0) bits &= bits - 1;
  return i * 32 + lowestBit(bits);
}
