/** The `count` items with the lowest scores, lowest first. Of equal scores, the earlier stays ahead. */
export function shortlist<T>(
  items: readonly T[],
  count: number,
  scoreOf: (item: T, bar: number) => number,
): T[] {
  const kept: T[] = [];
  const scores: number[] = [];
  // An item must score below this to get in, so `scoreOf` may give up once it is reached.
  let bar = Infinity;
  for (const item of items) {
    const score = scoreOf(item, bar);
    if (score >= bar) continue;
    let at = Math.min(kept.length, count - 1);
    for (; at > 0 && scores[at - 1] > score; at--) {
      kept[at] = kept[at - 1];
      scores[at] = scores[at - 1];
    }
    kept[at] = item;
    scores[at] = score;
    if (kept.length === count) bar = scores[count - 1];
  }
  return kept;
}

/** The first of the items with the lowest score. */
export function lowest<T>(items: readonly T[], scoreOf: (item: T, bar: number) => number): T {
  return (items.length === 1 ? items : shortlist(items, 1, scoreOf))[0];
}

/** At most `count` of the items, evenly spread. */
export function thinned<T>(items: readonly T[], count: number): readonly T[] {
  if (items.length <= count) return items;
  return Array.from({ length: count }, (_, index) => items[Math.floor((index * items.length) / count)]);
}
